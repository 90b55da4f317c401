#include "editor/panel/rooms_page.hpp"

#include <algorithm>

#include "editor/panel/verdict_words.hpp"

namespace echoes::editor {
namespace {

/// As many as have their hints listed.
constexpr std::size_t kMostRoomsOnThePage = 32;

content::FrameOffset offsetOf(const content::RoomFrame& frame) {
  const world::Cell middle =
      world::cellAt({(frame.view.left + frame.view.right) / 2, (frame.view.top + frame.view.bottom) / 2});
  return {middle.column - frame.start.column, middle.row - frame.start.row};
}

}  // namespace

const RoomsPage::Facts& RoomsPage::facts() const {
  const int revision = parts_.file.document().revision();
  if (facts_.revision == revision) return facts_;
  facts_ = {revision};
  const content::LevelFile& file = parts_.level();
  if (file.grid.cellsOf(world::Tile::Start).empty()) return facts_;
  const world::Level level(file.grid);
  const std::vector<content::Room> rooms = content::roomsOf(file);
  const std::vector<content::RoomFrame> frames = framesOf(file, rooms);
  for (std::size_t index = 0; index < std::min(rooms.size(), kMostRoomsOnThePage); ++index) {
    RoomFacts& each = facts_.rooms.emplace_back(RoomFacts{rooms[index], frames[index]});
    std::optional<content::Script> script = solutionOf(file, each.room);
    if (!script) continue;
    const content::RunResult run = runRoom(level, each.room, *script);
    each.casts = run.world.casts;
    each.keptLoses = !run.cleared() && ownSolutionOf(file, each.room.number) != nullptr;
    if (run.cleared()) each.room.solution = std::move(script);
  }
  if (file.emberSolution) {
    const content::RunResult run =
        runRoom(level, {.start = level.start(), .ember = content::EmberRule::MustTake}, *file.emberSolution);
    if (run.cleared()) facts_.emberCasts = run.world.casts;
  }
  return facts_;
}

analysis::RoomVerdict RoomsPage::verdictOn(const content::Room& room) const {
  const std::optional<analysis::SolveStatus>& status = parts_.analysis.status();
  if (!status) return {};
  if (facts().rooms.size() == 1) {
    return {room.start,
            {},
            status->win ? std::optional(status->win->casts) : std::nullopt,
            status->proved,
            status->searched};
  }
  const auto found = std::ranges::find(status->rooms, room.start, &analysis::RoomVerdict::start);
  return found == status->rooms.end() ? analysis::RoomVerdict{} : *found;
}

void RoomsPage::choose(int number) {
  chosen_ = number;
  if (number == kEmber || number > std::ssize(facts().rooms)) return;
  parts_.camera.reveal(facts().rooms[number - 1].room.start);
}

void RoomsPage::chooseWon() {
  for (const RoomFacts& each : facts().rooms) {
    if (parts_.playtests.winOf(each.room)) chosen_ = each.room.number;
  }
}

std::optional<world::Box> RoomsPage::frame() const {
  if (chosen_ == kEmber || chosen_ > std::ssize(facts().rooms)) return std::nullopt;
  return facts().rooms[chosen_ - 1].frame.view;
}

void RoomsPage::layOut(ui::Column& column) {
  if (!parts_.analysis.status() || hasErrors(parts_.file.document().problems())) {
    column.text(tr("Rooms are listed once the level has no problem that stops it from loading."),
                ui::kQuietColour);
    return;
  }
  column.gap(2);
  for (const RoomFacts& each : facts().rooms) addRoom(column, each);
  if (parts_.level().hasEmber()) addEmber(column);
  if (facts().rooms.size() == 1) {
    column.gap();
    column.text(tr("Each waystone begins another room."), ui::kQuietColour);
  }
}

void RoomsPage::addRoom(ui::Column& column, const RoomFacts& facts) {
  const int number = facts.room.number;
  const analysis::SolveStatus& status = parts_.analysis.status().value();
  const analysis::RoomVerdict verdict = verdictOn(facts.room);
  const bool passedBy = status.win && !verdict.casts;
  const bool fails = !verdict.casts && !passedBy && (verdict.proved || status.finished);
  const gfx::Colour sound = verdict.casts && verdict.proved ? ui::kGoodColour : ui::kTextColour;
  column.add({.kind = ui::Kind::Item,
              .name = "room." + std::to_string(number),
              .label = passedBy ? tr("Room {room}: the best win passes it by", {{"room", number}})
                                : verdictOf(verdict, number, !status.finished),
              .colour = fails ? ui::kWarningColour : sound,
              .chosen = chosen_ == number,
              .press = [this, number] { choose(number); }});
  if (chosen_ != number) return;
  addKeptWin(column, facts);
  addFrame(column, facts);
  const bool alone = this->facts().rooms.size() == 1;
  details_.layOutHints(
      column, alone ? HintOwner{} : HintOwner{HintOwner::Kind::Room, static_cast<std::size_t>(number - 1)});
  column.gap(8);
}

void RoomsPage::addKeptWin(ui::Column& column, const RoomFacts& facts) {
  const content::Room& room = facts.room;
  ScriptKeeper& scripts = parts_.analysis.scripts();
  column.text(room.par ? trn("Par is {count} cast.", "Par is {count} casts.", *room.par)
                       : tr("It has a par once the level has a solution."),
              ui::kQuietColour);
  if (scripts.busy()) {
    column.text("○ " + tr("Working on the kept wins…"), ui::kChosenColour);
  } else if (room.solution) {
    column.text(
        "✓ " + trn("Its kept win takes {count} cast", "Its kept win takes {count} casts", facts.casts),
        ui::kGoodColour);
  } else if (facts.keptLoses) {
    column.text("× " + tr("Its kept win no longer works"), ui::kWarningColour);
  } else {
    column.text(tr("No win is kept yet."), ui::kQuietColour);
  }
  ui::Widget watch = ui::button(
      "room.watch", tr("Watch"), [this, room] { parts_.playtests.watch(room.solution.value(), room); },
      tr("Plays its kept win."));
  watch.enabled = room.solution.has_value();
  column.sideBySide({ui::button(
                         "room.play", tr("Play it"), [this, room] { parts_.playtests.playRoom(room); },
                         tr("Only this room, from where it begins.")),
                     watch});
  const std::optional<int> best = verdictOn(room).casts;
  if (const std::optional<content::Script> own = parts_.playtests.winOf(room)) {
    column
        .add(parts_.editButton("room.keep", tr("Keep my way through"),
                               [this, &scripts, number = room.number, own] {
                                 scripts.keepRoom(number, *own);
                                 parts_.playtests.forgetKeys();
                               }))
        .chosen = true;
  } else if (best && !room.solution) {
    column.add(
        parts_.editButton("room.keep", tr("Keep the solver's way"),
                          [&scripts, number = room.number, best] { scripts.mendRoom(number, *best); }));
  }
}

void RoomsPage::addFrame(ui::Column& column, const RoomFacts& facts) {
  const int number = facts.room.number;
  const std::vector<std::optional<content::FrameOffset>>& placed = parts_.level().roomFrames;
  const std::optional<content::FrameOffset> own =
      number <= std::ssize(placed) ? placed[number - 1] : std::nullopt;
  const auto arrow = [&](std::string name, std::string mark, int right, int down) {
    // It counts from the view as it is, since an offset may lie beyond what the map allows.
    const content::FrameOffset now = offsetOf(facts.frame);
    const content::FrameOffset next{now.right + right, now.down + down};
    ui::Widget button = parts_.editButton(
        "frame." + std::move(name), std::move(mark),
        [this, number, next] { parts_.file.document().setRoomFrame(number, next); },
        tr("Moves what is in view from where the room begins. The map shows it framed."));
    const world::TileGrid& grid = parts_.level().grid;
    button.enabled = right != 0 ? grid.columns() > kScreenOfTiles.columns : grid.rows() > kScreenOfTiles.rows;
    return button;
  };
  column.heading(tr("Frame"));
  column.sideBySide({arrow("left", "←", -1, 0), arrow("right", "→", 1, 0), arrow("up", "↑", 0, -1),
                     arrow("down", "↓", 0, 1)});
  if (own)
    column.add(parts_.editButton("frame.usual", tr("Let the game frame it"), [this, number] {
      parts_.file.document().setRoomFrame(number, std::nullopt);
    }));
}

void RoomsPage::addEmber(ui::Column& column) {
  const analysis::SolveStatus& status = parts_.analysis.status().value();
  const bool taken = status.ember == analysis::EmberVerdict::Taken;
  const gfx::Colour sound = taken ? ui::kGoodColour : ui::kTextColour;
  column.add({.kind = ui::Kind::Item,
              .name = "room.ember",
              .label = verdictOfEmber(status),
              .colour = emberFaultOf(status) ? ui::kWarningColour : sound,
              .chosen = chosen_ == kEmber,
              .press = [this] { choose(kEmber); }});
  if (chosen_ != kEmber) return;
  const std::optional<int> casts = facts().emberCasts;
  if (parts_.analysis.scripts().busy()) {
    column.text("○ " + tr("Working on the kept wins…"), ui::kChosenColour);
  } else if (casts) {
    column.text("✓ " + trn("Its kept win takes {count} cast", "Its kept win takes {count} casts", *casts),
                ui::kGoodColour);
    column.add(ui::button("ember.watch", tr("Watch"),
                          [this] { parts_.playtests.watch(parts_.level().emberSolution.value()); }));
  } else {
    const bool loses = parts_.level().emberSolution.has_value();
    column.text(loses ? "× " + tr("Its kept win no longer works") : tr("No win is kept yet."),
                loses ? ui::kWarningColour : ui::kQuietColour);
    column.add(parts_.editButton(
        "ember.find", tr("Find the ember's route"), [this] { parts_.analysis.findRoute(Solution::Ember); },
        tr("Or clear the level with the ember yourself, and keep that.")));
  }
  details_.layOutHints(column, {HintOwner::Kind::Ember});
}

}  // namespace echoes::editor
