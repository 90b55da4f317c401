#include "support/harness.hpp"

#include <algorithm>
#include <cstdlib>

#include "content/script/script_cursor.hpp"
#include "storage/assets/png_image.hpp"
#include "storage/files/disk.hpp"
#include "support/levels.hpp"
#include "world/step.hpp"

namespace echoes::support {
namespace {

/// Rounded up, so that every frame runs one step.
constexpr platform::Duration kFrame(16'666'667);

}  // namespace

void Harness::launch(game::Request first, content::Pack campaign) {
  game_.reset();
  stores_ = std::make_unique<storage::Stores>(files, kHome, storage::WriteQueue::Mode::BetweenFrames, nullptr,
                                              machine.languages());
  const game::Listeners listeners{
      .step =
          [this](const world::World& after, const world::Events& happened) {
            world = after;
            events.insert(events.end(), happened.begin(), happened.end());
          },
      .warning = [this](std::string_view warning) { warnings.emplace_back(warning); }};
  game_ = std::make_unique<game::Game>(
      machine, *stores_, game::GameSetup{std::move(first), listeners, std::move(campaign)}, makeEditor);
  settle();
}

void Harness::launchFile(const storage::Path& path, std::string text) {
  content::LevelFile file = valueOf(content::parseLevel(text, storage::utf8Of(path)));
  files.put(path, std::move(text));
  launch(game::ToPlay{{std::move(file), path}}, {});
}

void Harness::wait(int frames) {
  for (int frame = 0; frame < frames && !game_->finished(); ++frame) {
    machine.time += kFrame;
    game_->update();
  }
}

void Harness::settle() {
  constexpr int kFadeFrames = 20;
  do {
    while (game_->sceneStack().changing() && !game_->finished()) wait();
    wait(kFadeFrames);
  } while (game_->sceneStack().changing() && !game_->finished());
}

void Harness::send(platform::Event event) {
  machine.events.push_back(std::move(event));
  wait();
}

void Harness::tap(platform::Scancode key) {
  machine.tap(key);
  wait();
}

void Harness::tap(platform::PadButton button) {
  machine.events.emplace_back(platform::PadEvent{button, true});
  send(platform::PadEvent{button, false});
}

void Harness::click(gfx::Pixel at, platform::MouseButton button) {
  machine.events.emplace_back(platform::PointerMoveEvent{{at.x, at.y}});
  machine.events.emplace_back(platform::PointerButtonEvent{{at.x, at.y}, button, true});
  send(platform::PointerButtonEvent{{at.x, at.y}, button, false});
}

void Harness::hold(platform::Scancode key, int frames) {
  machine.press(key);
  wait(frames);
  machine.release(key);
}

void Harness::perform(const content::Script& script, const world::Level& level, world::World from) {
  using Kind = content::ScriptStep::Kind;
  const auto keyOf = [this](platform::Action action) {
    return context().controls.bindings().keys.of(action).front();
  };
  world::Keys down;
  const auto holdOnly = [&](world::Keys keys) {
    for (const world::Key key : world::kAllKeys) {
      if (keys.has(key) == down.has(key)) continue;
      machine.events.emplace_back(
          platform::KeyEvent{keyOf(static_cast<platform::Action>(key)), keys.has(key)});
    }
    down = keys;
  };
  content::ScriptCursor cursor(script);
  world::Events unused;
  for (content::ScriptStep move = cursor.next(level, from); move.kind != Kind::End;
       move = cursor.next(level, from)) {
    if (move.kind == Kind::Respawn) {
      from = respawned(from);
      machine.tap(keyOf(platform::Action::Respawn));
    } else {
      world::step(level, from, move.keys, unused);
      holdOnly(move.keys);
      wait();
    }
  }
  holdOnly({});
}

ui::Layout Harness::layout() const {
  const ui::Form* form = game_->sceneStack().form();
  return form ? form->layout() : ui::Layout{};
}

ui::Widget Harness::widget(std::string_view name) const {
  const ui::Layout now = layout();
  const ui::Widget* found = now.find(name);
  if (!found) throw std::runtime_error("no widget is named " + std::string(name));
  return *found;
}

gfx::Pixel Harness::reach(std::string_view name) {
  for (gfx::Rect before;;) {
    const ui::Widget wanted = widget(name);
    const gfx::Pixel middle{wanted.box.x + wanted.box.width / 2, wanted.box.y + wanted.box.height / 2};
    const gfx::Rect window = wanted.area < 0 ? layout().screen : layout().areas[wanted.area].window;
    if (window.contains(middle)) return middle;
    if (std::exchange(before, wanted.box) == wanted.box)
      throw std::runtime_error("out of reach: " + wanted.name);
    const auto notches = [](int at, int from, int to) { return (at >= to ? 1 : 0) - (at < from ? 1 : 0); };
    send(platform::WheelEvent{{window.x, window.y},
                              -notches(middle.y, window.y, window.bottom()),
                              notches(middle.x, window.x, window.right())});
  }
}

void Harness::touch(std::string_view name) {
  const gfx::Pixel at = reach(name);
  finger(0, platform::FingerPhase::Down, at);
  finger(0, platform::FingerPhase::Up, at);
}

void Harness::pick(std::string_view name) {
  settle();
  touch(name);
  settle();
}

gfx::Pixel Harness::control(platform::Action action) const {
  const std::span<const game::TouchButton> buttons = game_->touchButtons();
  const auto found = std::ranges::find(buttons, action, &game::TouchButton::action);
  if (found == buttons.end())
    throw std::runtime_error("no touch control does " + std::string(nameOf(action)));
  return {found->box.x + found->box.width / 2, found->box.y + found->box.height / 2};
}

void Harness::focus(std::string_view name) {
  const gfx::Pixel at = reach(name);
  send(platform::PointerMoveEvent{{at.x, at.y}});
}

void Harness::choose(std::string_view name) {
  click(name);
  settle();
}

std::vector<Harness::DrawnText> Harness::texts() {
  std::vector<DrawnText> drawn;
  game_->canvas().onText = [&](std::string_view line, gfx::Rect box) {
    drawn.push_back({std::string(line), box});
  };
  game_->draw();
  game_->canvas().onText = {};
  return drawn;
}

bool Harness::sees(std::string_view words) {
  std::string all;
  for (const DrawnText& text : texts()) all += text.line + " ";
  return all.find(context().withPrompts(words)) != std::string::npos;
}

gfx::Image Harness::picture() {
  game_->draw();
  return game_->canvas().read();
}

void Harness::photograph(std::string_view name) {
  const char* folder = std::getenv("ECHOES_SHOTS");
  if (!folder) return;
  const gfx::Image frame = picture();
  storage::disk().makeFolders(folder);
  writeAtomically(storage::disk(), storage::Path(folder) / (std::string(name) + ".png"),
                  storage::pngOf(frame.enlarged(game_->canvas().zoom() == 1 ? 2 : 1)));
}

int Harness::count(world::EventKind kind) const {
  return static_cast<int>(std::ranges::count(events, kind, &world::Event::kind));
}

}  // namespace echoes::support
