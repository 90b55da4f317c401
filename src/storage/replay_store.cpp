#include "storage/replay_store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <tuple>

#include "content/text.hpp"
#include "content/toml/toml_reader.hpp"

namespace echoes::storage {
namespace {

/// A campaign id stands as it is. Any other key is cut down to what every file system takes, and its
/// hash keeps apart those that then look alike.
std::string replayStemOf(std::string_view key) {
  constexpr std::size_t kLongestStem = 60;
  const auto isPlain = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-'; };
  if (key.size() <= kLongestStem && std::ranges::all_of(key, isPlain)) return std::string(key);
  const std::string_view name = key.substr(key.rfind('/') + 1);
  std::string stem = content::lowerCase(name.substr(0, std::min(name.rfind('.'), kLongestStem)));
  std::ranges::replace_if(stem, std::not_fn(isPlain), '_');
  return fmt::format("{}-{:08x}", stem, content::hashOfText(key));
}

/// Lower is better. It orders clears as `content::Progress` does.
std::tuple<int, int, bool> rankOf(const content::Replay& replay, StoredReplay which) {
  const world::World end = content::runReplay(replay).world;
  const bool assisted = replay.speed < 100 || replay.settings.harmlessSpikes;
  if (which == StoredReplay::Fastest) return {end.clock, end.casts, assisted};
  return {end.casts, end.clock, assisted};
}

}  // namespace

Notices ReplayStore::keep(std::string_view key, const content::Replay& clear) {
  if (clear.steps > content::kMaxScriptSteps) return {};
  const std::string text = content::printReplay(clear);
  Notices notices;
  for (const StoredReplay which : kKeptReplays) {
    const Path path = pathOf(key, which);
    try {
      files_->makeFolders(path.parent_path());
      const auto held = lockFolder(*files_, home_);
      if (takesPlace(path, which, clear)) writeAtomically(*files_, path, text);
    } catch (const FileError& error) {
      if (notices.empty()) notices.push_back({kCannotSave, error.what()});
    }
  }
  return notices;
}

bool ReplayStore::takesPlace(const Path& path, StoredReplay which, const content::Replay& clear) {
  if (!files_->exists(path)) return true;
  const std::string text = files_->read(path, content::kMaxReplayBytes);
  if (const std::optional<content::Replay> kept = content::parseReplay(text).value) {
    return which != StoredReplay::First &&
           (kept->grid != clear.grid || rankOf(clear, which) < rankOf(*kept, which));
  }
  if (content::formatOf(text) > content::kReplayFormat) return false;
  files_->rename(path, unusedDamagedPath(*files_, path));
  return true;
}

std::optional<content::Replay> ReplayStore::find(std::string_view key, StoredReplay which) const {
  return read(pathOf(key, which)).value;
}

std::optional<content::Replay> ReplayStore::toRace(std::string_view key, const world::TileGrid& map) const {
  const std::optional<content::Replay> fastest = find(key, StoredReplay::Fastest);
  return fastest && fastest->grid == map ? fastest : std::nullopt;
}

std::optional<Path> ReplayStore::fileOf(std::string_view key, StoredReplay which) const {
  const Path path = pathOf(key, which);
  return files_->exists(path) ? std::optional(path) : std::nullopt;
}

std::vector<Path> ReplayStore::list() const {
  std::vector<Path> files = files_->list(folder());
  std::erase_if(files, [](const Path& file) { return file.extension() != ".toml"; });
  return files;
}

content::Parsed<content::Replay> ReplayStore::read(const Path& file) const {
  try {
    return content::parseReplay(files_->read(file, content::kMaxReplayBytes));
  } catch (const FileError& error) {
    return {std::nullopt, {{content::kWholeFile, error.what()}}};
  }
}

Path ReplayStore::pathOf(std::string_view key, StoredReplay which) const {
  constexpr std::array<std::string_view, kKeptReplays.size()> kNames{"first", "fastest", "fewest-casts"};
  return folder() / fmt::format("{}.{}.toml", replayStemOf(key), kNames.at(static_cast<std::size_t>(which)));
}

}  // namespace echoes::storage
