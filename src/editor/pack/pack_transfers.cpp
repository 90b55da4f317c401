#include "editor/pack/pack_transfers.hpp"

#include "content/level/pack_check.hpp"
#include "editor/document/document.hpp"
#include "game/files/sending.hpp"
#include "platform/media/media_error.hpp"
#include "platform/page/links_and_files.hpp"
#include "storage/pack_translations.hpp"
#include "storage/transfer/outside_files.hpp"

namespace echoes::editor {

void PackTransfers::add(const storage::NamedFile& file) {
  pack_.edit([this, file](const PackEdits& edits) { return editToAdd(edits, file); });
  pack_.afterEdits([this] { context_.loadAssets(); });
}

void PackTransfers::addIfThere(const storage::Path& level) {
  pack_.edit([this, level](const PackEdits& edits) {
    if (!context_.stores.home.files->exists(level)) return PackEdit{};
    return edits.addFile(pack_.chosenAct(), {storage::utf8Of(level.filename()),
                                             context_.levels.read(level, content::kMaxFileBytes)});
  });
}

PackEdit PackTransfers::editToAdd(const PackEdits& edits, const storage::NamedFile& file) const {
  if (content::belongsInPack(file.name)) return edits.addFile(pack_.chosenAct(), file);
  if (storage::isPoName(file.name)) {
    const storage::NamedFile placed{
        std::string(storage::kLanguageFolder) + "/" + storage::portableName(file.name), file.bytes};
    for (std::string& warning : storage::warningsOfTranslations({&placed, 1}))
      context_.warn(std::move(warning));
    return edits.setFile(placed.name, placed.bytes);
  }
  try {
    return edits.setFile(std::string(storage::kAssetFolder) + "/" + placeOfAsset(context_.art, file),
                         file.bytes);
  } catch (const platform::MediaError& error) {
    throw EditError(describe(content::Problem{content::kWholeFile, error.what()}, file.name));
  }
}

void PackTransfers::chooseFile() {
  if (!context_.transfers.downloads) {
    platform::page::pickFile();
    return;
  }
  pack_.afterEdits([this] {
    std::vector<storage::Path> paths =
        outsideFilesIn(context_.stores.home, *context_.transfers.downloads, storage::OutsideFiles::ForAPack);
    for (const storage::Path& own : context_.levels.neighboursOf(context_.levels.folder() / "any"))
      paths.push_back(own);
    files_ = game::FileList(std::move(paths));
    offerFiles();
  });
}

void PackTransfers::offerFiles() {
  ui::Widgets rows = files_.rows(
      [this](const storage::Path& path) { context_.transfers.post(platform::FileDropEvent{path}); },
      [this] { offerFiles(); });
  rows.push_back(ui::row("cancel", tr("Cancel"), {}));
  dialog_.ask(
      tr("Add a file"),
      files_.empty()
          ? tr("Put a level, a picture or a sound in your Downloads folder, or drop it on this window.")
          : tr("These are in your Downloads folder, or among your levels. You can also drop a file on this "
               "window."),
      std::move(rows));
}

void PackTransfers::sendBuiltInArt() {
  context_.toasts.add(tr("Painting the pictures…"));
  game::sendFile(context_, "echoes-art.zip", storage::zipOfBuiltInSprites);
}

void PackTransfers::askToSend() {
  pack_.afterEdits([this] {
    const content::Pack& pack = pack_.pack();
    if (const std::vector<content::PackFault> faults = faultsOfSharing(pack); !faults.empty()) {
      pack_.choose(storage::pathFromUtf8(faults.front().path));
      const content::PackLevel* level = pack_.chosenLevel();
      throw EditError(
          tr("It cannot be shared: {reason}.",
             {{"reason", describe(faults.front().problem,
                                  level != nullptr && level->file ? level->file->name : pack.cover.title)}}));
    }
    const auto unsure = std::ranges::count_if(pack.levels, [this](const content::PackLevel& level) {
      return audit_.faultsOf(level) != analysis::Findings{};
    });
    if (unsure == 0) {
      send();
      return;
    }
    dialog_.ask(
        tr("Save as a zip"),
        trn("Every level can be won, but {count} has not passed the audit.",
            "Every level can be won, but {count} have not passed the audit.", unsure),
        {ui::row("anyway", tr("Save it anyway"), [this] { send(); }), ui::row("cancel", tr("Cancel"), {})});
  });
}

void PackTransfers::send() {
  // Each zip is a later version than the last, so that a player is told which is which.
  pack_.raiseVersion();
  pack_.afterEdits([this] {
    if (const std::optional<std::string> refusal = game::sendPack(context_, pack_.folder()))
      throw EditError(tr("It cannot be shared: {reason}.", {{"reason", *refusal}}));
  });
}

}  // namespace echoes::editor
