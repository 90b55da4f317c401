#include "content/replay/replay.hpp"
#include "game/play/demonstration.hpp"
#include "game/play/framing.hpp"
#include "game/play/player_controller.hpp"
#include "game/scene.hpp"

namespace echoes::game {
namespace {

/// A level played from the editor. Nothing is saved.
class TryOutScene final : public Scene {
 public:
  TryOutScene(Context& context, ToTryOut request)
      : context_(context),
        tryOut_(std::move(request)),
        field_(context, tryOut_.level.grid, tryOut_.level.theme),
        controller_(context, field_,
                    {field_.level(), world::Checkpoint{tryOut_.from.value_or(field_.level()->start())}}) {
    field_.setDecor(tryOut_.level);
    field_.setFramings(framingsOf(tryOut_.level, roomsOf(tryOut_.level)));
    if (tryOut_.show) {
      const content::Room room{controller_.world().checkpoint.cell, tryOut_.endWaystone};
      demonstration_ = std::make_unique<Demonstration>(field_, *tryOut_.show, room.freshWorld(), room);
      demonstration_->begin();
    }
    const std::string returnKey = tryOut_.returnKey == platform::Scancode::None || context.controls.touching()
                                      ? context.withPrompts("{pause}")
                                      : gfx::keyCap(context.machine.labelOf(tryOut_.returnKey));
    caption_.show(
        tr("{key} back to the editor     {rewind} rewind     {respawn} retry", {{"key", returnKey}}));
  }

  void handle(const Input& input) override {
    if (input.presses(tryOut_.returnKey) || input.action == Action::Pause) {
      leave();
      return;
    }
    if (input.interrupts()) halted_ = true;
    if (input.action) halted_ = false;
    if (input.action && input.action != Action::FastForward && demonstration_) {
      demonstration_.reset();
      field_.cutTo(controller_.world());
    }
    controller_.handle(input);
  }

  void step(const platform::StepInput& input) override {
    constexpr int kClearSteps = 45;
    if (halted_) {
      field_.hold();
    } else if (demonstration_) {
      if (!demonstration_->step(input.held.has(Action::FastForward))) leave();
    } else {
      controller_.step(input);
      if (controller_.mode() != PlayMode::Rewinding) footprints_.note(controller_.world());
      caption_.step();
      if (hasWon() && ++clearedFor_ == (controller_.attempt().cleared() ? kClearSteps : kClearSteps / 3))
        leave();
    }
  }

  void draw(gfx::Canvas& canvas, float fraction) const override {
    field_.draw(canvas, fraction, context_.touch.stage);
    if (demonstration_) {
      demonstration_->draw(
          canvas, context_,
          context_.tr(halted_ ? msg("paused  ·  {jump} to go on") : msg("watch  ·  {jump} to play")));
      return;
    }
    caption_.draw(canvas, context_, field_.view().onScreen(controller_.world().player.feet));
    controller_.drawTouchControls(canvas, {Action::Hint});
    if (halted_) {
      drawTopSign(canvas, context_, context_.tr("paused  ·  {jump} to go on"));
    } else {
      controller_.drawSign(canvas);
    }
  }

  void idle() override { field_.hold(); }
  [[nodiscard]] LevelUse levelUse() const override { return LevelUse::Played; }
  [[nodiscard]] int speed() const override {
    return demonstration_ ? demonstration_->speed() : controller_.speed();
  }

 private:
  [[nodiscard]] bool hasWon() const {
    return controller_.attempt().cleared() || controller_.world().checkpoint.cell == tryOut_.endWaystone;
  }

  void leave() {
    TryOutEnd end{.won = hasWon(),
                  .cell = world::cellOfFeet(controller_.world().player.feet),
                  .footprints = footprints_};
    content::Run run = content::runOf(controller_.attempt());
    if (!run.hadHarmlessSpikes() && !run.script.lines.empty()) end.keys = std::move(run.script);
    go(Back{std::move(end)});
  }

  Context& context_;
  ToTryOut tryOut_;
  Playfield field_;
  PlayerController controller_;
  std::unique_ptr<Demonstration> demonstration_;
  Caption caption_;
  Footprints footprints_;
  int clearedFor_ = 0;
  /// Focus or the pad was lost. The next key carries on.
  bool halted_ = false;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToTryOut& request) {
  return std::make_unique<TryOutScene>(context, request);
}

}  // namespace echoes::game
