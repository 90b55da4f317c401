#include "storage/replay_store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "content/text.hpp"
#include "storage/backed_up_file.hpp"

namespace echoes::storage {
namespace {

constexpr std::array<std::string_view, kKeptReplays.size()> kReplayNames{"first", "fastest", "fewest-casts"};

std::string replayNameOf(std::string_view key, StoredReplay which) {
  return fmt::format("{}.{}", replayStemOf(key), kReplayNames.at(static_cast<std::size_t>(which)));
}

Path latestPath(const Path& folder, std::string_view key, StoredReplay which) {
  return folder / (replayNameOf(key, which) + ".toml");
}

Path earlierPath(const Path& folder, std::string_view key, StoredReplay which, content::MapHash map) {
  return folder / "earlier" / fmt::format("{}.{:08x}.toml", replayNameOf(key, which), map);
}

}  // namespace

std::string replayStemOf(std::string_view key) {
  constexpr std::size_t kLongestStem = 60;
  const auto isPlain = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-'; };
  if (key.size() <= kLongestStem && std::ranges::all_of(key, isPlain)) return std::string(key);
  const std::string_view name = key.substr(key.rfind('/') + 1);
  std::string stem = content::lowerCase(name.substr(0, std::min(name.rfind('.'), kLongestStem)));
  std::ranges::replace_if(stem, std::not_fn(isPlain), '_');
  return fmt::format("{}-{:08x}", stem, content::hashOfText(key));
}

std::optional<ReplayPlace> replayPlaceOf(std::string_view name) {
  const auto take = [&name](std::string_view start) {
    const bool found = name.starts_with(start);
    if (found) name.remove_prefix(start.size());
    return found;
  };
  if (!take("replays/") || !name.ends_with(".toml")) return std::nullopt;
  ReplayPlace place{.erased = take("erased/")};
  const bool earlier = take("earlier/");
  place.stem = name.substr(0, name.find('.'));
  for (const StoredReplay which : kKeptReplays) {
    place.which = which;
    if (take(fmt::format("{}.{}.", place.stem, kReplayNames.at(static_cast<std::size_t>(which)))))
      return earlier || name == "toml" ? std::optional(place) : std::nullopt;
  }
  return std::nullopt;
}

bool takesPlace(const content::Replay& later, const content::Replay& kept, StoredReplay which) {
  if (which == StoredReplay::First) return false;
  const std::optional<content::Clear> challenger = clearOf(later);
  const std::optional<content::Clear> best = clearOf(kept);
  if (!challenger || !best) return challenger.has_value();
  const auto kind =
      which == StoredReplay::Fastest ? content::RecordKind::Fastest : content::RecordKind::FewestCasts;
  return beats(challenger->record, best->record, kind);
}

std::optional<KeptReplay> ReplayStore::find(std::string_view key, content::MapHash map,
                                            StoredReplay which) const {
  for (const Path& file : {latestPath(folder_, key, which), earlierPath(folder_, key, which, map)}) {
    if (!files_->exists(file)) continue;
    std::optional<content::Replay> replay = read(file).value;
    if (replay && (map == content::kUnknownMap || content::mapHashOf(replay->grid) == map))
      return KeptReplay{std::move(*replay), file};
  }
  return std::nullopt;
}

bool ReplayStore::hasOnlyErased(std::string_view key) const {
  return !files_->exists(latestPath(folder_, key, StoredReplay::First)) &&
         files_->exists(latestPath(erasedFolder(), key, StoredReplay::First));
}

std::vector<Path> ReplayStore::list() const {
  std::vector<Path> files = files_->list(folder_);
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

void ReplayStore::keep(std::string_view key, const content::Replay& clear) const {
  for (const StoredReplay which : kKeptReplays) place(folder_, key, which, clear);
}

bool ReplayStore::offer(std::string_view key, const ReplayPlace& place, const content::Replay& clear) const {
  const Path folder = place.erased ? erasedFolder() : folder_;
  Path file = latestPath(folder, key, place.which);
  const Path earlier = earlierPath(folder, key, place.which, content::mapHashOf(clear.grid));
  std::optional<content::Replay> kept = readToChange(file);
  if (kept ? kept->grid != clear.grid : files_->exists(earlier)) {
    file = earlier;
    kept = readToChange(file);
  }
  if (kept && (*kept == clear || !takesPlace(clear, *kept, place.which))) return false;
  files_->makeFolders(file.parent_path());
  writeAtomically(*files_, file, printReplay(clear));
  return true;
}

void ReplayStore::erase(std::string_view key) const { moveAll(key, folder_, erasedFolder()); }

void ReplayStore::restore(std::string_view key) const {
  // Those made since go behind the erased ones, so that the first clear is the first again.
  erase(key);
  moveAll(key, erasedFolder(), folder_);
}

std::optional<content::Replay> ReplayStore::readToChange(const Path& file) const {
  const FileStamp stamp = files_->stamp(file);
  if (!stamp.exists()) return std::nullopt;
  if (stamp.kind == EntryKind::File && stamp.size <= content::kMaxReplayBytes) {
    const std::string text = files_->read(file, content::kMaxReplayBytes);
    if (std::optional<content::Replay> replay = content::parseReplay(text).value) return replay;
  }
  files_->rename(file, unusedDamagedPath(*files_, file));
  return std::nullopt;
}

void ReplayStore::place(const Path& folder, std::string_view key, StoredReplay which,
                        const content::Replay& clear) const {
  const Path latest = latestPath(folder, key, which);
  std::optional<content::Replay> kept = readToChange(latest);
  if (kept && kept->grid != clear.grid) {
    const Path aside = earlierPath(folder, key, which, content::mapHashOf(kept->grid));
    const std::optional<content::Replay> older = readToChange(aside);
    files_->makeFolders(aside.parent_path());
    if (!older || takesPlace(*kept, *older, which)) {
      files_->rename(latest, aside);
    } else {
      files_->remove(latest);
    }
    kept.reset();
  }
  if (!kept) {
    const Path returning = earlierPath(folder, key, which, content::mapHashOf(clear.grid));
    kept = readToChange(returning);
    if (kept) files_->rename(returning, latest);
  }
  if (kept && !takesPlace(clear, *kept, which)) return;
  files_->makeFolders(folder);
  writeAtomically(*files_, latest, printReplay(clear));
}

void ReplayStore::moveAll(std::string_view key, const Path& from, const Path& to) const {
  const std::vector<Path> earlier = files_->list(from / "earlier");
  for (const StoredReplay which : kKeptReplays) {
    const std::string prefix = replayNameOf(key, which) + ".";
    std::vector<Path> moving;
    std::ranges::copy_if(earlier, std::back_inserter(moving), [&](const Path& file) {
      return utf8Of(file.filename()).starts_with(prefix) && file.extension() == ".toml";
    });
    moving.push_back(latestPath(from, key, which));
    for (const Path& file : moving) {
      const std::optional<content::Replay> replay = readToChange(file);
      if (!replay) continue;
      place(to, key, which, *replay);
      files_->remove(file);
    }
  }
}

}  // namespace echoes::storage
