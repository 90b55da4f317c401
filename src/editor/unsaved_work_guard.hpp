#pragma once

#include <functional>
#include <string>

#include "editor/dialog_slot.hpp"
#include "editor/document/document_file.hpp"
#include "game/context.hpp"
#include "game/scene_request.hpp"

namespace echoes::editor {

/// The level's file while it is open, and the questions that stand between a maker and lost work. Every way
/// out of the editor passes through it. Any call may throw `EditError` or `storage::FileError`.
class UnsavedWorkGuard {
 public:
  using Go = std::function<void(game::Request)>;
  /// Gives the document's text as it would be with the stroke that is being drawn and the words that are
  /// being typed. It never throws.
  using WorkInHand = std::function<std::string()>;
  /// Where to go once a save is done, if anywhere.
  using Next = std::optional<game::Request>;

  /// The context and the slot must outlive it.
  UnsavedWorkGuard(game::Context& context, DocumentFile file, DialogSlot& dialog, Go go,
                   WorkInHand workInHand)
      : context_(context),
        file_(std::move(file)),
        dialog_(dialog),
        go_(std::move(go)),
        workInHand_(std::move(workInHand)) {
    readSetting();
  }

  [[nodiscard]] Document& document() { return file_.document(); }
  [[nodiscard]] const Document& document() const { return file_.document(); }
  [[nodiscard]] const storage::Path& path() const { return file_.path(); }
  [[nodiscard]] std::string name() const { return file_.fileName(); }
  [[nodiscard]] bool unsaved() const { return file_.unsaved(); }
  /// The level's own, or else its act's.
  [[nodiscard]] base::Theme theme() const {
    return document().level().theme.value_or(setting_.theme.value_or(base::kDefaultTheme));
  }
  [[nodiscard]] const storage::PackLook& look() const { return setting_.look; }

  /// Offers the work that a crash left: see `offerRecoveredWork`.
  void begin(const storage::Path& recoveryFile);
  /// Tells how the writes are getting on and, if it `mayReload`, takes in other programs' changes.
  void step(bool mayReload);
  /// Brings the recovery file up to date.
  void safeguard();
  /// If the file has been changed outside or is read-only, it asks instead.
  void save(const Next& next = {}, storage::IfReadOnly ifReadOnly = storage::IfReadOnly::Refuse);
  /// Asks for a name.
  void saveAs(const Next& next = {});
  /// It waits for a save that is under way. With unsaved work, it asks first.
  void leaveFor(const game::Request& next);
  void tryOut(game::ToTryOut request);
  /// If not, it goes on as `leaveFor` does.
  [[nodiscard]] bool agreesToClose();
  /// Call before an edit that a bare map cannot hold. If false, it has offered to go on in a TOML file.
  [[nodiscard]] bool holdsDetails();

 private:
  void followSave();
  void saveTo(const storage::Path& target, const Next& next);
  void readSetting();
  [[nodiscard]] ui::Widget loadTheirs();
  [[nodiscard]] ui::Widget saveElsewhere(const Next& next);
  void leave(const game::Request& next);

  game::Context& context_;
  DocumentFile file_;
  DialogSlot& dialog_;
  Go go_;
  WorkInHand workInHand_;
  Next afterSave_;
  storage::LevelStore::Setting setting_;
  /// The maker has already answered for any unsaved work.
  bool leaving_ = false;
};

}  // namespace echoes::editor
