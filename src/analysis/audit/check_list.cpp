#include "analysis/audit/check_list.hpp"

#include <algorithm>

#include "analysis/audit/checks/checks.hpp"

namespace echoes::analysis {
namespace {

base::Job<Findings> notAsked(Check check, int room, std::string why) {
  co_return only({check, Verdict::NotKnown, room, std::move(why)});
}

class CheckList {
 public:
  explicit CheckList(const AuditInput& input) : input_(input) {}

  void add(Check check) {
    if (check == Check::Solutions) {
      questions_.push_back(checkSolutions(input_));
      return;
    }
    if (check == Check::Matters && input_.whole.script) {
      for (const TileGroup& part : partsOf(input_)) {
        const int asked = input_.options.room;
        if (asked == 0 || part.rooms.contains(asked)) questions_.push_back(checkMatters(input_, part));
      }
    }
    for (const Stretch& room : input_.rooms) {
      if (input_.options.room == 0 || input_.options.room == room.room) addForRoom(check, room);
    }
    if (input_.options.room == 0 && input_.whole.script) addForLevel(check);
  }

  /// Without a win most questions cannot be put, and that must not look like a pass.
  void addWhatIsMissing() {
    const int known = static_cast<int>(input_.rooms.size());
    const int asked = input_.options.room;
    if (asked == 0 ? input_.whole.script.has_value() : asked <= known) return;
    if (!input_.options.checks.has(Check::Solutions)) questions_.push_back(checkSolutions(input_));
    questions_.push_back(notAsked(Check::Solutions, 0, "the other checks wait for a script that wins"));
  }

  [[nodiscard]] std::vector<base::Job<Findings>> take() { return std::move(questions_); }

 private:
  void addForRoom(Check check, const Stretch& room) {
    if ((check == Check::Slack || check == Check::Unsteady) && !room.written) {
      questions_.push_back(
          notAsked(check, room.room, "no script of the file wins this room from a fresh world"));
      return;
    }
    switch (check) {
      case Check::Shortcuts: questions_.push_back(checkShortcuts(input_, room)); break;
      case Check::Mashing: questions_.push_back(checkMashing(input_, room)); break;
      case Check::Waystones:
        if (room.room > 1) questions_.push_back(checkWaystone(input_, room.task.from));
        break;
      case Check::Slack: questions_.push_back(checkSlack(input_, room)); break;
      case Check::Unsteady: questions_.push_back(checkUnsteadyHand(input_, room)); break;
      case Check::Stories: questions_.push_back(tellStories(input_, room)); break;
      default: break;
    }
  }

  void addForLevel(Check check) {
    if (check == Check::Shortcuts && input_.rooms.size() > 1) {
      questions_.push_back(checkShortcuts(input_, input_.whole));

    } else if (check == Check::Waystones) {
      for (const world::Cell waystone : input_.level.cellsOf(world::Tile::Waystone)) {
        const auto beginsThere = [waystone](const Stretch& room) { return room.task.from == waystone; };
        if (std::ranges::none_of(input_.rooms, beginsThere))
          questions_.push_back(checkWaystone(input_, waystone));
      }
    } else if (check == Check::Slack && input_.ember) {
      questions_.push_back(checkEmberSlack(input_));
    }
  }

  const AuditInput& input_;
  std::vector<base::Job<Findings>> questions_;
};

}  // namespace

std::vector<base::Job<Findings>> checkListOf(const AuditInput& input) {
  CheckList checkList(input);
  for (std::size_t index = 0; index < kCheckNames.size(); ++index) {
    if (const auto check = static_cast<Check>(index); input.options.checks.has(check)) checkList.add(check);
  }
  checkList.addWhatIsMissing();
  return checkList.take();
}

}  // namespace echoes::analysis
