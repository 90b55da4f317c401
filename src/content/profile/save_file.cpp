#include "content/profile/save_file.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <limits>

#include "content/toml/toml_reader.hpp"
#include "content/toml/toml_writer.hpp"

namespace echoes::content {
namespace {

using SaveNode = toml::node_view<const toml::node>;

/// Low enough that play can add to any count without overflow.
constexpr int kLargestCount = 1 << 30;
constexpr std::int64_t kLongestPlay = std::int64_t{1} << 50;

class Damaged : public std::exception {};

template <typename T>
T valueOr(SaveNode node, const T& absent) {
  if (node && !node.is<T>()) throw Damaged();
  return node.value_exact<T>().value_or(absent);
}

template <typename T>
T countAt(SaveNode node, T most) {
  const auto value = valueOr<std::int64_t>(node, 0);
  if (value < 0 || value > static_cast<std::int64_t>(most)) throw Damaged();
  return static_cast<T>(value);
}

Assists readAssists(SaveNode node) {
  const auto speed = valueOr<std::int64_t>(node["speed"], Assists::kFullSpeed);
  return {static_cast<int>(std::clamp<std::int64_t>(speed, Assists::kSlowest, Assists::kFullSpeed)),
          valueOr(node["harmless_spikes"], false)};
}

MapHash readMapHash(SaveNode node) { return countAt(node["map"], std::numeric_limits<MapHash>::max()); }

std::optional<Record> readRecord(SaveNode node) {
  if (!node) return std::nullopt;
  if (!node["steps"]) throw Damaged();
  return Record{countAt(node["steps"], kLargestCount), countAt(node["casts"], kLargestCount),
                readAssists(node), readMapHash(node)};
}

std::optional<Resume> readResume(SaveNode node) {
  if (!node) return std::nullopt;
  const world::Cell cell{countAt(node["column"], world::TileGrid::kMaxSide),
                         countAt(node["row"], world::TileGrid::kMaxSide)};
  return Resume{{cell, countAt(node["casts"], kLargestCount), valueOr(node["ember"], false)},
                countAt(node["steps"], kLargestCount),
                readAssists(node),
                readMapHash(node)};
}

LevelProgress readLevelProgress(SaveNode node) {
  if (!node.is_table()) throw Damaged();
  return {valueOr(node["cleared"], false), valueOr(node["skipped"], false),
          valueOr(node["ember"], false),   countAt(node["hints_seen"], kLargestCount),
          readRecord(node["fastest"]),     readRecord(node["fewest_casts"]),
          readResume(node["checkpoint"])};
}

Progress readProgress(const toml::table& file) {
  if (!file.contains("end") || !file.contains("format")) throw Damaged();
  Progress progress;
  progress.current = valueOr<std::string>(file["current"], "");
  progress.playSteps = countAt(file["play_steps"], kLongestPlay);
  if (const toml::array* lessons = file["lessons"].as_array()) {
    for (const toml::node& lesson : *lessons) progress.teach(valueOr<std::string>(SaveNode(lesson), ""));
  }
  if (const toml::table* levels = file["level"].as_table()) {
    for (const auto& [id, level] : *levels)
      progress.levels.emplace(id.str(), readLevelProgress(SaveNode(level)));
  }
  return progress;
}

bool hasOverlongKey(std::string_view text) {
  TomlScanner scanner(text);
  while (const std::optional<Statement> statement = scanner.next()) {
    if (statement->dots > kMostTomlDots) return true;
  }
  return false;
}

/// Bytes that are not UTF-8 would make the whole save unreadable.
std::string printId(std::string_view id) { return printTomlString(base::validUtf8Prefix(id)); }

std::string printRun(world::Steps steps, int casts, Assists assists, MapHash map) {
  std::string text = fmt::format("steps = {}, casts = {}", steps, casts);
  if (assists.speed != Assists::kFullSpeed) text += fmt::format(", speed = {}", assists.speed);
  if (assists.harmlessSpikes) text += ", harmless_spikes = true";
  return text + fmt::format(", map = 0x{:08x}", map);
}

std::string printRecord(std::string_view key, const std::optional<Record>& record) {
  if (!record) return "";
  return fmt::format("{} = {{ {} }}\n", key,
                     printRun(record->steps, record->casts, record->assists, record->map));
}

std::string printLevelProgress(const LevelProgress& level) {
  std::string text;
  if (level.cleared) text += "cleared = true\n";
  if (level.skipped) text += "skipped = true\n";
  if (level.ember) text += "ember = true\n";
  if (level.hintsSeen > 0) text += fmt::format("hints_seen = {}\n", level.hintsSeen);
  text += printRecord("fastest", level.fastest) + printRecord("fewest_casts", level.fewestCasts);
  if (!level.resume) return text;
  const auto& [at, clock, assists, map] = *level.resume;
  return text + fmt::format("checkpoint = {{ column = {}, row = {}, ember = {}, {} }}\n", at.cell.column,
                            at.cell.row, at.ember, printRun(clock, at.casts, assists, map));
}

}  // namespace

std::optional<Progress> parseSave(std::string_view text) {
  if (text.size() > kMaxSaveBytes || hasOverlongKey(text) || formatOf(text) > kSaveFormat)
    return std::nullopt;
  try {
    return readProgress(toml::parse(text));
  } catch (const toml::parse_error&) {
    return std::nullopt;
  } catch (const Damaged&) {
    return std::nullopt;
  }
}

std::string printSave(const Progress& progress) {
  std::string lessons;
  for (const std::string& lesson : progress.lessons)
    lessons += (lessons.empty() ? "" : ", ") + printId(lesson);
  std::string text = fmt::format(
      "# Your progress in Echoes. A step is a sixtieth of a second.\n"
      "format = {}\ncurrent = {}\nplay_steps = {}\nlessons = [{}]\n",
      kSaveFormat, printId(progress.current), progress.playSteps, lessons);
  for (const auto& [id, level] : progress.levels)
    text += fmt::format("\n[level.{}]\n{}", printId(id), printLevelProgress(level));
  return text + "\n# A save without the next line has been cut short.\n[end]\n";
}

}  // namespace echoes::content
