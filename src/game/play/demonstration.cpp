#include "game/play/demonstration.hpp"

namespace echoes::game {

Demonstration::Demonstration(Playfield& field, content::Script script)
    : field_(&field),
      script_(std::move(script)),
      player_(*field.level(), script_, world::makeWorld(*field.level())) {}

Demonstration::Demonstration(Playfield& field, content::Script script, const world::World& from,
                             const content::Room& room)
    : field_(&field), script_(std::move(script)), player_(*field.level(), script_, from, room.endWaystone) {
  if (room.needsEmber()) afterEmber_ = world::kStepsPerSecond;
  for (world::Events unseen; player_.world().checkpoint.cell != room.start && player_.advance(unseen);) {
  }
}

void Demonstration::begin() {
  field_->setLookAround({});
  field_->setBestRun(std::nullopt);
  field_->cutTo(player_.world());
}

bool Demonstration::step(bool hurry) {
  constexpr int kLeadInSteps = 30;
  constexpr int kRestSteps = 50;
  hurried_ = hurry;
  const bool begun = ++age_ > kLeadInSteps;
  world::Events events;
  if (begun && afterEmber_ != 0 && player_.advance(events)) {
    if (afterEmber_ && player_.world().ember) --*afterEmber_;
    keys_.step(player_.world().previousKeys);
    field_->show(player_.world(), events);
    return true;
  }
  keys_.step({});
  field_->hold();
  return !begun || ++rested_ < kRestSteps;
}

void Demonstration::draw(gfx::Canvas& canvas, const Context& context, std::string_view sign) const {
  drawTopSign(canvas, context, sign);
  const Stage& stage = context.touch.stage;
  if (stage.buttons.empty()) {
    keys_.draw(canvas, context, {stage.room.x + stage.room.width / 2, stage.room.bottom() - 13});
  }
  context.touch.draw(canvas, context.art, {.lit = keys_.lit()});
}

}  // namespace echoes::game
