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

  /// The context and the slot must outlive it.
  UnsavedWorkGuard(game::Context& context, DocumentFile file, DialogSlot& dialog, Go go)
      : context_(context), file_(std::move(file)), dialog_(dialog), go_(std::move(go)) {}

  [[nodiscard]] Document& document() { return file_.document(); }
  [[nodiscard]] const Document& document() const { return file_.document(); }
  [[nodiscard]] const storage::Path& path() const { return file_.path(); }
  [[nodiscard]] std::string name() const { return file_.fileName(); }
  [[nodiscard]] bool unsaved() const { return file_.unsaved(); }
  /// The level's own, or else its act's.
  [[nodiscard]] base::Theme theme() const { return document().level().theme.value_or(actTheme_); }

  /// Offers the work that a crash left, and reads the act's theme.
  void begin();
  /// Keeps the recovery file up to date and, if it `mayReload`, takes in other programs' changes.
  void step(bool mayReload);
  /// If the file has been changed outside, it asks first. False unless it has saved.
  bool save();
  /// With unsaved work, it asks first.
  void leaveFor(const game::Request& next);
  void tryOut(game::ToTryOut request);
  /// If not, it has asked about unsaved work.
  [[nodiscard]] bool agreesToClose();
  /// Call before an edit that a bare map cannot hold. If false, it has offered to go on in a TOML file.
  [[nodiscard]] bool holdsDetails();

 private:
  [[nodiscard]] ui::Widget loadTheirs();
  void leave(const game::Request& next);

  game::Context& context_;
  DocumentFile file_;
  DialogSlot& dialog_;
  Go go_;
  base::Theme actTheme_ = base::kDefaultTheme;
  /// The maker has already answered for any unsaved work.
  bool leaving_ = false;
};

}  // namespace echoes::editor
