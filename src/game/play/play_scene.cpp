#include "game/campaign_order.hpp"
#include "game/files/keeping.hpp"
#include "game/play/clear_result.hpp"
#include "game/play/demonstration.hpp"
#include "game/play/edited_level.hpp"
#include "game/play/framing.hpp"
#include "game/play/hint_presenter.hpp"
#include "game/play/progress_recorder.hpp"
#include "game/play/race_opponent.hpp"
#include "game/play/room_ways.hpp"
#include "game/scene.hpp"
#include "gfx/hud/hud.hpp"
#include "gfx/paint/fade_timing.hpp"

namespace echoes::game {
namespace {

/// The goal's moment.
constexpr int kStepsAtTheGoal = 50;
/// A story has no room for a result, so before one the result is read at the goal.
constexpr int kStepsBeforeAStory = 7 * world::kStepsPerSecond / 2;
constexpr int kLevelNameSteps = 5 * world::kStepsPerSecond;

/// A level being played. It only joins its parts, and answers the pause and level-clear menus.
class PlayScene final : public Scene {
 public:
  PlayScene(Context& context, ToPlay request)
      : context_(context), level_(std::move(request.level)), watch_(context.levels.watch(level_.path)) {
    setUpLevel();
    if (request.start == ToPlay::Start::Resume) {
      goOnFromSave();
    } else {
      request.start == ToPlay::Start::Afresh ? restart() : race(request.start);
    }
    before_ = std::move(request.after);
    if (before_) banner_.emplace(before_->result, true);
  }

  void handle(const Input& input) override {
    if (input.action == Action::Pause && onward_) {
      openClearMenu();
    } else if (input.action == Action::Pause || input.interrupts()) {
      pause();
    } else if (demonstration_) {
      if (input.action == Action::Jump || input.action == Action::Respawn || input.taps()) endDemonstration();
    } else if (recorder_->result()) {
      if (input.action == Action::Respawn) startAgain();
      if (input.proceeds() && onward_ && clearedFor_ >= kStepsAtTheGoal) goOnward();
    } else if (input.action == Action::Respawn && before_ && banner_->offersRetry()) {
      go(before_->again);
    } else if (input.action == Action::Hint && controller_->mode() != PlayMode::Looking) {
      askForHint(hints_->topic());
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
    field_->setBestRun(opponent_ ? opponent_->at(controller_->world().clock + 1) : std::nullopt);
    const world::Events events = controller_->step(input);
    recorder_->step(*controller_, events);
    hints_->step(*controller_, events);
    if (recorder_->result()) stepAtTheGoal();
    // A key still down from the last goal shows as a press on the first step, but is no sign of moving on.
    const bool acts = controller_->mode() != PlayMode::Playing || (age_ > 1 && !input.pressed.empty());
    if (banner_) banner_->step(before_ && acts);
  }

  void draw(gfx::Canvas& canvas, float fraction) const override {
    field_->draw(canvas, fraction, context_.touch.stage);
    if ((context_.settings.values().timer || opponent_) && !demonstration_) {
      const std::int64_t game = context_.progress.now().playSteps;
      drawTimer(canvas, context_, controller_->world().clock,
                level_.campaignIndex && !opponent_ ? std::optional(game) : std::nullopt);
    }
    if (covered_) return;
    if (demonstration_) {
      demonstration_->draw(canvas, context_,
                           context_.tr(context_.controls.touching() ? msg("watch  ·  tap to stop")
                                                                    : msg("watch  ·  {jump} to stop")));
      return;
    }
    if (controller_->mode() != PlayMode::Looking) drawWords(canvas);
    controller_->drawSign(canvas);
    controller_->drawTouchControls(canvas);
  }

  void idle() override {
    reloadIfEdited();
    field_->hold();
  }

  void resume(const Reply& reply) override {
    controller_->regainControl();
    hints_->followLanguage();
    if (const auto* choice = std::get_if<PlayChoice>(&reply)) applyChoice(*choice);
  }

  [[nodiscard]] std::string title() const override { return context_.nameOf(level_.file, level_.look.pack); }
  [[nodiscard]] LevelUse levelUse() const override { return LevelUse::Played; }
  [[nodiscard]] int speed() const override {
    return demonstration_ ? demonstration_->speed() : controller_->speed();
  }

 private:
  /// They would hide what a player who looks around is looking at.
  void drawWords(gfx::Canvas& canvas) const {
    if (age_ < kLevelNameSteps) {
      gfx::drawLevelName(canvas, context_.art, title(), gfx::fadeIn(kLevelNameSteps, age_),
                         context_.touch.stage.hud());
    }
    hints_->draw(canvas, field_->view().onScreen(controller_->world().player.feet));
    if (banner_) banner_->draw(canvas, context_);
  }

  void setUpLevel() {
    demonstration_.reset();
    opponent_.reset();
    field_.emplace(context_, level_);
    records_.emplace(recordsOf(context_, level_));
    records_->open();
    ways_.emplace(level_.file, *field_->level());
    field_->setFramings(framingsOf(level_.file, ways_->rooms()));
    hints_.emplace(context_, *records_, level_, *ways_);
  }

  void begin(world::Attempt attempt, ProgressRecorder::Past past) {
    demonstration_.reset();
    clearedFor_ = 0;
    onward_.reset();
    before_.reset();
    banner_.reset();
    controller_.emplace(context_, *field_, std::move(attempt));
    hints_->begin(controller_->world());
    recorder_.emplace(context_, level_, *records_, past);
  }

  void restart() {
    records_->giveUpWaystone();
    opponent_.reset();
    begin(world::Attempt(field_->level()), {});
  }

  void race(ToPlay::Start against) {
    if (opponent_ && !recorder_->past().sparesWaystone) records_->giveUpWaystone();
    begin(world::Attempt(field_->level()), {.sparesWaystone = records_->standing().resume.has_value()});
    race_ = against;
    opponent_ = RaceOpponent::of(against, *records_, level_.file);
    if (!opponent_) return;
    controller_->awaitKey();
    hints_->tell(opponent_->greeting());
  }

  /// The waystone of a run that was set aside for a race is not this one's to give up.
  [[nodiscard]] bool racesAgain() const { return opponent_ || recorder_->past().sparesWaystone; }
  void startAgain() { racesAgain() ? race(race_) : restart(); }

  void reloadIfEdited() {
    if (level_.path.empty() || !watch_.step()) return;
    std::optional<content::LevelFile> edited = readEditedLevel(context_, level_.path);
    if (!edited) return;
    if (!edited->theme) edited->theme = level_.file.theme;
    context_.toasts.add(tr("Level reloaded"));
    if (*edited == level_.file) return;
    const std::string key = records_->level().key;
    level_.file = std::move(*edited);
    const world::Attempt before = controller_->attempt();
    const ProgressRecorder::Past past = recorder_->past();
    setUpLevel();
    if (records_->level().key != key || before.cleared()) {
      goOnFromSave();
    } else {
      carryOn(before, past);
    }
  }

  void goOnFromSave() {
    const std::optional<content::Resume> saved = records_->standing().resume;
    if (saved) {
      begin(content::attemptFrom(field_->level(), *saved), {saved->assists, saved->acrossMaps});
    } else {
      restart();
    }
  }

  /// Through an edit, the run goes on where it is if it can, and else from its waystone.
  void carryOn(const world::Attempt& before, ProgressRecorder::Past past) {
    const world::Checkpoint at = before.world().checkpoint;
    const bool atWaystone =
        at.cell != before.level().start() && level_.file.grid.at(at.cell) == world::Tile::Waystone;
    const content::Run run = content::runOf(before);
    if (content::playsAlike(before.level().grid(), level_.file.grid)) {
      begin(playRun(field_->level(), run), past);
    } else if (auto attempt = atWaystone ? playToWaystone(field_->level(), run, at.cell) : std::nullopt) {
      attempt->respawn();
      begin(std::move(*attempt), past);
    } else if (atWaystone && !records_->standing().resume) {
      past.acrossMaps = true;
      begin({field_->level(), at, before.world().settings, before.world().clock}, past);
      hints_->tell(msg("The way to this waystone has changed, so this run sets no record."));
    } else {
      goOnFromSave();
      return;
    }
    if (atWaystone) recorder_->keepWaystone(controller_->attempt());
  }

  void stepAtTheGoal() {
    if (++clearedFor_ == 1) {
      before_.reset();
      banner_.reset();
      onward_ = afterLevel(context_, level_);
      if (onward_) banner_.emplace(*recorder_->result(), false);
    }
    if (clearedFor_ < kStepsAtTheGoal) return;
    if (!onward_) {
      openClearMenu();
    } else if (std::holds_alternative<ToPlay>(*onward_) || clearedFor_ >= kStepsBeforeAStory) {
      goOnward();
    }
  }

  void goOnward() {
    Request next = onward_.value();
    if (auto* play = std::get_if<ToPlay>(&next)) {
      const ToPlay again{level_, racesAgain() ? race_ : ToPlay::Start::Afresh};
      play->after = std::make_shared<const JustCleared>(JustCleared{recorder_->result().value(), again});
    }
    go(std::move(next));
  }

  void openClearMenu() {
    covered_ = true;
    ToLevelClear result = *recorder_->result();
    result.unkept = unkept(level_);
    if (auto best = records_->replay(storage::StoredReplay::Fastest))
      result.replay = ToReplay{.replay = std::make_shared<const content::Replay>(std::move(best->replay)),
                               .look = level_.look};
    go(std::move(result));
  }

  void pause() {
    covered_ = true;
    context_.mixer.play(Effect::MenuConfirm);
    const bool underWay = !recorder_->result();
    go(ToPause{.levelName = level_.file.name,
               .levelKey = records_->level().key,
               .roomHints = hintsFor(HintTopic::Room),
               .emberHints = hintsFor(HintTopic::Ember),
               .canSkip = underWay && canBeSkipped(context_, level_),
               .hasWaystone = underWay && !recorder_->past().sparesWaystone && records_->standing().resume,
               .unkept = unkept(level_),
               .source = level_.textSource()});
  }

  [[nodiscard]] HintsSoFar hintsFor(HintTopic topic) const {
    HintsSoFar hints = hints_->soFar(topic);
    hints.canShow = hints.canShow && !recorder_->result();
    return hints;
  }

  void applyChoice(PlayChoice choice) {
    switch (choice) {
      case PlayChoice::Resume: break;
      case PlayChoice::Pause: pause(); break;
      case PlayChoice::Respawn: retry(); break;
      case PlayChoice::Restart: startAgain(); break;
      case PlayChoice::Race: race(ToPlay::Start::Race); break;
      case PlayChoice::RaceTarget: race(ToPlay::Start::RaceTarget); break;
      case PlayChoice::Hint: askForHint(HintTopic::Room); break;
      case PlayChoice::ShowMe: show(HintTopic::Room); break;
      case PlayChoice::EmberHint: askForHint(HintTopic::Ember); break;
      case PlayChoice::ShowEmber: show(HintTopic::Ember); break;
      case PlayChoice::Skip:
        records_->skip();
        goToNextLevel();
        break;
      case PlayChoice::Next: goToNextLevel(); break;
    }
  }

  void retry() {
    if (recorder_->result()) {
      startAgain();
    } else if (demonstration_) {
      endDemonstration();
    } else {
      controller_->respawn();
    }
  }

  void askForHint(HintTopic topic) {
    if (hints_->askForHint(topic)) show(topic);
  }

  void show(HintTopic topic) {
    const std::optional<RoomWays::Way>& way = hints_->way(topic);
    if (!way) return;
    demonstration_ = std::make_unique<Demonstration>(*field_, way->script, way->from, way->room);
    demonstration_->begin();
  }

  void endDemonstration() {
    demonstration_.reset();
    controller_->respawn();
    controller_->ignoreUntilReleased(Action::Jump);
    field_->cutTo(controller_->world());
    hints_->tell(msg("Your turn."));
  }

  void goToNextLevel() { go(afterLevel(context_, level_).value_or(ToLevelSelect{records_->level().key})); }

  Context& context_;
  ChosenLevel level_;
  storage::FileWatch watch_;
  // Each is made again when the level is edited, and the controller and the recorder at each restart too.
  std::optional<Playfield> field_;
  std::optional<storage::LevelRecords> records_;
  std::optional<RoomWays> ways_;
  std::optional<HintPresenter> hints_;
  std::optional<PlayerController> controller_;
  std::optional<ProgressRecorder> recorder_;
  std::unique_ptr<Demonstration> demonstration_;
  std::optional<RaceOpponent> opponent_;
  ToPlay::Start race_ = ToPlay::Start::Race;
  /// What follows, once the level is cleared.
  std::optional<Request> onward_;
  /// The result of this level or, if there is `before_`, of the one before.
  std::optional<ResultBanner> banner_;
  std::shared_ptr<const JustCleared> before_;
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
