#include "content/profile/save_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <charconv>
#include <limits>

#include "content/toml/toml_fault.hpp"
#include "content/toml/toml_scanner.hpp"
#include "content/toml/toml_writer.hpp"

namespace echoes::content {
namespace {

using SaveNode = toml::node_view<const toml::node>;

/// Low enough that play can add to any count without overflow.
constexpr int kLargestCount = 1 << 30;
constexpr std::int64_t kLongestPlay = std::int64_t{1} << 50;
/// A waystone with a longer way to it is kept without, so that the save stays within its limit.
constexpr std::size_t kMostLinesOfAWay = 100'000;

/// Reads both formats. The first has one table for a level, and each record in it names its own map.
class SaveReader {
 public:
  [[nodiscard]] Parsed<Progress> read(const toml::table& file) && {
    const SaveNode top(&file);
    Progress progress{.current = valueAt<std::string>(top, "current"),
                      .playSteps = countAt(top, "play_steps", kLongestPlay)};
    for (const toml::node& lesson : valueAt<toml::array>(top, "lessons"))
      progress.lessons.insert(lesson.value_or(std::string()));
    if (const toml::table* levels = tableAt(top, "level").as_table()) {
      for (const auto& [key, unused] : *levels) {
        if (const SaveNode level = tableAt(top["level"], key.str()))
          progress.levels.emplace(key.str(), readLevel(key.str(), level));
      }
    }
    if (!file.contains("end") || !file.contains("format"))
      problems_.push_back({kWholeFile, tr("it has been cut short")});
    sortByPosition(problems_);
    return {std::move(progress), std::move(problems_)};
  }

 private:
  void complain(SaveNode node, std::string message) {
    const toml::source_position at = node.node()->source().begin;
    problems_.push_back({{static_cast<int>(at.line), static_cast<int>(at.column)}, std::move(message)});
  }

  template <typename T>
  [[nodiscard]] bool holds(SaveNode table, std::string_view key) {
    const SaveNode node = table[key];
    if (!node || node.is<T>()) return node.is<T>();
    Message wanted = msg("{key} is not written as the game writes it");
    if (std::is_same_v<T, bool>) wanted = msg("{key} must be true or false, with no quotes");
    if (std::is_same_v<T, std::int64_t>) wanted = msg("{key} must be a whole number, with no quotes");
    complain(node, tr(wanted, {{"key", quote(key)}}));
    return false;
  }

  template <typename T>
  [[nodiscard]] T valueAt(SaveNode table, std::string_view key, const T& absent = {}) {
    return holds<T>(table, key) ? table[key].ref<T>() : absent;
  }

  [[nodiscard]] SaveNode tableAt(SaveNode table, std::string_view key) {
    return holds<toml::table>(table, key) ? table[key] : SaveNode{};
  }

  template <typename T = int>
  [[nodiscard]] T countAt(SaveNode table, std::string_view key, T most = kLargestCount, T absent = 0) {
    const auto value = valueAt<std::int64_t>(table, key, absent);
    if (value >= 0 && value <= static_cast<std::int64_t>(most)) return static_cast<T>(value);
    complain(table[key], tr("{key} must be from 0 to {most}", {{"key", quote(key)}, {"most", most}}));
    return absent;
  }

  [[nodiscard]] MapHash mapAt(SaveNode table, std::string_view key, MapHash absent) {
    return countAt(table, key, std::numeric_limits<MapHash>::max(), absent);
  }

  [[nodiscard]] Assists readAssists(SaveNode run) {
    const auto speed = valueAt<std::int64_t>(run, "speed", Assists::kFullSpeed);
    return {static_cast<int>(std::clamp<std::int64_t>(speed, Assists::kSlowest, Assists::kFullSpeed)),
            valueAt<bool>(run, "harmless_spikes")};
  }

  /// Nothing if any of it is at fault, since a blank would be a record that nobody could beat.
  [[nodiscard]] std::optional<Record> readRecord(SaveNode table, std::string_view key) {
    const SaveNode run = tableAt(table, key);
    if (!run) return std::nullopt;
    const std::size_t sound = problems_.size();
    if (!run["steps"]) complain(run, tr("{key} has no 'steps'", {{"key", quote(key)}}));
    const Record record{countAt(run, "steps"), countAt(run, "casts"), readAssists(run)};
    return problems_.size() == sound ? std::optional(record) : std::nullopt;
  }

  [[nodiscard]] world::Checkpoint readPlace(SaveNode place) {
    constexpr int kLastCell = world::TileGrid::kMaxSide - 1;
    return {{countAt(place, "column", kLastCell), countAt(place, "row", kLastCell)},
            countAt(place, "casts"),
            valueAt<bool>(place, "ember")};
  }

  [[nodiscard]] std::optional<Run> readWay(SaveNode table) {
    const SaveNode from = tableAt(table, "way_from");
    if (!from) return std::nullopt;
    Parsed<Script> keys = parseScript(base::fromUtf8(valueAt<std::string>(table, "way")));
    if (!keys.value) {
      complain(table["way"], keys.problems.front().message);
      return std::nullopt;
    }
    Run way{readPlace(from),
            countAt(from, "steps"),
            {valueAt<bool>(from, "harmless_spikes")},
            std::move(*keys.value)};
    for (const toml::node& step : valueAt<toml::array>(from, "spikes_switched_at"))
      way.spikeSwitches.push_back(step.value_or(0));
    std::ranges::sort(way.spikeSwitches);
    return way;
  }

  void readMap(SaveNode table, LevelProgress& level) {
    const MapHash map = mapAt(table, "map", mapAt(table["fastest"], "map", kUnknownMap));
    const MapProgress won{map, valueAt<bool>(table, "cleared"), valueAt<bool>(table, "ember"),
                          readRecord(table, "fastest"), readRecord(table, "fewest_casts")};
    if (won != MapProgress{map}) level.changeOn(map).join(won);
    if (const SaveNode at = tableAt(table, "checkpoint")) {
      level.changeOn(mapAt(at, "map", map)).resume =
          Resume{readPlace(at), countAt(at, "steps"), readAssists(at), readWay(table),
                 valueAt<bool>(at, "across_maps")};
    }
  }

  [[nodiscard]] std::map<HintList, int> readHintsSeen(SaveNode table) {
    std::map<HintList, int> seen{{HintList{}, countAt(table, "hints_seen")},
                                 {HintList::ofEmber(), countAt(table, "ember_hints_seen")}};
    if (const SaveNode rooms = tableAt(table, "room_hints_seen")) {
      for (const auto& [key, unused] : *rooms.as_table()) {
        HintList list{0};
        std::from_chars(key.data(), key.data() + key.length(), list.room);
        if (list.room > 1) seen[list] = countAt(rooms, key.str());
      }
    }
    std::erase_if(seen, [](const auto& entry) { return entry.second == 0; });
    return seen;
  }

  [[nodiscard]] LevelProgress readLevel(std::string_view key, SaveNode table) {
    LevelProgress level{.skipped = valueAt<bool>(table, "skipped"), .hintsSeen = readHintsSeen(table)};
    readMap(table, level);
    if (holds<toml::array>(table, "other_map")) {
      for (const toml::node& other : *table["other_map"].as_array()) readMap(SaveNode(other), level);
    }
    if (const SaveNode seen = tableAt(table, "seen")) {
      level.marks = {mapAt(seen, "map", kUnknownMap), valueAt<std::string>(seen, "path"),
                     valueAt<std::string>(seen, "identity"), valueAt<std::int64_t>(seen, "modified")};
      return level;
    }
    // Format 1 has the path in the key, and a waystone is never older than the records beside it.
    constexpr std::string_view kOwn = "own/";
    if (key.starts_with(kOwn)) level.marks.path = key.substr(kOwn.size());
    if (!level.maps.empty()) level.marks.map = level.maps.back().map;
    return level;
  }

  Problems problems_;
};

bool hasOverlongKey(std::string_view text) {
  TomlScanner scanner(text);
  while (const std::optional<Statement> statement = scanner.next()) {
    if (statement->dots > kMostTomlDots) return true;
  }
  return false;
}

/// Bytes that are not UTF-8 would make the whole save unreadable.
std::string printId(std::string_view id) { return printTomlString(base::validUtf8Prefix(id)); }

std::string printAssists(Assists assists) {
  std::string text;
  if (assists.speed != Assists::kFullSpeed) text += fmt::format(", speed = {}", assists.speed);
  return assists.harmlessSpikes ? text + ", harmless_spikes = true" : text;
}

std::string printRecord(std::string_view key, const std::optional<Record>& record) {
  if (!record) return "";
  return fmt::format("{} = {{ steps = {}, casts = {}{} }}\n", key, record->steps, record->casts,
                     printAssists(record->assists));
}

std::string printPlace(world::Checkpoint at, world::Steps clock, Assists assists) {
  return fmt::format("column = {}, row = {}, ember = {}, steps = {}, casts = {}{}", at.cell.column,
                     at.cell.row, at.ember, clock, at.casts, printAssists(assists));
}

std::string printResume(const Resume& resume) {
  std::string text =
      fmt::format("checkpoint = {{ {}{} }}\n", printPlace(resume.checkpoint, resume.clock, resume.assists),
                  resume.acrossMaps ? ", across_maps = true" : "");
  if (!resume.way || resume.way->script.lines.size() > kMostLinesOfAWay) return text;
  const Run& way = *resume.way;
  text += "way_from = { " +
          printPlace(way.start, way.startClock, {.harmlessSpikes = way.settings.harmlessSpikes});
  if (!way.spikeSwitches.empty())
    text += fmt::format(", spikes_switched_at = [{}]", fmt::join(way.spikeSwitches, ", "));
  return text + " }\nway = " + printTomlBlock(printScript(way.script)) + "\n";
}

std::string printMapProgress(const MapProgress& map) {
  std::string text;
  if (map.cleared) text += "cleared = true\n";
  if (map.ember) text += "ember = true\n";
  text += printRecord("fastest", map.fastest) + printRecord("fewest_casts", map.fewestCasts);
  text += fmt::format("map = 0x{:08x}\n", map.map);
  return map.resume ? text + printResume(*map.resume) : text;
}

std::string printMarks(const LevelMarks& marks) {
  std::string text = fmt::format("seen = {{ map = 0x{:08x}", marks.map);
  if (!marks.path.empty()) text += ", path = " + printId(marks.path);
  if (!marks.identity.empty()) text += ", identity = " + printId(marks.identity);
  if (marks.modified != 0) text += fmt::format(", modified = {}", marks.modified);
  return text + " }\n";
}

std::string printHintsSeen(const std::map<HintList, int>& seen) {
  std::string text;
  std::vector<std::string> laterRooms;
  for (const auto& [list, count] : seen) {
    if (list.room > 1) {
      laterRooms.push_back(fmt::format("{} = {}", list.room, count));
    } else {
      text +=
          fmt::format("{} = {}\n", list == HintList::ofEmber() ? "ember_hints_seen" : "hints_seen", count);
    }
  }
  if (laterRooms.empty()) return text;
  return text + fmt::format("room_hints_seen = {{ {} }}\n", fmt::join(laterRooms, ", "));
}

std::string printLevelProgress(std::string_view key, const LevelProgress& level) {
  std::string text = fmt::format("\n[level.{}]\n", printId(key));
  if (!level.maps.empty()) text += printMapProgress(level.maps.front());
  if (level.skipped) text += "skipped = true\n";
  text += printHintsSeen(level.hintsSeen) + printMarks(level.marks);
  for (std::size_t index = 1; index < level.maps.size(); ++index)
    text += fmt::format("\n[[level.{}.other_map]]\n{}", printId(key), printMapProgress(level.maps[index]));
  return text;
}

/// The whole table goes, since keys that lost their heading would pass to another level. Lines count from 1.
void dropTableAround(std::string& text, std::size_t line) {
  std::size_t at = 0;
  for (; line > 1 && at < text.size(); --line) at = std::min(text.find('\n', at), text.size() - 1) + 1;
  const std::size_t heading = at == 0 ? std::string::npos : text.rfind("\n[", at - 1);
  const std::size_t start = heading == std::string::npos ? 0 : heading;
  text.erase(start, std::min(text.find("\n[", at), text.size()) - start);
}

/// What is sound in a save that is not TOML from this line on, if any level is.
std::optional<Progress> salvage(std::string text, std::size_t badLine) {
  constexpr int kMostBadTables = 8;
  for (int dropped = 0; dropped < kMostBadTables; ++dropped) {
    dropTableAround(text, badLine);
    try {
      const std::optional<Progress> rest = SaveReader().read(toml::parse(text)).value;
      return rest && !rest->levels.empty() ? rest : std::nullopt;
    } catch (const toml::parse_error& error) {
      badLine = error.source().begin.line;
    }
  }
  return std::nullopt;
}

}  // namespace

Parsed<Progress> parseSave(std::string_view bytes) {
  Parsed<std::string> text = decodeText(bytes, kMaxSaveBytes);
  if (!text.value) return {std::nullopt, std::move(text.problems)};
  if (hasOverlongKey(*text.value)) return {std::nullopt, {{kWholeFile, tr("it is not a save")}}};
  try {
    return SaveReader().read(toml::parse(*text.value));
  } catch (const toml::parse_error& error) {
    return {salvage(*text.value, error.source().begin.line), {problemOf(error, *text.value)}};
  }
}

std::string printSave(const Progress& progress) {
  std::vector<std::string> lessons;
  lessons.reserve(progress.lessons.size());
  for (const std::string& lesson : progress.lessons) lessons.push_back(printId(lesson));
  std::string text = fmt::format(
      "# Your progress in Echoes. A step is a sixtieth of a second.\n"
      "format = {}\ncurrent = {}\nplay_steps = {}\nlessons = [{}]\n",
      kSaveFormat, printId(progress.current), progress.playSteps, fmt::join(lessons, ", "));
  for (const auto& [key, level] : progress.levels) text += printLevelProgress(key, level);
  return text + "\n# A save without the next line has been cut short.\n[end]\n";
}

}  // namespace echoes::content
