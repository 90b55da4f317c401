#include <memory>

#include "cli/chosen_language.hpp"
#include "cli/commands.hpp"
#include "cli/input_files.hpp"
#include "content/script/script_player.hpp"
#include "editor/editor_scene.hpp"
#include "game/campaign_order.hpp"
#include "game/main_loop.hpp"

namespace echoes::cli {
namespace {

game::ChosenLevel levelToPlay(const std::string& name, const content::Pack& campaign) {
  content::LevelFile file = resolveLevel(name);
  if (isLevelFile(name)) {
    const storage::Path path = storage::absolutePath(storage::pathFromUtf8(name)).lexically_normal();
    return {.file = std::move(file), .path = path, .look = lookOfLevel(name)};
  }
  if (const content::PackLevel* level = campaign.find(name)) {
    return game::campaignLevel(campaign, level - campaign.levels.data());
  }
  return {std::move(file)};
}

/// One that cannot be opened is refused before there is a window.
game::Request offerOfPack(const std::string& path) {
  const auto zip = std::make_shared<const std::string>(readZip(path));
  static_cast<void>(packInZip(*zip, path));
  return game::ToPackOffer{storage::utf8Of(storage::pathFromUtf8(path).filename()), zip};
}

ExitStatus playGame(const Arguments& arguments) {
  game::GameSetup launch;
  launch.listeners.warning = tellLines;
  launch.language = chosenLanguage(arguments);
  if (const std::optional<std::string> level = arguments.text("LEVEL")) {
    launch.first =
        isZipFile(*level) ? offerOfPack(*level) : game::ToPlay{levelToPlay(*level, launch.campaign)};
  }
  if (const std::optional<std::string> path = arguments.text("--trace")) {
    launch.listeners.step = [trace = std::make_shared<OutputStream>(*path)](const world::World& world,
                                                                            const world::Events& events) {
      trace->write(content::traceLine(world, events));
    };
  }
  game::run(std::move(launch), editor::makeEditorScene);
  return ExitStatus::Yes;
}

}  // namespace

Command playCommand() {
  return {
      .name = "play",
      .summary = "Play the game, one level, or a pack",
      .options = {levelOption(Occurs::Optional,
                              "A level file or a pack's zip, a campaign id or number, or a share code"),
                  traceOption(), languageOption("Speak this language for now, such as de or pt-BR")},
      .examples = {{"echoes", "Open the title screen"},
                   {"echoes play stairway", "Go straight to a level of the campaign"},
                   {"echoes play mine.toml", "Play a file, which reloads whenever it is saved"},
                   {"echoes play pack.zip", "Add a pack to your levels, and play it"}},
      .run = playGame,
  };
}

}  // namespace echoes::cli
