#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>

#include "cli/chosen_language.hpp"
#include "cli/commands.hpp"
#include "cli/headless_playback.hpp"
#include "cli/input_files.hpp"
#include "content/language/pack_words.hpp"
#include "content/level/hint_lists.hpp"
#include "gfx/hud/caption.hpp"
#include "gfx/hud/hud.hpp"
#include "gfx/view/coordinates.hpp"
#include "storage/assets/png_image.hpp"

namespace echoes::cli {
namespace {

constexpr std::int64_t kMostShotPixels = std::int64_t{8192} * 8192;

/// For about this long, play shows the level's name and its first hint.
constexpr world::Steps kOpeningSteps = 7 * world::kStepsPerSecond;

void playToStep(HeadlessPlayback& playback, std::optional<int> wanted) {
  while (playback.steps() != wanted && playback.playScript()) {
  }
  if (playback.steps() >= wanted.value_or(0)) return;
  if (playback.steps() > 0)
    tell(fmt::format("The script ends at step {}; no keys are held after it.", playback.steps()));
  while (playback.steps() < *wanted) playback.advance();
}

/// It is drawn and packed a band at a time: whole, the layers of the largest map would take 1.7 GB.
std::string pngOfWholeMap(const gfx::WorldView& view, gfx::Rect map, int scale) {
  constexpr int kPixelsInABand = 2048 * 1024;
  gfx::Canvas canvas(map.width, std::min(kPixelsInABand / map.width, map.height));
  const int bandHeight = canvas.bounds().height;
  gfx::Image band;
  gfx::Image row;
  return platform::encodePng({map.width * scale, map.height * scale}, [&](int y) {
    if (y % (bandHeight * scale) == 0) {
      view.drawWhole(canvas, y / scale);
      band = canvas.read();
    }
    if (y % scale == 0) row = band.cropped({0, y / scale % bandHeight, map.width, 1}).enlarged(scale);
    return reinterpret_cast<const std::uint8_t*>(row.pixels().data());
  });
}

std::string pngOfScreen(const Arguments& arguments, HeadlessPlayback& playback, const gfx::Art& art,
                        const content::LevelFile& file, const content::Room& room, int scale) {
  const storage::TextSource source{lookOfLevel(*arguments.text("LEVEL")).pack,
                                   content::contextOfLevel(file.id)};
  PictureLanguage language(arguments);
  gfx::Canvas canvas;
  playback.draw(canvas);
  if (playback.steps() < kOpeningSteps) {
    gfx::drawLevelName(canvas, art, language.translate(source, file.name), 1, canvas.bounds());
    const content::HintList list = hintListOf(file, std::max(room.number, 1));
    if (freeHintsIn(file, list) > 0)
      gfx::drawCaption(canvas, art, withDefaultKeys(language.translate(source, hintsIn(file, list).front())));
  }
  return storage::pngOf(canvas.read().enlarged(scale));
}

ExitStatus takeShot(const Arguments& arguments) {
  refusePictureWithJson(arguments);
  static_cast<void>(chosenLanguage(arguments));
  const content::LevelFile file = resolveLevel(*arguments.text("LEVEL"));
  const content::Room room = roomOfScript(arguments, file);
  const int scale = arguments.integer("--scale").value_or(1);
  const bool whole = arguments.has("--whole");
  const gfx::Rect size = whole ? gfx::rectOf(file.grid) : gfx::kScreen;
  if (std::int64_t{size.width} * size.height * scale * scale > kMostShotPixels) {
    throw BadInput(
        fmt::format("{} x {} pixels is more than the limit of 8192 x 8192 in all: use a smaller --scale",
                    size.width * scale, size.height * scale));
  }

  const gfx::Art art = playersArt(lookOfLevel(*arguments.text("LEVEL")));
  const bool scripted = arguments.has("--script");
  HeadlessPlayback playback(
      art, file,
      {.start = {room.start}, .script = chosenScript(arguments, room.solution.value_or(content::Script{}))},
      {.highContrast = arguments.has("--high-contrast")});
  playToStep(playback, scripted ? arguments.integer("--step") : arguments.integer("--step").value_or(0));

  writeOutput(*arguments.text("--output"), whole ? pngOfWholeMap(playback.view(), size, scale)
                                                 : pngOfScreen(arguments, playback, art, file, room, scale));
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
                  languageOption(),
                  outputOption("The PNG to write", Occurs::Required),
                  jsonOption()},
      .examples = {{"echoes shot first-echo --step 240 --scale 2 -o shot.png",
                    "Four seconds into a level's solution"},
                   {"echoes shot mine.toml --whole -o map.png", "All of a level of your own"}},
      .run = takeShot,
  };
}

}  // namespace echoes::cli
