#include "game/play/play_scene.hpp"

#include "game/campaign_order.hpp"
#include "game/text.hpp"
#include "gfx/hud/hud.hpp"
#include "gfx/paint/noise.hpp"

namespace echoes::game {
namespace {

using platform::Action;

/// The goal's moment, before its menu.
constexpr int kCelebrationSteps = 50;
constexpr int kLevelNameSteps = 5 * world::kStepsPerSecond;

}  // namespace

PlayScene::PlayScene(Context& context, ToPlay request)
    : context_(context), level_(std::move(request.level)), watch_(context, level_.path) {
  setUpLevel();
  content::Progress& progress = context.profile.progress();
  if (level_.campaignIndex) progress.current = level_.key;
  const std::optional<content::Resume> saved = progress.resumeOf(level_.key, level_.file.grid);
  if (saved && request.start == ToPlay::Start::Resume) {
    begin(*saved);
  } else {
    restart(request.start == ToPlay::Start::Race);
  }
}

void PlayScene::setUpLevel() {
  shown_.reset();
  bestRun_.reset();
  field_.emplace(context_, level_.file.grid, level_.file.theme);
  hints_.emplace(context_, level_.key, level_.file.hints);
  context_.machine.setTitle(level_.file.name);
}

void PlayScene::begin(const content::Resume& from) {
  shown_.reset();
  clearedFor_ = 0;
  controller_.emplace(context_, *field_, from.checkpoint, from.clock);
  score_.emplace(context_, level_, from.assists);
}

void PlayScene::restart(bool race) {
  context_.profile.progress().restart(level_.key);
  bestRun_ = race ? BestRunGhost::ofBestRun(context_.profile, level_) : std::nullopt;
  begin({.checkpoint = {field_->level()->start()}});
  if (!bestRun_) return;
  controller_->awaitKey();
  hints_->tell(text::kRaceWaits);
}

content::Resume PlayScene::whereWeAre() const {
  return {controller_->world().checkpoint, controller_->world().clock, score_->used()};
}

void PlayScene::reloadIfEdited() {
  std::optional<content::LevelFile> edited = watch_.step();
  if (!edited) return;
  if (!edited->theme) edited->theme = level_.file.theme;
  context_.toasts.add(context_.say(text::kLevelReloaded));
  if (*edited == level_.file) return;
  const content::Resume before = whereWeAre();
  const bool keepsPlace =
      edited->grid.at(before.checkpoint.cell) == world::Tile::Waystone && !score_->result();
  level_.file = std::move(*edited);
  setUpLevel();
  if (keepsPlace) {
    begin(before);
  } else {
    restart(false);
  }
}

void PlayScene::handle(const Input& input) {
  if (input.action == Action::Pause || input.interrupts()) {
    pause();
  } else if (shown_) {
    if (input.action == Action::Jump || input.action == Action::Respawn || input.clicks()) handRoomBack();
  } else if (score_->result()) {
    if (input.action == Action::Respawn) restart(bestRun_.has_value());
  } else if (input.action == Action::Hint) {
    askForHint();
  } else {
    controller_->handle(input);
  }
}

void PlayScene::step(const platform::StepInput& input) {
  ++age_;
  covered_ = false;
  reloadIfEdited();
  if (shown_) {
    if (!shown_->step(input.held.has(Action::FastForward))) handRoomBack();
    return;
  }
  field_->setBestRun(bestRun_ ? bestRun_->at(controller_->world().clock + 1) : std::nullopt);
  const world::Events events = controller_->step(input);
  score_->step(*controller_, events);
  hints_->step(*controller_, events);
  if (score_->result() && ++clearedFor_ >= kCelebrationSteps) {
    covered_ = true;
    go(*score_->result());
  }
}

void PlayScene::idle() {
  reloadIfEdited();
  field_->hold();
}

int PlayScene::speed() const { return shown_ ? shown_->speed() : controller_->speed(); }

void PlayScene::draw(gfx::Canvas& canvas, float fraction) {
  field_->draw(canvas, fraction);
  if ((context_.profile.settings().timer || bestRun_) && !shown_) {
    const std::int64_t game = context_.profile.progress().playSteps;
    drawTimer(canvas, context_.art, controller_->world().clock,
              level_.campaignIndex && !bestRun_ ? std::optional(game) : std::nullopt);
  }
  if (covered_) return;
  if (shown_) {
    shown_->draw(canvas, context_, text::kShowingRoom);
    return;
  }
  if (age_ < kLevelNameSteps) {
    gfx::drawLevelName(canvas, context_.art, level_.file.name,
                       gfx::smoothstep(gfx::toFloat(kLevelNameSteps - age_) / 30));
  }
  hints_->draw(canvas, field_->view().onScreen(controller_->world().player.feet));
  controller_->drawSign(canvas);
}

void PlayScene::pause() {
  covered_ = true;
  context_.mixer.play(sound::Effect::MenuConfirm);
  const bool underWay = !score_->result();
  go(ToPause{.levelName = level_.file.name,
             .levelKey = level_.key,
             .hints = hints_->hintsSeen(),
             .hintCount = hints_->hintCount(),
             .canShow = underWay &&
                        Demonstration::ofRoom(*field_, level_.file, controller_->world().checkpoint.cell),
             .canSkip = underWay && afterLevel(context_, level_)});
}

void PlayScene::resume(const Reply& reply) {
  controller_->regainControl();
  const bool assistChanged =
      controller_->world().settings.harmlessSpikes != context_.profile.settings().assists.harmlessSpikes;
  if (assistChanged && !score_->result()) {
    begin(whereWeAre());
    hints_->tell(text::kAssistChanged);
  }
  if (const auto* choice = std::get_if<PlayChoice>(&reply)) carryOut(*choice);
}

void PlayScene::carryOut(PlayChoice choice) {
  switch (choice) {
    case PlayChoice::Resume: break;
    case PlayChoice::Pause: pause(); break;
    case PlayChoice::Respawn: retry(); break;
    case PlayChoice::Restart: restart(bestRun_.has_value()); break;
    case PlayChoice::Race: restart(true); break;
    case PlayChoice::Hint: askForHint(); break;
    case PlayChoice::ShowMe: showRoom(); break;
    case PlayChoice::Skip:
      context_.profile.progress().skip(level_.key);
      moveOn();
      break;
    case PlayChoice::Next: moveOn(); break;
  }
}

void PlayScene::retry() {
  if (score_->result()) {
    restart(bestRun_.has_value());
  } else if (shown_) {
    handRoomBack();
  } else {
    controller_->respawn();
  }
}

void PlayScene::askForHint() {
  const bool canShow =
      Demonstration::ofRoom(*field_, level_.file, controller_->world().checkpoint.cell) != nullptr;
  if (hints_->askForHint(canShow)) showRoom();
}

void PlayScene::showRoom() {
  shown_ = Demonstration::ofRoom(*field_, level_.file, controller_->world().checkpoint.cell);
  if (shown_) shown_->begin();
}

void PlayScene::handRoomBack() {
  shown_.reset();
  controller_->respawn();
  field_->cutTo(controller_->world());
  hints_->tell(text::kYourTurn);
}

void PlayScene::moveOn() { go(afterLevel(context_, level_).value_or(ToLevelSelect{level_.key})); }

}  // namespace echoes::game
