#pragma once

#include "editor/dialog_slot.hpp"
#include "editor/pack/pack_audit.hpp"
#include "editor/pack/pack_document.hpp"
#include "game/context.hpp"
#include "game/files/file_list.hpp"

namespace echoes::editor {

/// The files that come into a pack while it is edited, and the zip that goes out.
class PackTransfers {
 public:
  /// All must outlive it.
  PackTransfers(game::Context& context, PackDocument& pack, const PackAudit& audit, DialogSlot& dialog)
      : context_(context), pack_(pack), audit_(audit), dialog_(dialog) {}

  /// The file that is chosen arrives as if it had been dropped.
  void chooseFile();
  /// A level, a translation, a picture or a sound.
  void add(const storage::NamedFile& file);
  void addIfThere(const storage::Path& level);
  /// It asks first only if a level has not passed the audit.
  void askToSend();
  void sendBuiltInArt();

 private:
  [[nodiscard]] PackEdit editToAdd(const PackEdits& edits, const storage::NamedFile& file) const;
  void offerFiles();
  void send();

  game::Context& context_;
  PackDocument& pack_;
  const PackAudit& audit_;
  DialogSlot& dialog_;
  game::FileList files_;
};

}  // namespace echoes::editor
