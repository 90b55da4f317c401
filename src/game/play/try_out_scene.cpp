#include "game/play/try_out_scene.hpp"

#include "content/replay/replay.hpp"
#include "game/text.hpp"

namespace echoes::game {

TryOutScene::TryOutScene(Context& context, ToTryOut request)
    : context_(context),
      tryOut_(std::move(request)),
      field_(context, tryOut_.level.grid, tryOut_.level.theme),
      controller_(context, field_, {tryOut_.from.value_or(field_.level()->start())}) {
  if (tryOut_.show) {
    shown_ = std::make_unique<Demonstration>(field_, *tryOut_.show);
    shown_->begin();
  }
  const std::string returnKey = tryOut_.returnKey == platform::Scancode::None
                                    ? context.say("{pause}")
                                    : gfx::keyCap(context.machine.labelOf(tryOut_.returnKey));
  caption_.show(context.say(text::kTryingOut, {returnKey}));
}

void TryOutScene::handle(const Input& input) {
  if (input.presses(tryOut_.returnKey) || input.action == platform::Action::Pause) {
    leave();
    return;
  }
  if (input.interrupts()) halted_ = true;
  if (input.action) halted_ = false;
  if (input.action && input.action != platform::Action::FastForward && shown_) {
    shown_.reset();
    field_.cutTo(controller_.world());
  }
  controller_.handle(input);
}

void TryOutScene::step(const platform::StepInput& input) {
  constexpr int kClearSteps = 45;
  if (halted_) {
    field_.hold();
  } else if (shown_) {
    if (!shown_->step(input.held.has(platform::Action::FastForward))) leave();
  } else {
    controller_.step(input);
    caption_.step();
    if (controller_.attempt().cleared() && ++clearedFor_ == kClearSteps) leave();
  }
}

void TryOutScene::draw(gfx::Canvas& canvas, float fraction) {
  field_.draw(canvas, fraction);
  if (shown_) {
    shown_->draw(canvas, context_, halted_ ? text::kHalted : text::kShowingRoute);
    return;
  }
  caption_.draw(canvas, context_, field_.view().onScreen(controller_.world().player.feet));
  if (halted_) {
    drawTopSign(canvas, context_.art, context_.say(text::kHalted));
  } else {
    controller_.drawSign(canvas);
  }
}

void TryOutScene::leave() {
  const world::Attempt& attempt = controller_.attempt();
  TryOutEnd end{.cell = world::cellOfFeet(attempt.world().player.feet)};
  if (attempt.cleared() && attempt.origin() == world::makeWorld(attempt.level())) {
    end.clear = content::scriptOfAttempt(attempt);
  }
  go(Back{std::move(end)});
}

}  // namespace echoes::game
