#include <fmt/core.h>

#include <cstdint>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/headless_playback.hpp"
#include "cli/input_files.hpp"
#include "gfx/hud/hud.hpp"
#include "gfx/view/coordinates.hpp"
#include "platform/input/bindings.hpp"
#include "storage/assets/png_image.hpp"

namespace echoes::cli {
namespace {

constexpr std::int64_t kMostShotPixels = std::int64_t{8192} * 8192;

/// For about this long, play shows the level's name and its first hint.
constexpr world::Steps kOpeningSteps = 7 * world::kStepsPerSecond;

std::string withDefaultKeys(std::string_view hint) {
  return base::fillBlanks(hint, {}, [](std::string_view name) -> std::optional<std::string> {
    const std::optional<platform::Action> action = platform::actionNamed(name);
    if (!action) return std::nullopt;
    return gfx::keyCap(platform::plainLabelOf(platform::Bindings().keys.of(*action).front()));
  });
}

void playToStep(HeadlessPlayback& playback, std::optional<int> wanted) {
  while (playback.steps() != wanted && playback.playScript()) {
  }
  if (playback.steps() >= wanted.value_or(0)) return;
  if (playback.steps() > 0)
    tell(fmt::format("The script ends at step {}; no keys are held after it.", playback.steps()));
  while (playback.steps() < *wanted) playback.advance();
}

ExitStatus takeShot(const Arguments& arguments) {
  refusePictureWithJson(arguments);
  const content::LevelFile file = resolveLevel(*arguments.text("LEVEL"));
  const content::Room room = chosenRoom(arguments, file);
  const int scale = arguments.integer("--scale").value_or(1);
  const bool whole = arguments.has("--whole");
  const gfx::Rect size = whole ? gfx::rectOf(file.grid) : gfx::kScreen;
  if (std::int64_t{size.width} * size.height * scale * scale > kMostShotPixels) {
    throw BadInput(fmt::format("{} x {} pixels is more than 8192 x 8192: use a smaller --scale",
                               size.width * scale, size.height * scale));
  }

  const gfx::Art art = playersArt();
  const bool scripted = arguments.has("--script");
  HeadlessPlayback playback(art, file, chosenScript(arguments, room.solution.value_or(content::Script{})),
                            room.freshWorld(), {.highContrast = arguments.has("--high-contrast")});
  playToStep(playback, scripted ? arguments.integer("--step") : arguments.integer("--step").value_or(0));

  gfx::Canvas canvas(size.width, size.height);
  if (whole) {
    playback.view().drawWhole(canvas);
  } else {
    playback.draw(canvas);
    if (playback.steps() < kOpeningSteps) {
      gfx::drawLevelName(canvas, art, file.name);
      if (!file.hints.empty()) gfx::drawCaption(canvas, art, withDefaultKeys(file.hints.front()));
    }
  }
  writeOutput(*arguments.text("--output"), storage::pngOf(canvas.read().enlarged(scale)));
  if (arguments.has("--json")) {
    printJson({{"file", *arguments.text("--output")},
               {"width", size.width * scale},
               {"height", size.height * scale},
               {"step", playback.steps()}});
  }
  return ExitStatus::Yes;
}

}  // namespace

Command shotCommand() {
  return {
      .name = "shot",
      .summary = "Save one frame of a level as a PNG, with no window",
      .options = {levelOption(),
                  scriptOption(),
                  roomOption(),
                  integerOption("--step", "After this many steps; by default 0, or the end of --script", 0,
                                content::kMaxScriptSteps),
                  {"--whole", ValueKind::Nothing, "The whole map, not just what is on screen"},
                  scaleOption(16),
                  highContrastOption(),
                  outputOption("The PNG to write", Occurs::Required),
                  jsonOption()},
      .examples = {{"echoes shot first-echo --step 240 --scale 2 -o shot.png",
                    "Four seconds into a level's solution"},
                   {"echoes shot mine.toml --whole -o map.png", "All of a level of your own"}},
      .run = takeShot,
  };
}

}  // namespace echoes::cli
