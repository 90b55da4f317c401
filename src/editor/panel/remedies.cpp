#include "editor/panel/remedies.hpp"

#include "content/level/par.hpp"

namespace echoes::editor {
namespace {

using analysis::Check;
using Then = Remedy::Then;

Message plainWordsOfScripts(const analysis::Finding& finding, const content::LevelFile& level) {
  if (finding.mustLose) return msg("A try that must lose still wins. Change the map to stop it.");
  if (finding.ember && !level.hasEmber()) return msg("A route is kept for an ember that is gone.");
  if (finding.ember && finding.proved) return msg("The ember cannot be reached.");
  if (finding.ember)
    return level.emberSolution ? msg("The ember's kept route no longer wins.")
                               : msg("No route is kept for the ember.");
  if (finding.room > 0) return msg("The room's kept win is out of date.");
  if (finding.proved) return msg("The level cannot be won.");
  if (!level.solution) return msg("No solution is kept.");
  const std::optional<world::World> cleared = worldClearedBySolution(level);
  if (!cleared) return msg("The kept solution no longer clears the level.");
  return cleared->casts != level.par.value_or(cleared->casts)
             ? msg("Par is not what the kept solution takes.")
             : msg("The solution takes the ember, which should ask for a way of its own.");
}

/// Gathers the remedies of one finding.
class Remedies {
 public:
  Remedies(const analysis::Finding& finding, const std::vector<content::Room>& rooms, const PanelParts& parts)
      : finding_(finding),
        parts_(parts),
        document_(parts.file.document()),
        scripts_(parts.analysis.scripts()),
        oneRoom_(rooms.size() == 1) {
    if (finding.room > 0 && finding.room <= std::ssize(rooms) && !finding.ember)
      room_ = rooms[finding.room - 1];
  }

  [[nodiscard]] std::vector<Remedy> list() && {
    if (finding_.fails()) addMends();
    addWatching();
    if (!finding_.fails()) return std::move(list_);
    const auto play = [&playtests = parts_.playtests, room = room_] {
      room ? playtests.playRoom(*room) : playtests.play();
    };
    if (finding_.check == Check::Waystones && !room_) {
      list_.push_back({"play", msg("Play from there"),
                       [&playtests = parts_.playtests, at = finding_.cells.at(0)] { playtests.play(at); },
                       Then::Nothing});
    } else {
      list_.push_back({"play", room_ && !oneRoom_ ? msg("Play this room yourself") : msg("Play it yourself"),
                       play, Then::Nothing});
    }
    return std::move(list_);
  }

 private:
  void addMends() {
    switch (finding_.check) {
      case Check::Solutions: addScriptMends(); break;
      case Check::Shortcuts:
        addMustLose(finding_.script, msg("It must lose: keep it as a test"));
        if (finding_.script)
          list_.push_back({"adopt", msg("Make it the solution"),
                           [&scripts = scripts_, win = *finding_.script] { scripts.keep(win); }});
        if (finding_.verdict == analysis::Verdict::NotKnown)
          list_.push_back({"longer", msg("Search longer"), [] {}, Then::AuditLonger});
        break;
      case Check::Mashing:
        addMustLose(finding_.script, msg("It must lose: keep it as a test"));
        list_.push_back({"teaches", msg("Allow it: this level teaches"),
                         [&document = document_] { document.setTeaches(); }});
        break;
      case Check::Matters:
        addMustLose(finding_.script, msg("It stops this try: keep that as a test"));
        if (!finding_.script)
          addMustLose(parts_.playtests.lostTry(), msg("It stops my last try: keep that as a test"));
        addRemoval();
        break;
      case Check::Waystones: addRemoval(); break;
      case Check::Slack:
      case Check::Unsteady: addTuning(); break;
      case Check::View: addFraming(); break;
      case Check::Stories: break;
    }
  }

  void addScriptMends() {
    const auto finding = [&analysis = parts_.analysis](Solution which) {
      return [&analysis, which] { analysis.findRoute(which); };
    };
    if (finding_.mustLose) {
      list_.push_back(
          {"forget", msg("Forget that try"),
           [&document = document_, number = *finding_.mustLose] { document.removeMustLose(number); }});
    } else if (finding_.ember && !parts_.level().hasEmber()) {
      list_.push_back(
          {"forget", msg("Forget that route"), [&document = document_] { document.removeEmberSolution(); }});
    } else if (finding_.proved) {
      return;
    } else if (finding_.ember) {
      list_.push_back({"find", msg("Find the ember's route"), finding(Solution::Ember)});
    } else if (finding_.room > 0 && !room_) {
      list_.push_back({"forget", msg("Forget that win"), [&document = document_, number = finding_.room] {
                         document.removeRoomSolutionsFrom(number);
                       }});
    } else if (room_) {
      list_.push_back(
          {"find", msg("Find it again"), [&document = document_, &scripts = scripts_, room = *room_] {
             document.setRoomSolution(room.number, {});
             scripts.mendRoom(room.number, room.par.value_or(content::kAnyCasts));
           }});
    } else {
      list_.push_back({"find", msg("Find a solution and keep it"), finding(Solution::Main)});
    }
  }

  void addMustLose(const std::optional<content::Script>& script, Message label) {
    if (!script || std::ranges::count(parts_.level().mustLose, *script) > 0) return;
    list_.push_back({"must-lose", label, [&document = document_, script] { document.addMustLose(*script); }});
  }

  void addRemoval() {
    if (finding_.cells.empty()) return;
    list_.push_back({"remove", msg("Take it away"), [&document = document_, cells = finding_.cells] {
                       world::TileGrid grid = document.level().grid;
                       for (const world::Cell cell : cells) {
                         grid.set(cell, infoOf(grid.at(cell)).traits.has(world::Trait::Solid)
                                            ? world::Tile::Stone
                                            : world::Tile::Empty);
                       }
                       document.setMap({std::move(grid)});
                     }});
  }

  void addTuning() {
    const Solution which = finding_.ember ? Solution::Ember : Solution::Main;
    list_.push_back(
        {"tune", msg("Tune again"), [&scripts = scripts_, which, room = oneRoom_ ? std::nullopt : room_] {
           room ? scripts.mendRoom(room->number) : scripts.tune(which);
         }});
  }

  /// The view goes between the room's start and what is out of it.
  void addFraming() {
    if (!room_ || finding_.cells.empty()) return;
    world::Cell least = room_->start;
    world::Cell most = least;
    for (const world::Cell cell : finding_.cells) {
      least = {std::min(least.column, cell.column), std::min(least.row, cell.row)};
      most = {std::max(most.column, cell.column), std::max(most.row, cell.row)};
    }
    const Area all = Area::between(least, most);
    if (all.columns > kScreenOfTiles.columns || all.rows > kScreenOfTiles.rows) return;
    const content::FrameOffset offset{(least.column + most.column) / 2 - room_->start.column,
                                      (least.row + most.row) / 2 - room_->start.row};
    list_.push_back(
        {"frame", msg("Bring it into view"),
         [&document = document_, number = room_->number, offset] { document.setRoomFrame(number, offset); }});
  }

  void addWatching() {
    const content::LevelFile& level = parts_.level();
    std::optional<content::Script> script = finding_.script;
    std::optional<content::Room> room;
    const bool isOfAKeptWin = finding_.check == Check::Solutions || finding_.check == Check::Slack ||
                              finding_.check == Check::Unsteady;
    if (finding_.mustLose) {
      script = level.mustLose.at(*finding_.mustLose - 1);
    } else if (!script && isOfAKeptWin) {
      room = room_;
      script = finding_.ember ? level.emberSolution : level.solution;
      if (room) script = solutionOf(level, *room);
    }
    if (script)
      list_.push_back({"watch", msg("Watch it"),
                       [&playtests = parts_.playtests, script, room] { playtests.watch(*script, room); },
                       Then::Nothing});
  }

  const analysis::Finding& finding_;
  const PanelParts& parts_;
  Document& document_;
  ScriptKeeper& scripts_;
  bool oneRoom_;
  /// That which the finding is about.
  std::optional<content::Room> room_;
  std::vector<Remedy> list_;
};

}  // namespace

std::string plainWordsOf(const analysis::Finding& finding, const content::LevelFile& level) {
  const bool measured = !finding.windows.empty() || finding.tightJump || finding.steadyWins;
  switch (finding.check) {
    case Check::Solutions: return tr(plainWordsOfScripts(finding, level));
    case Check::Shortcuts:
      if (finding.verdict == analysis::Verdict::NotKnown)
        return tr("It is too large to search for shortcuts. A waystone in the middle would help.");
      break;
    case Check::Slack:
      if (finding.tightJump) return tr("A jump is too tight. Make it shorter.");
      if (measured)
        return finding.ember ? tr("The ember's timing is too tight.") : tr("The timing is too tight.");
      break;
    case Check::Mashing:
      if (finding.script)
        return tr(
            "Running at the goal and casting blindly wins it. Make the player turn back or wait somewhere, "
            "or allow it.");
      break;
    case Check::Unsteady:
      if (measured) return tr("An unsteady hand loses here too often.");
      break;
    default: break;
  }
  if (finding.verdict == analysis::Verdict::NotKnown)
    return tr("No win is kept that works from where this room begins.");
  return sentenceOf(finding.text);
}

std::vector<std::size_t> faultsWorthTelling(const analysis::Findings& findings) {
  using analysis::Verdict;
  const bool lacksAWin = std::ranges::any_of(findings, [](const analysis::Finding& each) {
    return each.check == Check::Solutions && each.verdict == Verdict::Failed && !each.ember && !each.mustLose;
  });
  std::vector<std::size_t> told;
  for (const Verdict verdict : {Verdict::Failed, Verdict::NotKnown}) {
    for (std::size_t index = 0; index < findings.size(); ++index) {
      const bool onlyWaits =
          lacksAWin && verdict == Verdict::NotKnown && findings[index].check != Check::Shortcuts;
      if (findings[index].verdict == verdict && !onlyWaits) told.push_back(index);
    }
  }
  return told;
}

std::vector<Remedy> remediesFor(const analysis::Finding& finding, const std::vector<content::Room>& rooms,
                                const PanelParts& parts) {
  return Remedies(finding, rooms, parts).list();
}

}  // namespace echoes::editor
