#include <fmt/core.h>

#include <nlohmann/json.hpp>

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
  content::Script script;
  world::World start;
};

struct ClipRange {
  world::Steps from;
  world::Steps to;
};

ClipSource sourceOfReplay(const Arguments& arguments, const content::SourceFile& file) {
  if (arguments.has("--script") || arguments.has("--room"))
    throw BadInput("a replay has its own script and room: leave out --script and --room");
  content::Replay replay = valueOrRefuse(content::parseReplay(file.text), file.path);
  const world::World start = replay.firstWorld();
  return {{.name = replay.levelName, .theme = replay.theme, .grid = replay.grid},
          std::move(replay.script),
          start};
}

ClipSource chosenSource(const Arguments& arguments) {
  const std::string name = *arguments.text("LEVEL");
  if (isReplayFile(name)) return sourceOfReplay(arguments, readInput(name, content::kMaxReplayBytes));
  content::LevelFile level = resolveLevel(name);
  const content::Room room = chosenRoom(arguments, level);
  return {std::move(level), chosenScript(arguments, room.solution), room.freshWorld()};
}

ClipRange chosenRange(const Arguments& arguments, const ClipSource& source) {
  const world::Steps end =
      content::runScript(world::Level(source.level.grid), source.script, source.start).steps + kClipTail;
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

ExitStatus makeClip(const Arguments& arguments) {
  refusePictureWithJson(arguments);
  const ClipSource source = chosenSource(arguments);
  const ClipRange range = chosenRange(arguments, source);
  const int stride = world::kStepsPerSecond / std::stoi(arguments.text("--fps").value_or("30"));
  const gfx::Art art = playersArt();
  // A shake moves every pixel, which makes the file much larger.
  const gfx::ViewOptions options{.shake = false, .highContrast = arguments.has("--high-contrast")};
  const std::string output = *arguments.text("--output");
  checkOutput(output);

  // A GIF counts hundredths of a second. Rounding each moment, not each delay, keeps the game's pace.
  const auto hundredthsAt = [](world::Steps step) { return step * 100 / world::kStepsPerSecond; };
  const auto framesEvery = [&](world::Steps steps) -> GifFrames {
    return [&, steps](const GifFrameSink& use) {
      HeadlessPlayback playback(art, source.level, source.script, source.start, options);
      gfx::Canvas canvas;
      for (world::Steps step = range.from; step < range.to; step += steps) {
        while (playback.steps() < step) playback.advance();
        playback.draw(canvas);
        use(canvas.read(), hundredthsAt(step + steps) - hundredthsAt(step));
      }
    };
  };
  const world::Steps length = range.to - range.from;
  const int frames = (length + stride - 1) / stride;
  const std::string bytes = gifOf(framesEvery(stride), framesEvery(length / kPaletteSamples + 1),
                                  arguments.integer("--scale").value_or(1));
  writeOutput(output, bytes);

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
                  outputOption("The GIF to write", Occurs::Required),
                  jsonOption()},
      .examples = {{"echoes clip first-echo --scale 2 -o first-echo.gif", "A campaign level's solution"},
                   {"echoes clip mine.toml --from 120 --to 480 -o trick.gif",
                    "Six seconds of your own level's"}},
      .run = makeClip,
  };
}

}  // namespace echoes::cli
