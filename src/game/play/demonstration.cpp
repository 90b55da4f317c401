#include "game/play/demonstration.hpp"

#include <algorithm>

namespace echoes::game {

Demonstration::Demonstration(Playfield& field, content::Script script)
    : field_(&field),
      script_(std::move(script)),
      player_(*field.level(), script_, world::makeWorld(*field.level())) {}

std::unique_ptr<Demonstration> Demonstration::ofRoom(Playfield& field, const content::LevelFile& file,
                                                     world::Cell start) {
  const world::Level& level = *field.level();
  const std::vector<content::Room> rooms = content::roomsOf(file);
  const auto room = std::ranges::find(rooms, start, &content::Room::start);
  if (room == rooms.end()) return nullptr;

  std::unique_ptr<Demonstration> shown;
  if (room->solution && content::runRoom(level, *room, *room->solution).cleared()) {
    shown = std::make_unique<Demonstration>(field, *room->solution);
    shown->player_ = {level, shown->script_, room->freshWorld(), room->endWaystone};
  } else if (file.solution && content::runScript(level, *file.solution).cleared()) {
    // The level's solution needs what it brought into the room, so play it unseen as far as the room.
    shown = std::make_unique<Demonstration>(field, *file.solution);
    shown->player_ = {level, shown->script_, world::makeWorld(level), room->endWaystone};
    for (world::Events unseen; shown->player_.world().checkpoint.cell != start;) {
      if (!shown->player_.advance(unseen)) return nullptr;
    }
  }
  return shown;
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
  if (begun && player_.advance(events)) {
    keys_.step(player_.world().previousKeys);
    field_->show(player_.world(), events);
    return true;
  }
  keys_.step({});
  field_->hold();
  return !begun || ++rested_ < kRestSteps;
}

void Demonstration::draw(gfx::Canvas& canvas, const Context& context, std::string_view sign) const {
  drawTopSign(canvas, context.art, sign);
  keys_.draw(canvas, context, {canvas.bounds().width / 2, canvas.bounds().height - 13});
}

}  // namespace echoes::game
