#include "editor/recovery_offer.hpp"

namespace echoes::editor {
namespace {

/// How the work stands to the file that it is about to be opened in.
std::string storyOf(const storage::UnsavedWork& work, const DocumentFile& file) {
  const std::string name = file.fileName();
  if (file.namesItself()) return tr("A level that you did not save is back.");
  if (file.onDisk() && !work.level.empty() && work.level.filename() != file.path().filename()) {
    return tr("Your unsaved changes to {old} are back, in {file}.",
              {{"old", storage::utf8Of(work.level.filename())}, {"file", name}});
  }
  if (file.onDisk() == work.origin) return tr("Your unsaved changes to {file} are back.", {{"file", name}});
  return tr(file.onDisk()
                ? msg("Your unsaved changes to {file} are back. The file has changed since.")
                : msg("Your unsaved changes to {file} are back. The file is gone, or cannot be opened."),
            {{"file", name}});
}

/// False if there is nothing to ask.
bool offerWork(DocumentFile& file, DialogSlot& dialog, std::shared_ptr<storage::RecoveryClaim> claim,
               const storage::UnsavedWork& work) {
  const std::string story = storyOf(work, file);
  const std::optional<storage::Fingerprint> onDisk = file.onDisk();
  if (!file.recover(std::move(claim), work)) return false;
  const auto discard = [&file, onDisk] { file.undoRecovery(onDisk); };
  const auto later = [&file, discard] {
    file.recoveryCopy().setAside();
    discard();
  };
  dialog.ask(tr("Work recovered"), story,
             {ui::row("keep", tr("Keep this work"), {}, tr("It is not in a file until you save.")),
              ui::row("later", tr("Decide later"), later, tr("It waits in the list of your levels.")),
              ui::row("discard", onDisk ? tr("Go back to the saved file") : tr("Start afresh"), discard,
                      tr("The work is thrown away. Until you leave, Redo brings it back."))});
  return true;
}

void tellOfFault(game::Context& context, DialogSlot& dialog,
                 const std::shared_ptr<storage::RecoveryClaim>& claim, const std::string& fault) {
  dialog.ask(tr("Work not recovered"), fault,
             {ui::row("keep", tr("Keep that file"), {}, tr("A text editor may rescue some of the work.")),
              ui::row(
                  "delete", tr("Delete it"), [&context, claim] { postRemoval(context.writes, claim); },
                  tr("No level's own file is touched."))});
}

}  // namespace

void offerRecoveredWork(game::Context& context, DocumentFile& file, DialogSlot& dialog,
                        const storage::Path& chosen) {
  std::vector<storage::RecoveredWork> waiting;
  if (!chosen.empty()) {
    waiting.push_back({chosen});
  } else if (!file.namesItself()) {
    waiting = context.recovery.listFor(file.path());
  }
  for (const storage::RecoveredWork& each : waiting) {
    const auto claim = context.recovery.claim(each.file);
    if (!claim) {
      context.warn(tr("Another editor has taken up the recovered work."));
      continue;
    }
    // Until it was claimed, another editor could change it.
    const storage::RecoveredWork found = context.recovery.read(each.file);
    if (!found.work) {
      tellOfFault(context, dialog, claim, found.fault);
    } else if (!offerWork(file, dialog, claim, *found.work)) {
      continue;
    }
    if (&each != &waiting.back())
      context.toasts.add(tr("More recovered work waits in the list of your levels."));
    return;
  }
}

}  // namespace echoes::editor
