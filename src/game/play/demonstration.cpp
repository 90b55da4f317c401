#include "game/play/demonstration.hpp"

#include <algorithm>

namespace echoes::game {

Demonstration::Demonstration(Playfield& field, content::Script script)
    : field_(&field),
      script_(std::move(script)),
      cursor_(script_),
      world_(world::makeWorld(*field.level())) {}

std::unique_ptr<Demonstration> Demonstration::ofRoom(Playfield& field, const content::LevelFile& file,
                                                     world::Cell start) {
  const world::Level& level = *field.level();
  const std::vector<content::Room> rooms = content::roomsOf(file);
  const auto room = std::ranges::find(rooms, start, &content::Room::start);
  if (room == rooms.end()) return nullptr;

  std::unique_ptr<Demonstration> shown;
  if (room->solution && content::runRoom(level, *room, *room->solution).cleared()) {
    shown = std::make_unique<Demonstration>(field, *room->solution);
    shown->world_ = room->freshWorld();
  } else if (file.solution && content::runScript(level, *file.solution).cleared()) {
    // The level's solution needs what it brought into the room, so play it unseen as far as the room.
    shown = std::make_unique<Demonstration>(field, *file.solution);
    world::Events unseen;
    while (shown->world_.checkpoint.cell != start) {
      if (!shown->cursor_.advance(level, shown->world_, unseen)) return nullptr;
    }
  }
  if (shown) shown->endWaystone_ = room->endWaystone;
  return shown;
}

void Demonstration::begin() {
  field_->setLookAround({});
  field_->setBestRun(std::nullopt);
  field_->cutTo(world_);
}

bool Demonstration::step(bool hurry) {
  constexpr int kLeadInSteps = 30;
  constexpr int kRestSteps = 50;
  hurried_ = hurry;
  const bool begun = ++age_ > kLeadInSteps;
  world::Events events;
  if (begun && world_.checkpoint.cell != endWaystone_ && cursor_.advance(*field_->level(), world_, events)) {
    keys_.step(world_.previousKeys);
    field_->show(world_, events);
    return true;
  }
  keys_.step({});
  field_->hold();
  return !begun || ++rested_ < kRestSteps;
}

void Demonstration::draw(gfx::Canvas& canvas, const Context& context, std::string_view sign) const {
  drawTopSign(canvas, context.art, context.say(sign));
  keys_.draw(canvas, context, {canvas.bounds().width / 2, canvas.bounds().height - 13});
}

}  // namespace echoes::game
