#include "editor/unsaved_work_guard.hpp"

#include "editor/recovery_offer.hpp"

namespace echoes::editor {

using storage::Path;
using storage::utf8Of;
using ui::row;

void UnsavedWorkGuard::begin(const Path& recoveryFile) {
  offerRecoveredWork(context_, file_, dialog_, recoveryFile);
}

void UnsavedWorkGuard::step(bool mayReload) {
  if (const auto failure = file_.recoveryCopy().takeFailure()) {
    context_.warn(tr("Your work would not outlive a crash. The editor keeps trying to store it.\n{reason}",
                     {{"reason", failure->what()}}));
  }
  if (!dialog_.form()) followSave();
  if (!mayReload || dialog_.form() != nullptr || leaving_) return;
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

void UnsavedWorkGuard::safeguard() {
  if (!leaving_) file_.safeguard(workInHand_());
}

void UnsavedWorkGuard::save(const Next& next, storage::IfReadOnly ifReadOnly) {
  afterSave_ = next;
  file_.save(ifReadOnly);
  followSave();
  safeguard();
}

void UnsavedWorkGuard::followSave() {
  const std::optional<SaveNews> news = file_.takeSaveNews();
  if (!news) return;
  const Next next = std::exchange(afterSave_, std::nullopt);
  if (!news->outcome) {
    context_.warn(tr("{file} is not saved. The editor keeps trying.\n{reason}",
                     {{"file", name()}, {"reason", news->failure}}));
  } else if (news->outcome == storage::SaveOutcome::Saved) {
    context_.toasts.dismissWarnings();
    context_.toasts.add(tr("Saved {file}", {{"file", news->isFirst ? storage::shownPath(path()) : name()}}));
    safeguard();
    if (next) leaveFor(*next);
  } else if (news->outcome == storage::SaveOutcome::ReadOnly) {
    const auto force = [this, next] { save(next, storage::IfReadOnly::Replace); };
    dialog_.ask(
        tr("Read-only"), tr("{file} is read-only, and has not been saved.", {{"file", name()}}),
        {saveElsewhere(next), row("force", tr("Save over it anyway"), force, tr("It stays read-only.")),
         row("cancel", tr("Cancel"), {}, tr("Nothing is saved."))});
  } else {
    const auto overwrite = [this, next] {
      file_.keepMine();
      save(next);
    };
    dialog_.ask(tr("Changed outside"), tr("Another program has changed {file}.", {{"file", name()}}),
                {row("cancel", tr("Cancel"), {}, tr("Nothing is saved.")), saveElsewhere(next),
                 row("mine", tr("Save mine over it"), overwrite, tr("The other program's change is lost.")),
                 loadTheirs()});
  }
}

void UnsavedWorkGuard::saveAs(const Next& next) {
  const std::string extension = document().isBareMap() ? ".txt" : ".toml";
  const Path own = context_.levels.unusedPath("").parent_path();
  const auto answers = [this, next, extension, own](std::string_view typed) {
    if (typed.ends_with(extension)) typed.remove_suffix(extension.size());
    const std::string file = storage::fileStemFor(typed) + extension;
    const auto into = [&](const Path& folder) {
      return [this, next, to = folder / file] { saveTo(to, next); };
    };
    ui::Widgets rows{row("beside", tr("Save as {file}", {{"file", file}}), into(path().parent_path()),
                         tr("In the same folder. You go on in the new file."))};
    if (path().parent_path() != own) {
      rows.push_back(row("own", tr("Save among your own levels"), into(own),
                         tr("In your levels folder. You go on in the new file.")));
    }
    rows.push_back(row("cancel", tr("Cancel"), {}));
    return rows;
  };
  const std::string like = file_.namesItself() ? document().level().name : utf8Of(path().stem());
  dialog_.askForText(tr("Save as"), utf8Of(context_.levels.unusedPath(like, path(), extension).stem()),
                     answers);
}

void UnsavedWorkGuard::saveTo(const Path& target, const Next& next) {
  const auto moveAndSave = [this, target, next](const std::optional<std::string>& replaced) {
    file_.moveTo(target, replaced);
    readSetting();
    save(next);
  };
  if (target == path() && !file_.namesItself()) {
    save(next);
  } else if (const std::optional<std::string> found = context_.levels.readIfThere(target)) {
    dialog_.ask(tr("Replace the file?"),
                tr("There is a file {file} already.", {{"file", utf8Of(target.filename())}}),
                {row("rename", tr("Choose another name"), [this, next] { saveAs(next); }),
                 row(
                     "replace", tr("Replace it"), [moveAndSave, found] { moveAndSave(found); },
                     tr("What it holds now is lost.")),
                 row("cancel", tr("Cancel"), {})});
  } else {
    moveAndSave(std::nullopt);
  }
}

void UnsavedWorkGuard::leaveFor(const game::Request& next) {
  if (file_.saving()) {
    afterSave_ = next;
  } else if (!unsaved() && workInHand_() == document().text()) {
    leave(next);
  } else {
    dialog_.ask(tr("Unsaved work"), tr("{file} has changes that are not saved.", {{"file", name()}}),
                {row("save", tr("Save and leave"), [this, next] { save(next); }),
                 row("discard", tr("Leave without saving"), [this, next] { leave(next); }),
                 row("cancel", tr("Keep editing"), {})});
  }
}

void UnsavedWorkGuard::tryOut(game::ToTryOut request) {
  request.returnKey = platform::Scancode::P;
  afterSave_.reset();
  go_(std::move(request));
  // No step comes here during a try-out, so the last edit would be missed.
  safeguard();
}

bool UnsavedWorkGuard::agreesToClose() {
  if (leaving_) return true;
  safeguard();
  if (!unsaved()) return true;
  // A save that is under way cannot be followed behind a dialog.
  dialog_.close();
  leaveFor(game::Quit{});
  return false;
}

bool UnsavedWorkGuard::holdsDetails() {
  if (!document().isBareMap()) return true;
  const Path toml = context_.levels.unusedPath(document().level().name, path());
  dialog_.ask(tr("Only a map"), tr("A .txt file has no room for a name, par, hints or a solution."),
              {row(
                   "convert", tr("Go on in {file}", {{"file", utf8Of(toml.filename())}}),
                   [this, toml] { saveTo(toml, {}); }, tr("The .txt file stays as it was last saved.")),
               row("cancel", tr("Cancel"), {})});
  return false;
}

void UnsavedWorkGuard::readSetting() {
  setting_ = context_.levels.settingOf(path());
  context_.useLook(setting_.look);
}

ui::Widget UnsavedWorkGuard::loadTheirs() {
  return row("theirs", tr("Load theirs"), [this] { file_.takeTheirs(); }, tr("Undo brings yours back."));
}

ui::Widget UnsavedWorkGuard::saveElsewhere(const Next& next) {
  return row("save-as", tr("Save as…"), [this, next] { saveAs(next); }, tr("This file stays as it is."));
}

void UnsavedWorkGuard::leave(const game::Request& next) {
  leaving_ = true;
  go_(next);
  file_.abandon();
}

}  // namespace echoes::editor
