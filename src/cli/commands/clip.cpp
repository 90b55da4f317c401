#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <vector>

#include "cli/chosen_language.hpp"
#include "cli/commands.hpp"
#include "cli/gif.hpp"
#include "cli/headless_playback.hpp"
#include "cli/input_files.hpp"
#include "content/replay/replay.hpp"

namespace echoes::cli {
namespace {

constexpr world::Steps kLongestClip = 5 * 60 * world::kStepsPerSecond;
/// After the last step, for its sparks to settle.
constexpr world::Steps kClipTail = 50;
/// About how many frames the palette is chosen from.
constexpr int kPaletteSamples = 40;

struct ClipSource {
  content::LevelFile level;
  content::Run run;
};

struct ClipRange {
  world::Steps from;
  world::Steps to;
};

ClipSource sourceOfReplay(const Arguments& arguments, const content::SourceFile& file) {
  if (arguments.has("--script") || arguments.has("--room"))
    throw BadInput("a replay has its own script and room: leave out --script and --room");
  content::Replay replay = valueOrRefuse(content::parseReplay(file.text), file.path);
  return {{.name = replay.levelName, .theme = replay.theme, .grid = replay.grid}, std::move(replay.run)};
}

ClipSource chosenSource(const Arguments& arguments) {
  const std::string name = *arguments.text("LEVEL");
  if (isReplayFile(name)) return sourceOfReplay(arguments, readInput(name, content::kMaxReplayBytes));
  content::LevelFile level = resolveLevel(name);
  const content::Room room = roomOfScript(arguments, level);
  return {std::move(level), {.start = {room.start}, .script = chosenScript(arguments, room.solution)}};
}

ClipRange chosenRange(const Arguments& arguments, const ClipSource& source) {
  const world::Steps end = playRun(std::make_shared<const world::Level>(source.level.grid), source.run, {},
                                   content::kMaxScriptSteps)
                               .steps() +
                           kClipTail;
  const ClipRange range{arguments.integer("--from").value_or(0), arguments.integer("--to").value_or(end)};
  if (range.from >= range.to)
    throw BadInput(fmt::format("--from must be before the clip's end, which is step {}", range.to));
  if (range.to - range.from > kLongestClip) {
    throw BadInput(fmt::format(
        "a clip is at most {} steps (5 minutes), and this is {}: choose a part with --from and --to",
        kLongestClip, range.to - range.from));
  }
  return range;
}

/// The frames of a clip, played afresh each time that they are gone through.
struct Footage {
  const gfx::Art& art;
  const ClipSource& source;
  ClipRange range;
  gfx::ViewOptions options;

  /// So many `steps` apart, or with a frame at each of these `offsets` from there.
  [[nodiscard]] GifFrames every(world::Steps steps, std::vector<world::Steps> offsets = {0}) const {
    // A GIF counts hundredths of a second. Rounding each moment, not each delay, keeps the game's pace.
    const auto hundredthsAt = [](world::Steps step) { return step * 100 / world::kStepsPerSecond; };
    return [this, steps, hundredthsAt, offsets = std::move(offsets)](const GifFrameSink& use) {
      HeadlessPlayback playback(art, source.level, source.run, options);
      gfx::Canvas canvas;
      for (world::Steps step = range.from; step < range.to; step += steps) {
        for (const world::Steps offset : offsets) {
          while (playback.steps() < step + offset) playback.advance();
          playback.draw(canvas);
          use(canvas.read(), hundredthsAt(step + steps) - hundredthsAt(step));
        }
      }
    };
  }
};

/// A long clip is judged by a few of its frames first, so that a refusal does not take minutes.
std::string gifWithinLimit(const Footage& footage, world::Steps stride, int frames, int scale) {
  constexpr int kTrialPairs = 16;
  const std::string limit =
      fmt::format("the limit is {} MiB: choose a part with --from and --to, or a smaller --scale or --fps",
                  kMostGifBytes >> 20U);
  const world::Steps length = footage.range.to - footage.range.from;
  const std::size_t pixels = std::size_t{gfx::kScreen.width} * gfx::kScreen.height * scale * scale * frames;
  if (pixels > kMostGifBytes) {
    const std::size_t expected =
        usualBytesOfFrame(footage.every(length / kTrialPairs + 1, {0, stride}), scale) * frames;
    if (expected > kMostGifBytes)
      throw BadInput(fmt::format("the GIF would take about {} MiB, and {}", expected >> 20U, limit));
  }
  try {
    return gifOf(footage.every(stride), footage.every(length / kPaletteSamples + 1), scale);
  } catch (const std::length_error&) {
    throw BadInput("the GIF is too large; " + limit);
  }
}

ExitStatus makeClip(const Arguments& arguments) {
  refusePictureWithJson(arguments);
  const ClipSource source = chosenSource(arguments);
  const ClipRange range = chosenRange(arguments, source);
  const int stride = world::kStepsPerSecond / std::stoi(arguments.text("--fps").value_or("30"));
  const gfx::Art art = playersArt(lookOfLevel(*arguments.text("LEVEL")));
  // A shake moves every pixel, which makes the file much larger.
  const gfx::ViewOptions options{.shake = false, .highContrast = arguments.has("--high-contrast")};

  const Footage footage{art, source, range, options};
  const int frames = (range.to - range.from + stride - 1) / stride;
  const std::string bytes = [&] {
    const PictureLanguage language(arguments);
    return gifWithinLimit(footage, stride, frames, arguments.integer("--scale").value_or(1));
  }();
  writeOutput(*arguments.text("--output"), bytes);

  if (arguments.has("--json")) {
    printJson({{"frames", frames}, {"from", range.from}, {"to", range.to}, {"bytes", bytes.size()}});
  } else {
    tell(fmt::format("{} frames, steps {} to {}, {} KiB", frames, range.from, range.to,
                     (bytes.size() + 1023) / 1024));
  }
  return ExitStatus::Yes;
}

}  // namespace

Command clipCommand() {
  using content::kMaxScriptSteps;
  return {
      .name = "clip",
      .summary = "Turn a solution, a script or a replay into an animated GIF",
      .options = {{"LEVEL", ValueKind::Level, "A replay, a level file, or a campaign level's id or number",
                   Occurs::Required},
                  scriptOption(),
                  roomOption(),
                  integerOption("--from", "The first step; a second has 60", 0, kMaxScriptSteps),
                  integerOption("--to", "The step to stop at; by default just after the end", 0,
                                kMaxScriptSteps),
                  {.name = "--fps",
                   .takes = ValueKind::Text,
                   .help = "Frames a second, 30 by default; fewer make a smaller file",
                   .choices = {"10", "15", "20", "30"}},
                  scaleOption(4),
                  highContrastOption(),
                  languageOption(),
                  outputOption("The GIF to write", Occurs::Required),
                  jsonOption()},
      .examples = {{"echoes clip first-echo --scale 2 -o first-echo.gif", "A campaign level's solution"},
                   {"echoes clip mine.toml --from 120 --to 480 -o trick.gif",
                    "Six seconds of your own level's"}},
      .run = makeClip,
  };
}

}  // namespace echoes::cli
