#pragma once

#include <gtest/gtest.h>

#include <string>

#include "editor/command_table.hpp"
#include "editor/editor_scene.hpp"
#include "support/harness.hpp"

namespace echoes::editor {

/// The editor with no window and no thread. Each frame runs the analysis to its end.
class Editing : public testing::Test, public support::Harness {
 protected:
  static constexpr const char* kFile = "/maps/a.toml";
  static constexpr const char* kLevel =
      "name = 'A' # mine\nmap = '''\n.....\n.....\nP...G\n#####\n#####\n'''\n";

  Editing() {
    makeEditor = [](game::Context& context, const game::ToEditor& request) {
      return makeEditorScene(context, request,
                             {base::Scheduler::Mode::BetweenFrames, std::chrono::hours(1), 300'000});
    };
  }

  void open(std::string text = kLevel, const storage::Path& path = kFile) {
    files.put(path, std::move(text));
    launch(game::ToEditor{path});
  }
  void ask(EditorCommand command) {
    const Shortcut shortcut = infoOf(command).shortcut;
    send(platform::KeyEvent{shortcut.key, true, false, shortcut.modifiers, shortcut.symbol});
    release(shortcut.key);
    settle();
  }
  std::string saved() {
    ask(EditorCommand::Save);
    return files.at(kFile);
  }
  /// Just left of the middle of the pane, where the middle of a map is.
  [[nodiscard]] gfx::Pixel middleTile() const {
    const gfx::Rect pane = widget("map").box;
    return {pane.x + pane.width / 2 - 2, pane.y + pane.height / 2};
  }
};

}  // namespace echoes::editor
