#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "cli/bench/game_bench.hpp"
#include "cli/headless_playback.hpp"
#include "content/level/campaign.hpp"
#include "content/level/map.hpp"
#include "gfx/hud/caption.hpp"
#include "gfx/hud/hud.hpp"

namespace echoes::cli {
namespace {

/// In milliseconds.
using FrameTimes = std::vector<double>;

double percentileOf(FrameTimes times, int percent) {
  const auto at = times.begin() + (std::ssize(times) - 1) * percent / 100;
  std::ranges::nth_element(times, at);
  return *at;
}

double meanOf(const FrameTimes& times) {
  return std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
}

/// All that play draws, with a hint showing.
void drawBenchFrame(HeadlessPlayback& playback, const gfx::Art& art, gfx::Canvas& canvas) {
  playback.draw(canvas);
  gfx::drawCaption(canvas, art, "What you did a moment ago can still carry you.");
  // Nothing may be left in the renderer's queue.
  canvas.present({0, 0, 1, 1});
}

struct FrameBench {
  double secondsToEnter = 0;
  FrameTimes frames;
};

/// Draws every `stride`th step of the level's solution.
FrameBench timeFramesOf(const gfx::Art& art, gfx::Canvas& canvas, const content::LevelFile& file,
                        int stride) {
  const analysis::Stopwatch entering;
  HeadlessPlayback playback(
      art, file,
      {.start = {world::Level(file.grid).start()}, .script = file.solution.value_or(content::Script{})});
  drawBenchFrame(playback, art, canvas);
  FrameBench times{entering.seconds(), {}};
  for (bool playing = true; playing;) {
    const analysis::Stopwatch frame;
    for (int step = 0; step < stride && playing; ++step) playing = playback.playScript();
    drawBenchFrame(playback, art, canvas);
    times.frames.push_back(frame.seconds() * 1000);
  }
  return times;
}

/// One room, side by side and stacked, with a run through its middle.
content::LevelFile repeatedRoom(int columns, int rows) {
  const world::TileGrid room = content::parseTiles(R"(
    ##############################
    ########.........#####.....###
    #####..............###......##
    ##..................##.......#
    #...................A........#
    #...................A.a......#
    #...t...........%%%###########
    ######==............##########
    ####.................#########
    ###............===...##...####
    ..............................
    ...t.....................t....
    ..............................
    ..............M...............
    ##############################
    ##############################
    ##############################)")
                                   .value.value();
  content::LevelFile file{.grid = world::TileGrid(columns, rows)};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      file.grid.set({column, row}, room.at({column % room.columns(), row % room.rows()}));
    }
  }
  file.grid.set({1, rows / 2 / room.rows() * room.rows() + 13}, world::Tile::Start);
  // On the large map it runs on into stone that it has never seen; on the small one it turns at each wall.
  for (int leg = 0; leg < 4; ++leg) {
    const std::string way = leg % 2 == 1 && columns == room.columns() ? "left" : "right";
    const auto lines =
        content::parseScript(fmt::format("press cast\nhold {} for 240", way)).value.value().lines;
    if (!file.solution) file.solution.emplace();
    file.solution->lines.insert(file.solution->lines.end(), lines.begin(), lines.end());
  }
  return file;
}

/// A beam in every row, through mist. The player and two echoes, all lit, throw shadows and melt ice in it.
content::LevelFile roomOfMistIceAndBeams() {
  return {.grid = content::parseTiles(R"(
    >::::::::::::::::::::::::::III
    III::::::::::::::::::::::::::<
    >::::::::::::::::::::::::::::<
    >::::::::::::::::::::::::::III
    III::::::::::::::::::::::::::<
    >::::::::::::::::::::::::::::<
    >::::::::::::::::::::::::::III
    III::::::::::::::::::::::::::<
    >::::::::::::::::::::::::::::<
    >::::::::::::::::::::::::::III
    III::::::::::::::::::::::::::<
    >::::::::::::::::::::::::::::<
    >::::::::::::::::::::::::::::<
    IIIIIIIIIIIIIIIIIIIIIIIIIIIIII
    >::::::::::::::::::::::::::::<
    >:P..f...I...f...I...f...I..:<
    ##############################)")
                      .value.value(),
          .solution = content::parseScript(R"(
    hold right for 200
    press cast
    hold left jump for 60
    hold left for 120
    press cast
    hold right jump for 30
    hold right for 170
    press cast
    hold left for 200)")
                          .value};
}

}  // namespace

void benchFrames(const analysis::MeasurementSink& sink) {
  const gfx::Art art;
  gfx::Canvas canvas;
  const content::Pack campaign = content::loadCampaign();
  analysis::Measurement entering{"entering a level, at worst", 0, "s"};
  const content::LevelFile* busiest = nullptr;
  double busiestMean = 0;
  for (const content::PackLevel& level : campaign.levels) {
    const FrameBench sample = timeFramesOf(art, canvas, level.file.value(), world::kStepsPerSecond);
    if (sample.secondsToEnter > entering.value)
      entering = {entering.name, sample.secondsToEnter, entering.unit, level.id};
    // The mean counts the stone that scrolling bakes, which is what makes the slowest frames.
    if (const double mean = meanOf(sample.frames); mean > busiestMean) {
      busiestMean = mean;
      busiest = &*level.file;
    }
  }
  if (busiest == nullptr) return;
  sink(entering);
  const FrameTimes frames = timeFramesOf(art, canvas, *busiest, 1).frames;
  sink({"frame of the busiest level, 99th percentile", percentileOf(frames, 99), "ms",
        fmt::format("{}, {} frames, median {:.2f}", busiest->id, frames.size(), percentileOf(frames, 50))});

  const FrameTimes crowded = timeFramesOf(art, canvas, roomOfMistIceAndBeams(), 1).frames;
  sink({"frame of mist, ice and beams, 99th percentile", percentileOf(crowded, 99), "ms",
        fmt::format("{} frames, median {:.2f}", crowded.size(), percentileOf(crowded, 50))});

  const double small = meanOf(timeFramesOf(art, canvas, repeatedRoom(30, 17), 1).frames);
  constexpr int kSide = world::TileGrid::kMaxSide;
  const double large = meanOf(timeFramesOf(art, canvas, repeatedRoom(kSide, kSide), 1).frames);
  sink({"frame on 512 x 512, against one screen", large / small, "times",
        fmt::format("{:.2f} ms and {:.2f}", large, small)});
}

}  // namespace echoes::cli
