#include "storage/transfer/outside_files.hpp"

#include "content/replay/replay.hpp"
#include "storage/level_store.hpp"
#include "storage/pack_files.hpp"
#include "storage/transfer/file_placer.hpp"
#include "storage/transfer/pack_zip.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::storage {

bool isZipFile(const Home& home, const Path& path) {
  try {
    return isZip(home.files->readPart(path, 0, 4));
  } catch (const FileError&) {
    return false;
  }
}

std::string readOutsideFile(const Home& home, const Path& path) {
  return home.files->read(path, isZipFile(home, path) ? kMaxZipBytes : content::kMaxReplayBytes);
}

std::vector<Path> outsideFilesIn(const Home& home, const Path& folder, OutsideFiles which) {
  std::vector<Path> paths = home.files->list(folder);
  std::erase_if(paths, [which](const Path& path) {
    const std::string name = utf8Of(path.filename());
    if (which == OutsideFiles::ForAPack) return !travelsWithPack(name);
    return !content::belongsInPack(name) && !content::lowerCase(name).ends_with(".zip");
  });
  return latestFirst(*home.files, std::move(paths));
}

Path saveOutside(const Home& home, const Path& folder, const NamedFile& file) {
  return folder / pathFromUtf8(FilePlacer(*home.files, folder).place(file).name);
}

// With no dot in its stem, it cannot be taken for one of the player's own clears.
Path keepOutsideReplay(const Home& home, std::string_view levelName, std::string text) {
  return saveOutside(home, home.path / "replays", {fileStemFor(levelName) + ".toml", std::move(text)});
}

}  // namespace echoes::storage
