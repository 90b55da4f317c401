#include "cli/input_files.hpp"

#include <fmt/core.h>

#include "content/level/campaign.hpp"
#include "content/level/level_file.hpp"
#include "content/replay/replay.hpp"
#include "content/share/share_code.hpp"
#include "storage/files/disk.hpp"
#include "storage/transfer/outside_files.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::cli {
namespace {

[[noreturn]] void refuseUnknownLevel(const std::string& level, const content::Pack& campaign) {
  if (content::wholeNumber(level) || campaign.levels.empty()) {
    throw BadInput(
        fmt::format("there is no level {}; the campaign has levels 1 to {}", level, campaign.levels.size()));
  }
  if (isExistingFolder(level))
    throw BadInput(fmt::format(
        "{} is a folder, not one level; 'echoes share' zips a pack, and 'echoes play' opens the zip",
        content::quote(level)));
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
  if (isZipFile(path))
    throw BadInput(path +
                   " is a zip, not one level; 'echoes levels' lists a pack, and 'echoes play' opens it");
  content::LevelFile level = valueOrRefuse(content::parseLevel(readInput(path).text, path), path);
  if (!level.theme) level.theme = levelStore().settingOf(storage::pathFromUtf8(path)).theme;
  return level;
}

std::optional<world::Cell> startOfReplay(const Arguments& arguments, const content::LevelFile& file) {
  const std::string path = arguments.text("--script").value_or("");
  const std::optional<content::Replay> replay =
      isReplayFile(path) ? content::parseReplay(readInput(path, content::kMaxReplayBytes).text).value
                         : std::nullopt;
  if (!replay) return std::nullopt;
  if (const std::optional<world::Cell> start = startOn(*replay, file)) return start;
  throw BadInput(fmt::format("the replay begins in room {}, which this level does not have", replay->room));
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

std::string readOldOutput(const std::string& path, std::size_t maxBytes) {
  // The shell has emptied or kept a file that it opened for us, as its user asked.
  if (path == "-" || !isExistingFile(path) || isStream(storage::disk(), storage::pathFromUtf8(path)))
    return "";
  return readInput(path, maxBytes).text;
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

storage::PackLook lookOfLevel(const std::string& level) {
  return isExistingFile(level) ? levelStore().settingOf(storage::pathFromUtf8(level)).look
                               : storage::PackLook{};
}

bool isZipFile(const std::string& path) {
  return storage::isZipFile({&storage::disk()}, storage::pathFromUtf8(path));
}

std::string readZip(const std::string& path) { return readInput(path, storage::kMaxZipBytes).text; }

storage::PackFiles packInZip(std::string zip, const std::string& path) {
  try {
    std::vector<storage::NamedFile> files = storage::unzip(std::move(zip));
    if (!storage::holdsPack(files))
      throw storage::TransferError("it holds no pack; 'echoes restore' takes a backup");
    return storage::packIn(std::move(files), path);
  } catch (const storage::TransferError& error) {
    throw BadFile(describe(content::Problem{content::kWholeFile, error.what()}, path));
  }
}

content::Pack readPack(const std::string& path) {
  if (isExistingFolder(path)) return levelStore().pack(storage::pathFromUtf8(path));
  if (!isZipFile(path))
    throw BadFile(describe(content::Problem{content::kWholeFile, "this is not a folder or a zip"}, path));
  const storage::PackFiles files = packInZip(readZip(path), path);
  return files.parse(path + "/" + files.folder);
}

content::Script readScript(const std::string& path) {
  const content::SourceFile source = readInput(path, content::kMaxReplayBytes);
  content::Parsed<content::Script> script = content::parseScript(source.text);
  const content::FileKind kind = script.value ? content::FileKind::Other : content::kindOfFile(source.text);
  if (kind == content::FileKind::Replay) {
    content::Replay replay = valueOrRefuse(content::parseReplay(source.text), source.path);
    if (replay.run.hadHarmlessSpikes())
      tell("The replay was made with harmless spikes, and is played with real ones.");
    return std::move(replay.run.script);
  }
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

content::Room roomOfScript(const Arguments& arguments, const content::LevelFile& file) {
  content::Room room = chosenRoom(arguments, file);
  if (!arguments.has("--room")) room.start = startOfReplay(arguments, file).value_or(room.start);
  return room;
}

}  // namespace echoes::cli
