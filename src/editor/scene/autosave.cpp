#include "editor/scene/autosave.hpp"

#include <fmt/core.h>

#include "content/level/act.hpp"
#include "content/text.hpp"
#include "editor/scene/actions.hpp"
#include "editor/scene/pages.hpp"
#include "editor/scene/questions.hpp"
#include "game/campaign_order.hpp"

namespace echoes::editor {

void Autosave::arrive() {
  Desk& desk = *desk_;
  desk.context.machine.showPointer(true);
  if (desk.file.recover()) askAboutRecovery(desk);

  storage::FileSystem& files = desk.context.profile.files();
  const storage::Path folder = desk.file.path().parent_path();
  const storage::Path act = folder / content::kActFileName;
  const std::string text = files.stamp(act).exists() ? files.read(act, content::kMaxFileBytes) : "";
  desk.actTheme = content::parseAct(text, storage::utf8Of(folder.filename())).theme;
}

void Autosave::comeBack(const game::TryOutEnd* end) {
  Desk& desk = *desk_;
  desk.context.machine.showPointer(true);
  if (std::exchange(desk.playingGuest, false) || end == nullptr) return;
  desk.camera.reveal(Area::of(desk.bench.grid()).nearest(end->cell));
  if (!end->clear) return;
  desk.clear = end->clear;
  clearedMap_ = desk.bench.grid();
  desk.turnTo(Page::Solver);
  desk.context.toasts.add(fmt::format("Cleared. {} keeps it as the solution.", keysOf(Command::Keep)));
}

void Autosave::step(bool dragging) {
  constexpr int kStepsBetweenLooks = 6;
  constexpr int kStepsBetweenSafeguards = 30;
  Desk& desk = *desk_;
  if (dragging) return;
  if (desk.time % kStepsBetweenSafeguards == 0 &&
      (safeguardedRevision_ != desk.document.revision() || desk.file.lostSafeguard())) {
    safeguardedRevision_ = desk.document.revision();
    desk.file.safeguard();
  }
  if (desk.time % kStepsBetweenLooks != 0 || desk.dialog || desk.typing) return;
  const OpenLevel::Outside change = desk.file.lookOutside();
  if (change == OpenLevel::Outside::Clash) askAboutClash(desk);
  if (change == OpenLevel::Outside::Reloaded) {
    desk.context.toasts.dismissWarnings();
    desk.context.toasts.add("Level reloaded");
  }
}

void Autosave::settle() {
  Desk& desk = *desk_;
  // The recovery file must not miss an edit made just before a try-out, in which no step comes here.
  if (desk.request && std::holds_alternative<game::ToTryOut>(*desk.request)) desk.file.safeguard();
  // A tuned solution must not change the document under a question about it.
  if (!desk.dialog) {
    const int before = desk.document.revision();
    desk.background.update();
    if (desk.document.revision() != before)
      desk.context.toasts.add("The solution is tuned, and ready to save");
  }
  if (!desk.report()) desk.finding.reset();
  const bool edited = std::exchange(revision_, desk.document.revision()) != desk.document.revision();
  if (edited && desk.document.level().grid != clearedMap_) desk.clear.reset();

  platform::Machine& machine = desk.context.machine;
  // It is on before a field is clicked, or a quick hand would lose its first letters.
  machine.setTextInput(desk.page == Page::Details);
  machine.setTitle(fmt::format("{}{} - {}", desk.file.unsaved() ? "*" : "",
                               storage::utf8Of(desk.file.path().filename()), headlineOf(desk)));
  desk.context.mixer.setMusic(sound::musicOf(themeOf(desk)));
}

}  // namespace echoes::editor
