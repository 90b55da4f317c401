#include "cli/commands.hpp"
#include "cli/input_files.hpp"
#include "content/level/campaign.hpp"
#include "editor/document/document_file.hpp"
#include "editor/editor_scene.hpp"
#include "game/main_loop.hpp"
#include "storage/files/disk.hpp"

namespace echoes::cli {
namespace {

ExitStatus editLevel(const Arguments& arguments) {
  game::ToEditor editor;
  if (const std::optional<std::string> name = arguments.text("FILE")) {
    if (name->empty() || *name == "-") throw BadInput("edit needs the name of a file, such as mine.toml");
    if (!isExistingFile(*name) && content::loadCampaign().find(*name) != nullptr) {
      throw BadInput("that is a built-in level, and edit needs a file. To make a copy of it: echoes share " +
                     *name + " | echoes share - -o mine.toml");
    }
    // What the editor cannot open is refused before there is a window.
    try {
      editor::DocumentFile::check(levelStore(), storage::pathFromUtf8(*name));
    } catch (const editor::EditError& error) {
      throw BadFile(error.what());
    }
    editor.file = storage::absolutePath(storage::pathFromUtf8(*name));
  }
  game::GameSetup launch;
  launch.first = editor;
  if (editor.file.empty() && storage::RecoveryStore(storage::disk(), storage::playerFolder()).hasWork())
    launch.first = game::ToLevelSelect{game::ToLevelSelect::kRecoveredWork, game::SelectPurpose::Edit};
  launch.listeners.warning = tellLines;
  game::run(std::move(launch), editor::makeEditorScene);
  return ExitStatus::Yes;
}

}  // namespace

Command editCommand() {
  return {
      .name = "edit",
      .summary = "Draw a level, with the solver at your side",
      .options = {{"FILE", ValueKind::InputFile, "A level file, which need not exist yet"}},
      .examples = {{"echoes edit mine.toml", "Open a level, or start one"},
                   {"echoes edit", "Start a new level, or take up unsaved work"}},
      .run = editLevel,
  };
}

}  // namespace echoes::cli
