#include "storage/folder_change.hpp"

#include "storage/pack_files.hpp"
#include "storage/transfer/deleted_files.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::storage {

FolderChange FolderChange::reversed() const {
  FolderChange back{.files = files, .keepsTheOld = keepsTheNew, .keepsTheNew = keepsTheOld};
  for (FileChange& file : back.files) std::swap(file.before, file.after);
  return back;
}

bool applyChange(const Home& home, const FolderChange& change) {
  FileSystem& files = *home.files;
  std::vector<const FileChange*> due;
  for (std::ptrdiff_t writes = 0; const FileChange& file : change.files) {
    const std::optional<std::string> found = files.readIfThere(file.path, kMaxUnzippedBytes);
    if (found == file.after) continue;
    const bool isHalfReplaced = !found && file.after && change.keepsTheOld;
    if (found != file.before && !isHalfReplaced) return false;
    due.insert(file.after ? due.begin() + writes++ : due.end(), &file);
  }
  for (const FileChange* file : due) {
    const bool isAnAct = content::isActPath(utf8Of(file->path));
    if (change.keepsTheOld && !(isAnAct && file->after)) deleteFile(home, file->path);
    if (file->after) {
      files.makeFolders(file->path.parent_path());
      writeAtomically(files, file->path, *file->after);
    } else {
      files.remove(file->path);
      removeEmptyFolders(files, file->path.parent_path());
    }
  }
  return true;
}

}  // namespace echoes::storage
