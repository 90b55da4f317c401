#include "game/campaign_order.hpp"
#include "game/play/best_run_ghost.hpp"
#include "game/play/demonstration.hpp"
#include "game/play/hint_presenter.hpp"
#include "game/play/progress_recorder.hpp"
#include "game/scene.hpp"
#include "gfx/hud/hud.hpp"
#include "gfx/paint/fade_timing.hpp"

namespace echoes::game {
namespace {

/// The goal's moment, before its menu.
constexpr int kStepsBeforeClearMenu = 50;
constexpr int kLevelNameSteps = 5 * world::kStepsPerSecond;

/// The level in a file that has just changed. If it cannot be played, the player is told why.
std::optional<content::LevelFile> readEditedLevel(const Context& context, const storage::Path& path) {
  context.toasts.dismissWarnings();
  const Message refusal = msg("That edit cannot be played, so this is still the old level.\n{fault}");
  const std::string name = storage::utf8Of(path.filename());
  try {
    content::Parsed<content::LevelFile> parsed = content::parseLevel(context.levels.read(path), name);
    const std::string all = describe(parsed.problems, storage::utf8Of(path));
    if (!parsed.value) {
      context.warn(tr(refusal, {{"fault", describe(*firstError(parsed.problems), name)}}), all);
    } else if (!parsed.problems.empty()) {
      context.warn(describe(parsed.problems.front(), name), all);
    }
    return std::move(parsed.value);
  } catch (const storage::FileError& error) {
    context.warn(tr(refusal, {{"fault", error.what()}}));
    return std::nullopt;
  }
}

/// A level being played. It only joins its parts, and answers the pause and level-clear menus.
class PlayScene final : public Scene {
 public:
  PlayScene(Context& context, ToPlay request)
      : context_(context), level_(std::move(request.level)), watch_(context.levels.watch(level_.path)) {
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

  void handle(const Input& input) override {
    if (input.action == Action::Pause || input.interrupts()) {
      pause();
    } else if (demonstration_) {
      if (input.action == Action::Jump || input.action == Action::Respawn || input.clicks())
        endDemonstration();
    } else if (recorder_->result()) {
      if (input.action == Action::Respawn) restart(bestRun_.has_value());
    } else if (input.action == Action::Hint) {
      askForHint();
    } else {
      controller_->handle(input);
    }
  }

  void step(const platform::StepInput& input) override {
    ++age_;
    covered_ = false;
    reloadIfEdited();
    if (demonstration_) {
      if (!demonstration_->step(input.held.has(Action::FastForward))) endDemonstration();
      return;
    }
    field_->setBestRun(bestRun_ ? bestRun_->at(controller_->world().clock + 1) : std::nullopt);
    const world::Events events = controller_->step(input);
    recorder_->step(*controller_, events);
    hints_->step(*controller_, events);
    if (recorder_->result() && ++clearedFor_ >= kStepsBeforeClearMenu) {
      covered_ = true;
      go(*recorder_->result());
    }
  }

  void draw(gfx::Canvas& canvas, float fraction) const override {
    field_->draw(canvas, fraction);
    if ((context_.profile.settings().timer || bestRun_) && !demonstration_) {
      const std::int64_t game = context_.profile.progress().playSteps;
      drawTimer(canvas, context_.art, controller_->world().clock,
                level_.campaignIndex && !bestRun_ ? std::optional(game) : std::nullopt);
    }
    if (covered_) return;
    if (demonstration_) {
      demonstration_->draw(canvas, context_, context_.tr("watch  ·  {jump} to stop"));
      return;
    }
    if (age_ < kLevelNameSteps) {
      gfx::drawLevelName(canvas, context_.art, level_.file.name, gfx::fadeIn(kLevelNameSteps, age_));
    }
    hints_->draw(canvas, field_->view().onScreen(controller_->world().player.feet));
    controller_->drawSign(canvas);
  }

  void idle() override {
    reloadIfEdited();
    field_->hold();
  }

  void resume(const Reply& reply) override {
    controller_->regainControl();
    const bool assistChanged =
        controller_->world().settings.harmlessSpikes != context_.profile.settings().assists.harmlessSpikes;
    if (assistChanged && !recorder_->result()) {
      begin(currentPlace());
      hints_->tell(msg("The room starts again, with the new assist."));
    }
    if (const auto* choice = std::get_if<PlayChoice>(&reply)) applyChoice(*choice);
  }

  [[nodiscard]] int speed() const override {
    return demonstration_ ? demonstration_->speed() : controller_->speed();
  }

 private:
  void setUpLevel() {
    demonstration_.reset();
    bestRun_.reset();
    field_.emplace(context_, level_.file.grid, level_.file.theme);
    hints_.emplace(context_, level_.key, level_.file.hints);
    context_.machine.setTitle(level_.file.name);
  }

  void begin(const content::Resume& from) {
    demonstration_.reset();
    clearedFor_ = 0;
    controller_.emplace(context_, *field_, from.checkpoint, from.clock);
    recorder_.emplace(context_, level_, from.assists);
  }

  void restart(bool race) {
    context_.profile.progress().restart(level_.key);
    bestRun_ = race ? BestRunGhost::ofBestRun(context_.replays, level_) : std::nullopt;
    begin({.checkpoint = {field_->level()->start()}});
    if (!bestRun_) return;
    controller_->awaitKey();
    hints_->tell(msg("The moth flies your best run. It starts when you do."));
  }

  /// A new attempt from the checkpoint and clock of this one.
  [[nodiscard]] content::Resume currentPlace() const {
    return {controller_->world().checkpoint, controller_->world().clock, recorder_->used()};
  }

  void reloadIfEdited() {
    if (level_.path.empty() || !watch_.step()) return;
    std::optional<content::LevelFile> edited = readEditedLevel(context_, level_.path);
    if (!edited) return;
    if (!edited->theme) edited->theme = level_.file.theme;
    context_.toasts.add(tr("Level reloaded"));
    if (*edited == level_.file) return;
    const content::Resume before = currentPlace();
    const bool keepsPlace =
        edited->grid.at(before.checkpoint.cell) == world::Tile::Waystone && !recorder_->result();
    level_.file = std::move(*edited);
    setUpLevel();
    if (keepsPlace) {
      begin(before);
    } else {
      restart(false);
    }
  }

  void pause() {
    covered_ = true;
    context_.mixer.play(Effect::MenuConfirm);
    const bool underWay = !recorder_->result();
    go(ToPause{.levelName = level_.file.name,
               .levelKey = level_.key,
               .hints = hints_->hintsSeen(),
               .hintCount = hints_->hintCount(),
               .canShow = underWay && demonstrationOfRoom(),
               .canSkip = underWay && afterLevel(context_, level_)});
  }

  void applyChoice(PlayChoice choice) {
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
        goToNextLevel();
        break;
      case PlayChoice::Next: goToNextLevel(); break;
    }
  }

  void retry() {
    if (recorder_->result()) {
      restart(bestRun_.has_value());
    } else if (demonstration_) {
      endDemonstration();
    } else {
      controller_->respawn();
    }
  }

  void askForHint() {
    if (hints_->askForHint(demonstrationOfRoom() != nullptr)) showRoom();
  }

  [[nodiscard]] std::unique_ptr<Demonstration> demonstrationOfRoom() {
    return Demonstration::ofRoom(*field_, level_.file, controller_->world().checkpoint.cell);
  }

  void showRoom() {
    demonstration_ = demonstrationOfRoom();
    if (demonstration_) demonstration_->begin();
  }

  void endDemonstration() {
    demonstration_.reset();
    controller_->respawn();
    field_->cutTo(controller_->world());
    hints_->tell(msg("Your turn."));
  }

  void goToNextLevel() { go(afterLevel(context_, level_).value_or(ToLevelSelect{level_.key})); }

  Context& context_;
  ChosenLevel level_;
  storage::FileWatch watch_;
  // Each is made again when the level is edited, and the controller and the recorder at each restart too.
  std::optional<Playfield> field_;
  std::optional<HintPresenter> hints_;
  std::optional<PlayerController> controller_;
  std::optional<ProgressRecorder> recorder_;
  std::unique_ptr<Demonstration> demonstration_;
  std::optional<BestRunGhost> bestRun_;
  int age_ = 0;
  int clearedFor_ = 0;
  /// A menu is over it.
  bool covered_ = false;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToPlay& request) {
  return std::make_unique<PlayScene>(context, request);
}

}  // namespace echoes::game
