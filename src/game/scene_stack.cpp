#include "game/scene_stack.hpp"

#include <algorithm>
#include <cstdlib>

#include "game/pack_order.hpp"

namespace echoes::game {
namespace {

constexpr int kCurtainSteps = 14;

Transition transitionOf(const Request& request) {
  return std::visit(
      []<typename To>(const To& /*to*/) {
        if constexpr (requires { To::kTransition; }) return To::kTransition;
        return Transition::Replaces;
      },
      request);
}

/// A scene that knows its look only once it is open asks for that itself.
storage::PackLook lookOf(const Request& request) {
  if (const auto* play = std::get_if<ToPlay>(&request)) return play->level.look;
  if (const auto* story = std::get_if<ToPackStory>(&request))
    return story->pack->levels.at(story->level).look;
  if (const auto* replay = std::get_if<ToReplay>(&request)) return replay->look;
  if (const auto* tryOut = std::get_if<ToTryOut>(&request)) return tryOut->look;
  return {};
}

/// The last climb ends in the same flood of light with which the ending opens, and a curtain would break it.
bool flowsOn(const Scene& from, const Request& showing, const Request& next) {
  return std::holds_alternative<ToLastClimb>(showing) && std::holds_alternative<ToEnding>(next) &&
         from.form() == nullptr;
}

/// Null for `Back` and `Exit`.
std::unique_ptr<Scene> makeScene(Context& context, const Request& request) {
  return std::visit(
      [&](const auto& to) -> std::unique_ptr<Scene> {
        if constexpr (requires { openScene(context, to); }) return openScene(context, to);
        return nullptr;
      },
      request);
}

/// The wipe between scenes: diamonds of ink that grow from left to right. `drawn` runs from 0, clear,
/// through 1, all dark, to 2, clear again.
void drawCurtain(gfx::Canvas& canvas, float drawn) {
  constexpr int kCell = 30;
  constexpr int kStair = 2;
  // The share of the wipe by which the right edge lags the left.
  constexpr float kLag = .55F;
  const gfx::Rect screen = canvas.bounds();
  for (int left = 0; left < screen.width; left += kCell) {
    const float delay = kLag * gfx::toFloat(left) / gfx::toFloat(screen.width);
    const float grown = drawn <= 1 ? (drawn - delay) / (1 - kLag) : 1 - (drawn - 1 - delay) / (1 - kLag);
    const int radius = gfx::roundToInt(std::clamp(grown, 0.F, 1.F) * kCell);
    if (radius == kCell) {
      canvas.fill({left, 0, kCell, screen.height}, gfx::palette::kInk);
      continue;
    }
    for (int y = 0; y < screen.height; y += kStair) {
      const int reach = std::min(radius - std::abs(y % kCell + 1 - kCell / 2), kCell / 2);
      if (reach > 0) canvas.fill({left + kCell / 2 - reach, y, 2 * reach, kStair}, gfx::palette::kInk);
    }
  }
}

}  // namespace

SceneStack::SceneStack(Context& context, platform::Controls& controls, Request first)
    : context_(context), controls_(controls), curtain_(kCurtainSteps) {
  if (transitionOf(first) == Transition::Overlays) carryOut(ToTitle{});
  carryOut(std::move(first));
  followRequests();
}

void SceneStack::handle(const Input& input) {
  if (pending_) {
    if (input.interrupts()) missed_ = input;
    return;
  }
  top().handle(input);
  followRequests();
}

void SceneStack::advance(platform::Duration elapsed) {
  for (int steps = pacer_.advance(elapsed, pending_ ? 100 : top().speed()); steps > 0 && !finished_;
       --steps) {
    const platform::StepInput input = controls_.takeStep();
    if (pending_ || &top() != &base()) base().idle();
    if (pending_) continue;
    top().step(input);
    followRequests();
  }
}

void SceneStack::tick() {
  if (!pending_) {
    curtain_ = std::max(0, curtain_ - 1);
  } else if (curtain_ < kCurtainSteps) {
    ++curtain_;
  } else {
    carryOut(*std::exchange(pending_, std::nullopt));
    followRequests();
    if (missed_) handle(*std::exchange(missed_, std::nullopt));
  }
}

void SceneStack::prepareFrame() {
  top().prepareFrame();
  std::string title;
  for (auto open = stack_.rbegin(); open != stack_.rend() && title.empty(); ++open)
    title = open->scene->title();
  context_.machine.setTitle(title);
}

void SceneStack::draw(gfx::Canvas& canvas) {
  base().draw(canvas, pacer_.blend());
  if (&top() != &base()) top().draw(canvas, pacer_.blend());
  const float closed = gfx::toFloat(curtain_) / kCurtainSteps;
  if (curtain_ > 0) drawCurtain(canvas, pending_ ? closed : 2 - closed);
}

void SceneStack::open(Request request) {
  finished_ = finished_ || std::holds_alternative<Exit>(request);
  if (pending_ || finished_) return;
  const bool back = std::holds_alternative<Back>(request);
  if (transitionOf(back ? showing() : request) == Transition::Overlays ||
      flowsOn(top(), showing(), request)) {
    carryOut(std::move(request));
  } else {
    pending_ = std::move(request);
  }
}

bool SceneStack::offerFile(const storage::NamedFile& file, const storage::Path& path) {
  const bool taken = top().takeFile(file, path);
  followRequests();
  return taken;
}

void SceneStack::askToClose() {
  for (std::size_t depth = stack_.size(); depth > 0; --depth) {
    if (stack_[depth - 1].scene->agreesToClose()) continue;
    pending_.reset();
    while (stack_.size() > depth) carryOut(Back{});
    return;
  }
  pending_.reset();
  carryOut(Quit{});
  followRequests();
}

void SceneStack::safeguard() {
  for (const Open& each : stack_) each.scene->safeguard();
}

void SceneStack::closeAll() {
  while (!stack_.empty()) stack_.pop_back();
}

void SceneStack::followRequests() {
  while (!pending_ && !finished_) {
    std::optional<Request> request = top().takeRequest();
    if (!request) return;
    open(std::move(*request));
  }
}

void SceneStack::carryOut(Request request) {
  resetMachine();
  if (const auto* back = std::get_if<Back>(&request); back && stack_.size() > 1) {
    stack_.pop_back();
    context_.useLook(stack_.back().look);
    top().resume(back->reply);
  } else {
    if (back) request = ToTitle{};
    if (transitionOf(request) == Transition::Replaces) closeAll();
    if (!stack_.empty()) stack_.back().look = context_.look;
    if (transitionOf(request) != Transition::Overlays) context_.useLook(lookOf(request));
    std::unique_ptr<Scene> scene = makeScene(context_, request);
    stack_.push_back({std::move(request), std::move(scene)});
  }
  context_.progress.save();
}

void SceneStack::resetMachine() {
  controls_.dropPresses();
  context_.machine.showTypedField(std::nullopt);
  context_.mixer.setAmbience(std::nullopt);
  context_.mixer.setMuffled(false);
  context_.mixer.setEchoes(0);
  context_.mixer.setRewinding(false);
  context_.mixer.setPaused(false);
}

Scene& SceneStack::base() const {
  const auto solid = [](const Open& open) { return transitionOf(open.request) != Transition::Overlays; };
  return *std::ranges::find_if(stack_.rbegin(), stack_.rend(), solid)->scene;
}

}  // namespace echoes::game
