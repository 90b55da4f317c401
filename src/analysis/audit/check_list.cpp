#include "analysis/audit/check_list.hpp"

#include <algorithm>

#include "analysis/audit/checks/checks.hpp"

namespace echoes::analysis {
namespace {

base::Work<Findings> notAsked(Check check, int room, std::string why) {
  co_return only({check, Verdict::NotKnown, room, std::move(why)});
}

class Agenda {
 public:
  explicit Agenda(const Survey& survey) : survey_(survey) {}

  void add(Check check) {
    if (check == Check::Solutions) {
      questions_.push_back(checkSolutions(survey_));
      return;
    }
    if (check == Check::Matters && survey_.whole.script) {
      for (const Part& part : partsOf(survey_)) {
        const int asked = survey_.options.room;
        if (asked == 0 || part.rooms.contains(asked)) questions_.push_back(checkMatters(survey_, part));
      }
    }
    for (const Stretch& room : survey_.rooms) {
      if (survey_.options.room == 0 || survey_.options.room == room.room) addForRoom(check, room);
    }
    if (survey_.options.room == 0 && survey_.whole.script) addForLevel(check);
  }

  /// Without a win most questions cannot be put, and that must not look like a pass.
  void addWhatIsMissing() {
    const int known = static_cast<int>(survey_.rooms.size());
    const int asked = survey_.options.room;
    if (asked == 0 ? survey_.whole.script.has_value() : asked <= known) return;
    if (!survey_.options.checks.has(Check::Solutions)) questions_.push_back(checkSolutions(survey_));
    questions_.push_back(notAsked(Check::Solutions, 0, "the other checks wait for a script that wins"));
  }

  [[nodiscard]] std::vector<base::Work<Findings>> take() { return std::move(questions_); }

 private:
  void addForRoom(Check check, const Stretch& room) {
    if ((check == Check::Slack || check == Check::Unsteady) && !room.written) {
      questions_.push_back(
          notAsked(check, room.room, "no script of the file wins this room from a fresh world"));
      return;
    }
    switch (check) {
      case Check::Shortcuts: questions_.push_back(checkShortcuts(survey_, room)); break;
      case Check::Mashing: questions_.push_back(checkMashing(survey_, room)); break;
      case Check::Waystones:
        if (room.room > 1) questions_.push_back(checkWaystone(survey_, room.task.from));
        break;
      case Check::Slack: questions_.push_back(checkSlack(survey_, room)); break;
      case Check::Unsteady: questions_.push_back(checkUnsteadyHand(survey_, room)); break;
      case Check::Stories: questions_.push_back(tellStories(survey_, room)); break;
      default: break;
    }
  }

  void addForLevel(Check check) {
    if (check == Check::Shortcuts && survey_.rooms.size() > 1) {
      questions_.push_back(checkShortcuts(survey_, survey_.whole));

    } else if (check == Check::Waystones) {
      for (const world::Cell waystone : survey_.level.cellsOf(world::Tile::Waystone)) {
        const auto beginsThere = [waystone](const Stretch& room) { return room.task.from == waystone; };
        if (std::ranges::none_of(survey_.rooms, beginsThere))
          questions_.push_back(checkWaystone(survey_, waystone));
      }
    } else if (check == Check::Slack && survey_.ember) {
      questions_.push_back(checkEmberSlack(survey_));
    }
  }

  const Survey& survey_;
  std::vector<base::Work<Findings>> questions_;
};

}  // namespace

std::vector<base::Work<Findings>> agendaOf(const Survey& survey) {
  Agenda agenda(survey);
  for (std::size_t index = 0; index < kCheckNames.size(); ++index) {
    if (const auto check = static_cast<Check>(index); survey.options.checks.has(check)) agenda.add(check);
  }
  agenda.addWhatIsMissing();
  return agenda.take();
}

}  // namespace echoes::analysis
