#include <set>

#include "properties.hpp"
#include "storage/transfer/backup.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::fuzz {

void checkBackup(std::string_view bytes) {
  std::vector<storage::NamedFile> files;
  try {
    files = storage::backupIn(storage::unzip(std::string(bytes))).files;
  } catch (const storage::TransferError&) {
    return;
  }
  for (const storage::NamedFile& file : files) {
    const storage::Path path = storage::pathFromUtf8(file.name);
    require(path.is_relative() && path == path.lexically_normal(), "a name is a plain way down");
    require(file.name.find_first_of(":\\") == std::string::npos, "a name means the same on Windows");
    for (const storage::Path& part : path) {
      const std::string name = storage::utf8Of(part);
      require(!name.starts_with('.'), "no file is hidden, or above the folder");
      require(storage::portableName(name) == name, "a name is made portable in one pass");
    }
  }
  std::set<std::string> names;
  std::erase_if(files, [&](const storage::NamedFile& file) { return !names.insert(file.name).second; });
  require(files.empty() || storage::unzip(storage::zipOf(files)) == files,
          "a zip reads back as it was written");
}

}  // namespace echoes::fuzz
