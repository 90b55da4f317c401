#pragma once

#include <gtest/gtest.h>

#include <string>

#include "content/script/script_player.hpp"
#include "game/campaign_order.hpp"
#include "storage/level_records.hpp"
#include "support/harness.hpp"
#include "support/levels.hpp"

namespace echoes::game {

/// A walk past an ember to the goal, with one cast after a wait.
inline std::string strollNamed(std::string_view name) {
  return "name = \"" + std::string(name) + R"("
par = 1
map = '''
##################
#................#
#.P.....*......G.#
##################
'''
solution = '''
wait for 200
press cast
hold right until cleared
'''
)";
}

/// The real game, with a small campaign of the test's own: Ash, Birch, Cedar and Dogwood, then Elm.
class InTheMenus : public testing::Test, protected support::Harness {
 protected:
  using Key = platform::Scancode;
  using Pad = platform::PadButton;

  void start(Request first = ToTitle{}) { launch(std::move(first), campaign); }

  /// Taps each in turn, and settles.
  template <typename... Presses>
  void enter(Presses... presses) {
    (tap(presses), ...);
    settle();
  }
  void pasteWithKeys(std::string copied) {
    machine.copied = std::move(copied);
    send(platform::KeyEvent{.key = Key::V, .modifiers = {platform::Modifier::Control}, .symbol = 'v'});
    settle();
  }

  [[nodiscard]] static content::Replay replayOf(const content::LevelFile& level) {
    const content::RunResult run = content::runScript(world::Level(level.grid), level.solution.value());
    return {.levelId = level.id,
            .levelName = level.name,
            .grid = level.grid,
            .run = {.start = {world::Level(level.grid).start()}, .script = level.solution.value()},
            .steps = run.steps,
            .hash = hashOf(run.world)};
  }

  /// Saves a clear of a campaign level and its replays, before the game starts.
  void haveCleared(std::size_t index, bool ember = true, content::Assists assists = {}) {
    const content::LevelFile& level = campaign.levels.at(index).file.value();
    const content::Replay replay = replayOf(level);
    content::Clear clear = clearOf(replay).value();
    clear.ember = ember;
    clear.record.assists = assists;
    storage::Stores stores(files, kHome);
    storage::LevelRecords records(stores.progress, {level.id, {content::mapHashOf(level.grid)}}, level.grid);
    records.open();
    records.clear(clear, replay);
    stores.progress.change(
        [](content::Progress& progress) { progress.playSteps += 61 * world::kStepsPerSecond; });
    ASSERT_TRUE(stores.progress.saved());
  }

  /// Empty if no level is being played.
  [[nodiscard]] std::string playing() const {
    return showing<ToPlay>() ? showing<ToPlay>()->level.file.name : "";
  }

  const content::Pack campaign = content::parsePack({
      {"act-1/act.toml", R"(title = "Grove"
                            story = ["One.", "Two.", "Three.", "Four.", "Five."])"},
      {"act-1/1-ash.toml", strollNamed("Ash")},
      {"act-1/2-birch.toml", strollNamed("Birch")},
      {"act-1/3-cedar.toml", strollNamed("Cedar")},
      {"act-1/4-dogwood.toml", strollNamed("Dogwood")},
      {"act-2/act.toml", R"(title = "Marsh")"},
      {"act-2/5-elm.toml", strollNamed("Elm")},
  });
};

}  // namespace echoes::game
