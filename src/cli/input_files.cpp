#include "cli/input_files.hpp"

#include <fmt/core.h>

#include "content/level/campaign.hpp"
#include "content/level/level_file.hpp"
#include "content/share/share_code.hpp"
#include "storage/files/disk.hpp"

namespace echoes::cli {
namespace {

[[noreturn]] void refuseUnknownLevel(const std::string& level, const content::Pack& campaign) {
  if (content::wholeNumber(level) || campaign.levels.empty()) {
    throw BadInput(
        fmt::format("there is no level {}; the campaign has levels 1 to {}", level, campaign.levels.size()));
  }
  std::vector<std::string_view> ids;
  ids.reserve(campaign.levels.size());
  for (const content::PackLevel& known : campaign.levels) ids.emplace_back(known.id);
  throw BadInput(fmt::format("{} is neither a file nor a level that 'echoes levels' lists{}",
                             content::quote(level), suggestionFor(level, ids)));
}

storage::EntryKind kindOfEntry(const std::string& path) {
  return storage::disk().stamp(storage::pathFromUtf8(path)).kind;
}

content::LevelFile readLevel(const std::string& path) {
  content::LevelFile level = valueOrRefuse(content::parseLevel(readInput(path).text, path), path);
  if (!level.theme) level.theme = levelStore().actTheme(storage::pathFromUtf8(path));
  return level;
}

}  // namespace

storage::LevelStore levelStore() { return {storage::disk(), storage::playerFolder()}; }

content::SourceFile readInput(const std::string& path, std::size_t maxBytes) {
  // One byte too many is enough for a parser to refuse an endless stream.
  try {
    if (path == "-") return {"<stdin>", storage::readStandardInput(maxBytes + 1)};
    return {path, storage::disk().readStart(storage::pathFromUtf8(path), maxBytes + 1)};
  } catch (const storage::FileError& error) {
    throw BadFile(describe(storage::problemOf(error), path));
  }
}

bool isExistingFile(const std::string& path) { return kindOfEntry(path) == storage::EntryKind::File; }

bool isExistingFolder(const std::string& path) { return kindOfEntry(path) == storage::EntryKind::Folder; }

bool isReplayFile(const std::string& path) {
  return isExistingFile(path) && content::kindOfFile(readInput(path).text) == content::FileKind::Replay;
}

bool isShareCode(const std::string& level) { return content::hasShareCode(level) && !isExistingFile(level); }

bool isLevelFile(const std::string& level) {
  return isExistingFile(level) || (level.find_first_of("./\\") != std::string::npos && !isShareCode(level));
}

content::LevelFile resolveLevel(const std::string& level) {
  if (isShareCode(level)) return valueOrRefuse(content::readShareCode(level), "echoes");
  if (isLevelFile(level)) return readLevel(level);
  const content::Pack campaign = content::loadCampaign();
  const content::PackLevel* found = campaign.find(level);
  if (!found) refuseUnknownLevel(level, campaign);
  return valueOrRefuse<content::LevelFile>({found->file, found->problems}, found->path);
}

content::Script readScript(const std::string& path) {
  const content::SourceFile source = readInput(path);
  content::Parsed<content::Script> script = content::parseScript(source.text);
  const content::FileKind kind = script.value ? content::FileKind::Other : content::kindOfFile(source.text);
  if (kind == content::FileKind::Replay)
    script.problems = {{content::kWholeFile, "this is a replay, not a script; open it with 'echoes replay'"}};
  if (kind == content::FileKind::TomlLevel)
    script.problems = {
        {content::kWholeFile, "this is a level, not a script; leave out --script to play its solution"}};
  return valueOrRefuse(std::move(script), source.path);
}

content::Script chosenScript(const Arguments& arguments, const std::optional<content::Script>& solution) {
  if (const std::optional<std::string> path = arguments.text("--script")) return readScript(*path);
  if (!solution) {
    throw BadInput(
        "the level has no solution to play; give one with --script, or find one with 'echoes solve'");
  }
  return *solution;
}

content::Room chosenRoom(const Arguments& arguments, const content::LevelFile& file) {
  const std::optional<int> number = arguments.integer("--room");
  if (!number) return {file.grid.cellsOf(world::Tile::Start).front(), std::nullopt, file.par, file.solution};
  std::vector<content::Room> rooms = roomsOf(file);
  if (*number > std::ssize(rooms))
    throw BadInput(
        fmt::format("there is no room {}; the level has {}", *number, counted(std::ssize(rooms), "room")));
  content::Room room = std::move(rooms[*number - 1]);
  room.solution = solutionOf(file, room);
  return room;
}

}  // namespace echoes::cli
