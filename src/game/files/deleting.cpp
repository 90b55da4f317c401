#include "game/files/deleting.hpp"

#include "game/pack_order.hpp"
#include "storage/transfer/deleted_files.hpp"
#include "storage/transfer/pack_install.hpp"

namespace echoes::game {
namespace {

struct Deletion {
  void (*remove)(const storage::Home&, const storage::Path&);
  storage::Path path;
  /// What the player knows it by.
  std::string name;
  std::vector<content::LevelRef> levels;
};

Errands::Receipt postDeletion(Context& context, Deletion deletion) {
  const auto work = [home = context.stores.home, remove = deletion.remove, path = deletion.path] {
    remove(home, path);
    return std::string();
  };
  // Their records must not pass to the next levels that take their names.
  for (content::LevelRef& level : deletion.levels) level.marks.path.clear();
  const auto done = [&context, deletion](const std::string& /*nothing*/) {
    if (!deletion.levels.empty()) context.progress.noteMoves(deletion.levels);
    context.toasts.add(
        tr("{file} is deleted. Options can bring it back.", {{"file", content::quote(deletion.name)}}));
  };
  return context.errands.post(context.writes, {"delete " + storage::utf8Of(deletion.path), work, done,
                                               tr("It is not deleted yet. The game keeps trying.")});
}

}  // namespace

Errands::Receipt deleteOwnFile(Context& context, const ListedFile& file) {
  Deletion deletion{storage::deleteFile, file.path, storage::utf8Of(file.path.filename()), {}};
  if (file.known) deletion.levels.push_back(*file.known);
  return postDeletion(context, std::move(deletion));
}

Errands::Receipt deleteOwnPack(Context& context, const PlayedPack& pack) {
  return postDeletion(context,
                      {storage::deletePack, storage::folderOf(pack.cover), pack.cover.title, pack.known});
}

}  // namespace echoes::game
