#include "content/level/room_frames.hpp"

#include <algorithm>

#include "content/script/script_player.hpp"

namespace echoes::content {
namespace {

using world::pixels;
using world::Units;

/// What must be seen before and after a place, along one side of the screen.
struct ViewMargins {
  Units before = 0;
  Units after = 0;
};

struct ViewDirection {
  Units length = 0;
  ViewMargins margins;
  /// From the feet to the middle of a view that is centred on the player.
  Units eye = 0;
};

constexpr ViewDirection kAcrossView{kViewWidth, {pixels(32), pixels(32)}};
/// The HUD is above and captions are below.
constexpr ViewDirection kDownView{kViewHeight, {pixels(48), pixels(40)}, -pixels(16)};
/// Where the room ends within the view, the camera still shows this much ahead of a player who strays.
constexpr Units kSeenAhead = 4 * world::kTileSize;
/// A map that is longer than the screen by less than this does not scroll.
constexpr Units kLeastScrolled = pixels(8);

/// The places from one to another, both included.
struct Extent {
  Units from = 0;
  Units to = 0;

  [[nodiscard]] Extent with(Units at) const { return {std::min(from, at), std::max(to, at)}; }
};

/// The framing of one room, either across or down.
class AxisFraming {
 public:
  AxisFraming(ViewDirection direction, int mapTiles, Units start)
      : direction_(direction),
        map_(mapTiles * world::kTileSize),
        start_(start),
        shown_{start, start},
        walked_{start, start} {}

  [[nodiscard]] bool hasRoomFor(Units at) const {
    const Extent needed = withMargins(shown_.with(at));
    return needed.to - needed.from <= direction_.length;
  }
  void show(Units at) { shown_ = shown_.with(at); }
  void walk(Units at) { walked_ = walked_.with(at); }

  [[nodiscard]] Extent view(std::optional<Units> middle) const {
    const Units length = direction_.length;
    const Units spare = map_ - length;
    // In whole pixels, rounded down.
    const auto from = [&](Units edge) {
      edge -= edge & (world::kUnitsPerPixel - 1);
      return Extent{edge, edge + length};
    };
    if (spare < kLeastScrolled) return from(spare / 2);
    const Extent needed = withMargins(middle ? Extent{start_, start_} : shown_);
    const Units wanted = middle.value_or((shown_.from + shown_.to) / 2 + direction_.eye) - length / 2;
    return from(std::clamp(std::clamp(wanted, needed.to - length, needed.from), 0, spare));
  }

  /// On a side where the room goes on out of view, the camera follows from the middle.
  [[nodiscard]] Extent still(Extent view) const {
    const Units middle = (view.from + view.to) / 2 - direction_.eye;
    const Extent needed = withMargins(walked_);
    const bool goesOnBefore = needed.from < view.from - world::kUnitsPerPixel;
    const bool goesOnAfter = needed.to > view.to + world::kUnitsPerPixel;
    const bool known = walked_.from != walked_.to;
    const Extent still{goesOnBefore || !known ? middle : std::min(walked_.from, view.from + kSeenAhead),
                       goesOnAfter || !known ? middle : std::max(walked_.to, view.to - kSeenAhead)};
    return still.with(start_);
  }

 private:
  [[nodiscard]] Extent withMargins(Extent extent) const {
    return {std::max(extent.from - direction_.margins.before, 0),
            std::min(extent.to + direction_.margins.after, map_)};
  }

  ViewDirection direction_;
  Units map_;
  Units start_;
  Extent shown_;
  Extent walked_;
};

class RoomFraming {
 public:
  RoomFraming(const world::TileGrid& grid, world::Cell start)
      : start_(start),
        across_(kAcrossView, grid.columns(), start.floor().x),
        down_(kDownView, grid.rows(), start.floor().y) {}

  /// `age` is the steps played in the room: an echo's older poses are of the room before.
  void watch(const world::World& world, world::Steps age) {
    across_.walk(world.player.feet.x);
    down_.walk(world.player.feet.y);
    show(world.player.feet);
    for (const world::Echo& echo : world.echoes) {
      if (echo.alive() && std::max(echo.age, echo.path.length) <= age) show(echo.pose.feet());
    }
  }

  [[nodiscard]] RoomFrame frame(std::optional<FrameOffset> offset) const {
    std::optional<Units> x;
    std::optional<Units> y;
    if (offset) {
      x = start_.corner().x + offset->right * world::kTileSize;
      y = start_.centre().y + offset->down * world::kTileSize;
    }
    const auto boxOf = [](Extent across, Extent down) {
      return world::Box{across.from, down.from, across.to, down.to};
    };
    const Extent across = across_.view(x);
    const Extent down = down_.view(y);
    return {start_, boxOf(across, down), boxOf(across_.still(across), down_.still(down))};
  }

 private:
  void show(world::Point feet) {
    if (!across_.hasRoomFor(feet.x) || !down_.hasRoomFor(feet.y)) return;
    across_.show(feet.x);
    down_.show(feet.y);
  }

  world::Cell start_;
  AxisFraming across_;
  AxisFraming down_;
};

void watchSolution(const LevelFile& file, std::span<const Room> rooms, std::span<RoomFraming> framings) {
  const world::Level level(file.grid);
  ScriptPlayer player(level, *file.solution, makeWorld(level));
  std::size_t room = 0;
  world::Steps age = 0;
  for (world::Events events; player.advance(events);) {
    framings[room].watch(player.world(), ++age);
    if (room + 1 < rooms.size() && player.world().checkpoint.cell == rooms[room + 1].start) {
      ++room;
      age = 0;
    }
  }
}

}  // namespace

std::vector<RoomFrame> framesOf(const LevelFile& file, std::span<const Room> rooms) {
  std::vector<RoomFraming> framings;
  framings.reserve(rooms.size());
  for (const Room& room : rooms) framings.emplace_back(file.grid, room.start);
  if (file.solution && !rooms.empty()) watchSolution(file, rooms, framings);
  std::vector<RoomFrame> frames;
  frames.reserve(rooms.size());
  for (const RoomFraming& framing : framings) {
    const std::size_t index = frames.size();
    frames.push_back(framing.frame(index < file.roomFrames.size() ? file.roomFrames[index] : std::nullopt));
  }
  return frames;
}

}  // namespace echoes::content
