#include "editor/scene/questions.hpp"

#include <fmt/core.h>

#include <functional>
#include <vector>

namespace echoes::editor {
namespace {

struct Answer {
  std::string label;
  std::string about;
  std::function<void()> act;
};

std::string fileNameOf(const Desk& desk) { return storage::utf8Of(desk.file.path().filename()); }

/// Backing out is the answer that does nothing.
void ask(Desk& desk, std::string title, std::string message, const std::vector<Answer>& answers) {
  game::MenuItems items;
  for (const Answer& answer : answers) {
    const auto choose = [&desk, act = answer.act] {
      desk.dialog.reset();
      if (act) act();
    };
    items.push_back({answer.label, game::Button{choose}, answer.about});
  }
  desk.bench.cancel();
  desk.showsKeys = false;
  desk.dialog.emplace(
      desk.context, game::Dialog::Look{std::move(title), std::move(message), 300}, [items] { return items; },
      [&desk] { desk.dialog.reset(); });
}

bool saveOrRefuse(Desk& desk) {
  try {
    return desk.file.save();
  } catch (const storage::FileError& error) {
    if (!desk.file.unsaved()) throw;
    throw EditError(fmt::format("your changes to {} are not saved. {}", fileNameOf(desk), error.what()));
  }
}

}  // namespace

bool saveOrAsk(Desk& desk) {
  const bool isNew = !desk.file.exists();
  if (!saveOrRefuse(desk)) {
    const auto overwrite = [&desk] {
      desk.file.keepMine();
      saveOrAsk(desk);
    };
    ask(desk, "Changed outside", fmt::format("Another program has changed {}.", fileNameOf(desk)),
        {{"Cancel", "Nothing is saved."},
         {"Save mine over it", "The other program's change is lost.", overwrite},
         {"Load theirs", "Undo brings yours back.", [&desk] { desk.file.takeTheirs(); }}});
    return false;
  }
  desk.context.toasts.dismissWarnings();
  desk.context.toasts.add("Saved " + (isNew ? storage::utf8Of(desk.file.path()) : fileNameOf(desk)));
  return true;
}

void leaveFor(Desk& desk, const game::Request& next) {
  const auto leave = [&desk, next] {
    desk.request = next;
    desk.file.abandon();
  };
  if (!desk.file.unsaved()) {
    leave();
    return;
  }
  const auto saveAndLeave = [&desk, leave] {
    if (saveOrAsk(desk)) leave();
  };
  ask(desk, "Unsaved work", fmt::format("{} has changes that are not saved.", fileNameOf(desk)),
      {{"Save and leave", "", saveAndLeave}, {"Leave without saving", "", leave}, {"Keep editing"}});
}

void keepOrAsk(Desk& desk, const content::Script& win) {
  const auto keep = [&desk, win] {
    desk.background.keep(win);
    desk.clear.reset();
    desk.turnTo(Page::Solver);
  };
  if (!desk.background.wouldReplaceAWin(win)) {
    keep();
    return;
  }
  ask(desk, "Replace the solution?", "The one that is kept still clears the level.",
      {{"Replace it", "Its comments go too. Undo brings it back.", keep}, {"Cancel"}});
}

void askAboutClash(Desk& desk) {
  ask(desk, "Changed outside",
      fmt::format("Another program has changed {}, and you have unsaved work.", fileNameOf(desk)),
      {{"Load theirs", "Undo brings yours back.", [&desk] { desk.file.takeTheirs(); }},
       {"Keep mine", "Your next save replaces their change.", [&desk] { desk.file.keepMine(); }}});
}

void askAboutRecovery(Desk& desk) {
  ask(desk, "Work recovered", fmt::format("Your unsaved changes to {} are back.", fileNameOf(desk)),
      {{"Keep them", "They are not in the file until you save."},
       {desk.file.exists() ? "Go back to the saved file" : "Start afresh", "Redo brings them back.",
        [&desk] { desk.document.undo(); }}});
}

bool askToBecomeToml(Desk& desk) {
  if (!desk.document.isBareMap()) return false;
  storage::FileSystem& files = desk.context.profile.files();
  const storage::Path path =
      unusedLevelPath(files, desk.file.path().parent_path(), desk.document.level().name);
  const auto convert = [&desk, &files, path] {
    storage::writeAtomically(files, path, content::printLevel(desk.document.level()));
    desk.request = game::ToEditor{path};
    desk.file.abandon();
  };
  ask(desk, "Only a map", "A .txt file has no room for a name, par, hints or a solution.",
      {{"Go on in " + storage::utf8Of(path.filename()), "The .txt file stays as it was last saved.", convert},
       {"Cancel"}});
  return true;
}

}  // namespace echoes::editor
