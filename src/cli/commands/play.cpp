#include <filesystem>
#include <memory>

#include "app/run.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "content/trace.hpp"
#include "screens/journey.hpp"

namespace echoes::cli {
namespace {

screens::ChosenLevel levelToPlay(const std::string& name, const content::Pack& campaign) {
  content::LevelFile file = resolveLevel(name);
  if (isLevelFile(name)) {
    const platform::Path path = std::filesystem::absolute(platform::pathFromUtf8(name)).lexically_normal();
    return screens::levelOfFile(std::move(file), path, platform::playerFolder());
  }
  if (const content::PackLevel* level = campaign.find(name)) {
    return screens::campaignLevel(campaign, level - campaign.levels.data());
  }
  return screens::sharedLevel(std::move(file));
}

ExitStatus playGame(const Arguments& arguments) {
  app::Launch launch;
  launch.listeners.warning = tell;
  if (const std::optional<std::string> level = arguments.text("LEVEL")) {
    launch.first = screens::ToPlay{levelToPlay(*level, launch.campaign)};
  }
  if (const std::optional<std::string> path = arguments.text("--trace")) {
    // Flushed at each step, so that another program can follow the game as it is played.
    launch.listeners.step = [trace = std::make_shared<OutputFile>(*path)](const world::World& world,
                                                                          const world::Events& events) {
      trace->write(content::traceLine(world, events));
      trace->flush();
    };
  }
  app::run(std::move(launch));
  return ExitStatus::Yes;
}

}  // namespace

Command playCommand() {
  return {
      .name = "play",
      .summary = "Play the game, or one level",
      .options = {levelOption(Occurs::Optional), traceOption()},
      .examples = {{"echoes", "Open the title screen"},
                   {"echoes play stairway", "Go straight to a level of the campaign"},
                   {"echoes play mine.toml", "Play a file, which reloads whenever it is saved"}},
      .run = playGame,
  };
}

}  // namespace echoes::cli
