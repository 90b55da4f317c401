#pragma once

#include "storage/level_recognition.hpp"
#include "storage/level_records.hpp"
#include "storage/stores.hpp"
#include "support/levels.hpp"

namespace echoes::storage {

/// A hall with a waystone and the goal on one side of the start. Halls of one `side` are cleared
/// by the same keys, so that only the save's own care keeps their records apart.
struct Hall {
  /// Drawn out of reach, to give each hall a map of its own.
  int number = 0;
  world::Key side = world::Key::Right;
  bool torch = false;
  std::string identity;

  [[nodiscard]] std::string text() const {
    std::string mark;
    for (int bit = 0; bit < 11; ++bit) mark += (number >> bit) % 2 == 1 ? '=' : '.';
    const std::string floor = side == world::Key::Right ? ".....P..W.G" : "G.W..P.....";
    return (identity.empty() ? "" : "identity = '" + identity + "'\n") + "map = '''\n" + mark +
           "\n###########\n" + (torch ? "t" : ".") + "..........\n" + floor + "\n###########\n'''\n";
  }
  [[nodiscard]] content::LevelFile file() const {
    return support::valueOf(content::parseLevel(text(), "hall.toml"));
  }

  /// Waits, casts, and walks until `event`.
  [[nodiscard]] world::Attempt walk(world::Steps wait, int casts, world::EventKind event) const {
    world::Attempt attempt(std::make_shared<const world::Level>(file().grid));
    while (attempt.steps() < wait) {
      const bool casting = attempt.world().casts < casts && attempt.steps() % 2 == 1;
      attempt.step(casting ? world::Keys{world::Key::Cast} : world::Keys{});
    }
    while (!attempt.step({side}).has(event)) {
    }
    return attempt;
  }
};

/// The stores of one running copy of the game, used as its scenes use them.
struct RunningCopy : Stores {
  using Stores::Stores;

  [[nodiscard]] LevelRecords recordsOf(const content::LevelFile& file, const Path& path) {
    const std::array<LevelAt, 1> one{{{&file, path}}};
    return {progress, recognise(one, levels, progress).front(), file.grid};
  }
  [[nodiscard]] LevelRecords recordsOf(const Path& path) {
    return recordsOf(support::valueOf(content::parseLevel(levels.read(path), utf8Of(path))), path);
  }

  static content::Record clear(LevelRecords records, const Hall& hall, world::Steps wait, int casts = 0) {
    const content::Replay replay =
        replayOfAttempt(hall.file(), hall.walk(wait, casts, world::EventKind::Clear));
    const content::Clear clear = clearOf(replay).value();
    records.clear(clear, replay);
    records.giveUpWaystone();
    return clear.record;
  }
  static world::Steps light(LevelRecords records, const Hall& hall, world::Steps wait) {
    const world::Attempt attempt = hall.walk(wait, 0, world::EventKind::Waystone);
    records.reachWaystone({attempt.world().checkpoint, attempt.world().clock, {}, content::runOf(attempt)});
    return attempt.world().clock;
  }

  /// As `WriteQueue::flush`, with time for a slow browser to answer.
  bool flush() {
    for (int tries = 0; tries < 40; ++tries) {
      if (writes.flush()) return true;
    }
    return false;
  }

  /// Lets enough frames pass to try every write again, and to see what other copies have written.
  bool settle() {
    for (int frame = 0; frame < 20; ++frame) {
      writes.flush();
      progress.update();
    }
    flush();
    return progress.saved();
  }
};

}  // namespace echoes::storage
