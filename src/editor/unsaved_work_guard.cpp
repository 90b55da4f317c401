#include "editor/unsaved_work_guard.hpp"

namespace echoes::editor {

using ui::row;

void UnsavedWorkGuard::begin() {
  if (file_.recover()) {
    const std::string discard = file_.exists() ? tr("Go back to the saved file") : tr("Start afresh");
    const auto undo = [this] { document().undo(); };
    dialog_.ask(tr("Work recovered"), tr("Your unsaved changes to {file} are back.", {{"file", name()}}),
                {row("keep", tr("Keep them"), {}, tr("They are not in the file until you save.")),
                 row("discard", discard, undo, tr("Redo brings them back."))});
  }
  actTheme_ = context_.levels.actTheme(path()).value_or(actTheme_);
}

void UnsavedWorkGuard::step(bool mayReload) {
  file_.safeguardStep();
  if (!mayReload) return;
  const DocumentFile::Outside change = file_.watchStep();
  if (change == DocumentFile::Outside::Clash) {
    const auto keepMine = [this] { file_.keepMine(); };
    dialog_.ask(
        tr("Changed outside"),
        tr("Another program has changed {file}, and you have unsaved work.", {{"file", name()}}),
        {loadTheirs(), row("mine", tr("Keep mine"), keepMine, tr("Your next save replaces their change."))});
  } else if (change == DocumentFile::Outside::Reloaded) {
    context_.toasts.dismissWarnings();
    context_.toasts.add(tr("Level reloaded"));
  }
}

bool UnsavedWorkGuard::save() {
  const bool isNew = !file_.exists();
  try {
    if (file_.save()) {
      context_.toasts.dismissWarnings();
      context_.toasts.add(tr("Saved {file}", {{"file", isNew ? storage::utf8Of(path()) : name()}}));
      return true;
    }
  } catch (const storage::FileError& error) {
    if (!unsaved()) throw;
    throw EditError(
        tr("Your changes to {file} are not saved. {reason}", {{"file", name()}, {"reason", error.what()}}));
  }
  const auto overwrite = [this] {
    file_.keepMine();
    save();
  };
  dialog_.ask(tr("Changed outside"), tr("Another program has changed {file}.", {{"file", name()}}),
              {row("cancel", tr("Cancel"), {}, tr("Nothing is saved.")),
               row("mine", tr("Save mine over it"), overwrite, tr("The other program's change is lost.")),
               loadTheirs()});
  return false;
}

void UnsavedWorkGuard::leaveFor(const game::Request& next) {
  if (!unsaved()) {
    leave(next);
    return;
  }
  const auto saveAndLeave = [this, next] {
    if (save()) leave(next);
  };
  dialog_.ask(tr("Unsaved work"), tr("{file} has changes that are not saved.", {{"file", name()}}),
              {row("save", tr("Save and leave"), saveAndLeave),
               row("discard", tr("Leave without saving"), [this, next] { leave(next); }),
               row("cancel", tr("Keep editing"), {})});
}

void UnsavedWorkGuard::tryOut(game::ToTryOut request) {
  request.returnKey = platform::Scancode::P;
  go_(std::move(request));
  // No step comes here during a try-out, so the last edit would be missed.
  file_.safeguard();
}

bool UnsavedWorkGuard::agreesToClose() {
  if (leaving_) return true;
  if (unsaved()) leaveFor(game::Quit{});
  file_.safeguard();
  return !unsaved();
}

bool UnsavedWorkGuard::holdsDetails() {
  if (!document().isBareMap()) return true;
  const storage::Path toml = context_.levels.unusedPath(document().level().name, path());
  const auto convert = [this, toml] {
    context_.levels.write(toml, content::printLevel(document().level()));
    leave(game::ToEditor{toml});
  };
  dialog_.ask(tr("Only a map"), tr("A .txt file has no room for a name, par, hints or a solution."),
              {row("convert", tr("Go on in {file}", {{"file", storage::utf8Of(toml.filename())}}), convert,
                   tr("The .txt file stays as it was last saved.")),
               row("cancel", tr("Cancel"), {})});
  return false;
}

ui::Widget UnsavedWorkGuard::loadTheirs() {
  return row("theirs", tr("Load theirs"), [this] { file_.takeTheirs(); }, tr("Undo brings yours back."));
}

void UnsavedWorkGuard::leave(const game::Request& next) {
  leaving_ = true;
  go_(next);
  file_.abandon();
}

}  // namespace echoes::editor
