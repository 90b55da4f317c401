#include "analysis/proof/first_echo.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "analysis/proof/recording.hpp"

namespace echoes::analysis::proof {
namespace {

using base::Job;
using world::Tile;

/// What an echo can do from the time that it holds a plate of one letter.
struct Sequel {
  Traits door;
  std::shared_ptr<const EchoHelp> help;
};

/// The doors that can follow one, by any chain of the sequels whose doors are `allowed`.
Traits doorsAfter(Traits door, const std::vector<Sequel>& sequels, Traits allowed) {
  Traits after = door;
  for (std::size_t pass = 0; pass < sequels.size(); ++pass) {
    for (const Sequel& sequel : sequels) {
      if (after.hasAny(sequel.door)) after |= sequel.help->doors & allowed;
    }
  }
  return after;
}

/// The life of an echo whose first plate is that of `first`. Doors that can follow one another both ways
/// share a stage, and so do those whose plates one body can hold at once.
EchoLife lifeAfter(const Sequel& first, const std::vector<Sequel>& sequels, Stage before) {
  const Traits allowed = first.help->doors | first.door;
  std::vector<std::pair<Traits, Traits>> groups;
  for (const Sequel& sequel : sequels) {
    if (!allowed.hasAny(sequel.door)) continue;
    const Traits after = doorsAfter(sequel.door, sequels, allowed);
    auto group = std::ranges::find(groups, after, &std::pair<Traits, Traits>::first);
    if (group == groups.end()) group = groups.emplace(group, after, Traits{});
    group->second |= sequel.door;
  }
  // A door has all the doors after it that any of those has, and so the greater number.
  std::ranges::sort(groups, std::greater(), [](const auto& group) { return group.first.bits(); });
  EchoLife life{std::move(before)};
  for (const auto& [after, doors] : groups) life.push_back({first.help, doors});
  return life;
}

class FirstEcho {
 public:
  FirstEcho(const Flood& unhelped, std::optional<Cell> shrine, const Model& model)
      : unhelped_(unhelped),
        level_(unhelped.terrain().level()),
        shrine_(shrine),
        model_(model),
        stride_(strideAfter(1, level_, model)) {}

  Job<std::vector<EchoLife>> lives(const Poses& recorded) {
    Stage offPlates;
    offPlates.help = co_await helpOf(recorded);
    // With one letter there is no order to keep.
    if (!shrine_ && std::has_single_bit(offPlates.help->doors.bits()))
      co_return std::vector<EchoLife>(1, EchoLife(1, Stage{offPlates.help, kEveryDoor}));
    std::vector<Sequel> sequels;
    for (const world::Letter letter : world::kAllLetters) {
      const Traits door = infoOf(doorOf(letter)).traits;
      if (!offPlates.help->doors.hasAny(door)) continue;
      const Places pressing = co_await placesPressing(letter);
      Flood recording = unhelped_.recordingFrom(pressing);
      co_await recording.spread();
      if (shrine_ && !recording.nears(*shrine_, world::kReflection.reach)) continue;
      const Poses poses = co_await withRecorded({}, recording);
      auto help = co_await helpOf(poses);
      sequels.push_back({door, std::move(help)});
    }

    std::vector<EchoLife> lives;
    if (sequels.empty()) lives.push_back({offPlates});
    const bool reversible = std::ranges::any_of(level_.cellsOf(Tile::Hourglass), [&](Cell cell) {
      return unhelped_.nears(cell, world::kReversal.reach);
    });
    for (const Sequel& first : sequels) {
      const EchoLife life = lifeAfter(first, sequels, offPlates);
      lives.push_back(life);
      if (reversible) lives.emplace_back(life.rbegin(), life.rend());
    }
    co_return lives;
  }

 private:
  Job<std::shared_ptr<const EchoHelp>> helpOf(const Poses& recorded) {
    Poses poses = recorded;
    if (shrine_) poses = co_await withReflections({}, recorded, *shrine_, level_);
    Poses stopped = co_await withVeilStops(poses, level_, stride_);
    EchoHelp help = co_await helpFrom(std::move(stopped), unhelped_.terrain(), model_, stride_);
    co_return std::make_shared<const EchoHelp>(std::move(help));
  }

  /// Where the player records a pose that holds a plate, or one a step from it: a veil may stop the echo
  /// between two poses, and a rider is carried between them.
  Job<Places> placesPressing(world::Letter letter) {
    Places places;
    for (const Cell plate : level_.cellsOf(plateOf(letter))) {
      const Cell image{shrine_ ? 2 * shrine_->column - plate.column : plate.column, plate.row};
      places.add(grown(feetOnPlate(image), stride_.across, stride_.upOrDown));
      co_yield effortOf(places);
    }
    co_return places;
  }

  const Flood& unhelped_;
  const world::Level& level_;
  std::optional<Cell> shrine_;
  const Model& model_;
  Stride stride_;
};

}  // namespace

Job<std::vector<EchoLife>> livesOfFirstEcho(const Flood& unhelped, const Poses& recorded,
                                            std::optional<Cell> shrine, const Model& model) {
  FirstEcho echo(unhelped, shrine, model);
  co_return co_await echo.lives(recorded);
}

}  // namespace echoes::analysis::proof
