#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>

#include "base/rng.hpp"
#include "storage/files/disk.hpp"
#include "storage/running_copy.hpp"
#include "support/fake_database.hpp"
#include "support/fake_files.hpp"
#include "support/faulty_files.hpp"

namespace echoes::storage {
namespace {

constexpr int kNoRecord = 1 << 30;
constexpr world::Steps kNoWaystone = -1;

/// A best so far. What a killed game was writing may or may not have been kept, so it lies between two.
struct Best {
  int sure = kNoRecord;
  int possible = kNoRecord;

  void add(int value, bool saved) {
    possible = std::min(possible, value);
    if (saved) sure = std::min(sure, value);
  }
  void join(Best other) { *this = {std::min(sure, other.sure), std::min(possible, other.possible)}; }
  [[nodiscard]] bool allows(int value) const { return possible <= value && value <= sure; }
};

/// What the player should have in one hall, with its goal on one side.
struct Earned {
  Best steps;
  Best casts;
  /// Any of these clocks.
  std::set<world::Steps> waystones{kNoWaystone};

  /// Where both have a waystone, either may be the one that is kept.
  void join(const Earned& other) {
    steps.join(other.steps);
    casts.join(other.casts);
    const bool mayHaveNone = waystones.contains(kNoWaystone) && other.waystones.contains(kNoWaystone);
    waystones.insert(other.waystones.begin(), other.waystones.end());
    if (!mayHaveNone) waystones.erase(kNoWaystone);
  }
};
using Model = std::map<std::pair<int, world::Key>, Earned>;

Model joined(Model one, const Model& other) {
  for (const auto& [hall, earned] : other) one[hall].join(earned);
  return one;
}

struct HallFile {
  Hall hall;
  Path path;
  // Without an identity, a level is followed through a rename or an edit, but not through both at once.
  bool renamedUnseen = false;
  bool editedUnseen = false;
};

/// Two copies of the game and a file manager, on one folder.
class History {
 public:
  History(FileSystem& files, Path home, WriteQueue::Mode mode, std::uint64_t seed)
      : files_(&files), home_(std::move(home)), mode_(mode), rng_(seed) {
    begin();
  }
  /// All three are tabs of a browser that is slow to answer them.
  History(testing_support::FakeDatabase& site, std::uint64_t seed)
      : site_(&site), managersTab_(site.openTab()), files_(managersTab_.get()), home_("/home"), rng_(seed) {
    site.answers = [this] { return prompt_ || pick(3) > 0; };
    site.tells = [this] { return prompt_ || (!stale_ && pick(3) > 0); };
    begin();
  }

  void step() {
    Copy& copy = copies_.at(pick(2));
    HallFile& level = levels_.at(pick(levels_.size()));
    const int choice = pick(20);
    stale_ = choice < 10 && pick(4) == 0;
    if (!stale_) catchUp();
    if (choice < 6) {
      clear(copy, level);
    } else if (choice < 9) {
      light(copy, level);
    } else if (choice < 10) {
      erase(copy);
    } else if (choice < 11) {
      restore(copy);
    } else if (choice < 13) {
      rename(level);
    } else if (choice < 16) {
      edit(level);
    } else if (choice < 17) {
      addLevel();
    } else if (choice < 18) {
      quit(copy);
    } else {
      check(copy);
    }
  }

  /// As the level select would list them.
  void check() { check(copies_.front()); }

 private:
  struct Copy {
    std::unique_ptr<MirroredFiles> tab;
    std::unique_ptr<testing_support::FaultyFiles> files;
    std::unique_ptr<RunningCopy> game;
  };

  int pick(std::size_t count) { return rng_.below(static_cast<int>(count)); }
  Earned& earnedIn(const HallFile& level) { return now_[{level.hall.number, level.hall.side}]; }

  void begin() {
    for (Copy& copy : copies_) launch(copy);
    for (int count = 0; count < 3; ++count) addLevel();
  }
  void launch(Copy& copy) {
    copy.game.reset();
    if (site_) copy.tab = site_->openTab();
    copy.files = std::make_unique<testing_support::FaultyFiles>(site_ ? *copy.tab : *files_);
    copy.game = std::make_unique<RunningCopy>(*copy.files, home_, mode_, copy.tab.get());
  }
  /// What the file manager does, and what it sees, is up to date at once.
  void syncFileManager() {
    if (site_ == nullptr) return;
    prompt_ = true;
    // One update sends its changes, and the next has the answer.
    for (int turn = 0; turn < 2; ++turn) static_cast<void>(managersTab_->update());
    for (const Copy& copy : copies_) copy.game->writes.update({});
    prompt_ = false;
  }
  void catchUp() {
    for (const Copy& copy : copies_) ASSERT_TRUE(copy.game->settle());
  }
  void quit(Copy& copy) {
    ASSERT_TRUE(copy.game->flush());
    launch(copy);
  }

  /// Does something while the disk may fail. False if the game was killed before it said that all was saved.
  bool perform(Copy& copy, const std::function<void()>& action) {
    const int fate = pick(6);
    const int calls = pick(pick(2) == 0 ? 30 : 150);
    if (fate == 0) copy.files->failOnceAfter(calls);
    if (fate == 1 || fate == 2) copy.files->failAllAfter(calls);
    if (site_ != nullptr && fate >= 2 && pick(2) == 0) {
      site_->capacity = site_->bytesUsed() + static_cast<std::size_t>(pick(2000));
      site_->blocked = pick(3) == 0;
    }
    action();
    if (fate == 2) {
      const bool saved = copy.game->settle();
      mend(copy);
      launch(copy);
      return saved;
    }
    copy.game->writes.flush();
    mend(copy);
    EXPECT_TRUE(copy.game->flush());
    return true;
  }

  void mend(Copy& copy) {
    copy.files->mend();
    if (site_ == nullptr) return;
    site_->capacity = testing_support::FakeDatabase::kUnlimited;
    site_->blocked = false;
  }

  void setWaystone(Earned& earned, world::Steps clock, bool saved) const {
    // A copy that has not yet seen another's waystone does not replace it.
    if (saved && !stale_) earned.waystones.clear();
    earned.waystones.insert(clock);
  }

  /// Playing a level shows the game where it is.
  static LevelRecords enter(Copy& copy, HallFile& level) {
    LevelRecords records = copy.game->recordsOf(level.path);
    records.open();
    EXPECT_TRUE(copy.game->flush());
    level.renamedUnseen = level.editedUnseen = false;
    return records;
  }

  void clear(Copy& copy, HallFile& level) {
    const LevelRecords records = enter(copy, level);
    content::Record record;
    const bool saved =
        perform(copy, [&] { record = RunningCopy::clear(records, level.hall, 10 + pick(300), pick(3)); });
    Earned& earned = earnedIn(level);
    earned.steps.add(record.steps, saved);
    earned.casts.add(record.casts, saved);
    setWaystone(earned, kNoWaystone, saved);
  }

  void light(Copy& copy, HallFile& level) {
    const LevelRecords records = enter(copy, level);
    world::Steps clock = 0;
    const bool saved = perform(copy, [&] { clock = RunningCopy::light(records, level.hall, pick(300)); });
    setWaystone(earnedIn(level), clock, saved);
  }

  void erase(Copy& copy) {
    const bool saved = perform(copy, [&] { copy.game->progress.erase(); });
    syncFileManager();
    const RunningCopy after(*files_, home_);
    if (saved) ASSERT_TRUE(after.progress.now().levels.empty());
    if (after.progress.now().levels.empty()) {
      erased_ = joined(std::exchange(now_, {}), erased_);
    } else if (!after.progress.erased().levels.empty()) {
      // It was killed between keeping a copy and emptying the save, so a waystone of now may come back.
      for (const auto& [hall, earned] : now_)
        erased_[hall].waystones.insert(earned.waystones.begin(), earned.waystones.end());
    }
  }

  /// One that is cut short is still on the menu, and the player chooses it again.
  void restore(Copy& copy) {
    while (!copy.game->progress.erased().levels.empty()) {
      perform(copy, [&] { copy.game->progress.restore(); });
      ASSERT_TRUE(copy.game->settle());
    }
    now_ = joined(now_, std::exchange(erased_, {}));
  }

  /// There are few, so that each is soon given to another level.
  std::optional<Path> freePath() {
    const Path path =
        home_ / "levels" / (pick(2) == 0 ? "caves" : "hills") / (std::to_string(pick(4)) + "-hall.toml");
    files_->makeFolders(path.parent_path());
    return files_->exists(path) ? std::nullopt : std::optional(path);
  }

  void addLevel() {
    const std::optional<Path> path = freePath();
    if (!path || levels_.size() == 5) return;
    const int number = static_cast<int>(levels_.size());
    levels_.push_back(
        {{.number = number, .identity = pick(3) == 0 ? "made-" + std::to_string(number) : ""}, *path});
    writeAtomically(*files_, *path, levels_.back().hall.text());
    syncFileManager();
  }

  void rename(HallFile& level) {
    const std::optional<Path> path = freePath();
    if (!path || (level.editedUnseen && level.hall.identity.empty())) return;
    files_->rename(std::exchange(level.path, *path), *path);
    syncFileManager();
    level.renamedUnseen = true;
  }

  void edit(HallFile& level) {
    if (level.renamedUnseen && level.hall.identity.empty()) return;
    level.hall.torch = pick(2) == 0;
    if (pick(3) == 0)
      level.hall.side = level.hall.side == world::Key::Left ? world::Key::Right : world::Key::Left;
    writeAtomically(*files_, level.path, level.hall.text());
    syncFileManager();
    level.editedUnseen = true;
  }

  void check(Copy& copy) {
    catchUp();
    for (HallFile& level : levels_) {
      SCOPED_TRACE(utf8Of(level.path) + "\n" + level.hall.text());
      const LevelRecords records = copy.game->recordsOf(level.path);
      const Standing standing = records.standing();
      const Earned& earned = earnedIn(level);
      EXPECT_TRUE(earned.steps.allows(standing.fastest ? standing.fastest->steps : kNoRecord));
      EXPECT_TRUE(earned.casts.allows(standing.fewestCasts ? standing.fewestCasts->casts : kNoRecord));
      EXPECT_EQ(standing.cleared, standing.fastest.has_value());
      EXPECT_TRUE(earned.waystones.contains(standing.resume ? standing.resume->clock : kNoWaystone));
      const std::optional<KeptReplay> best = records.replay(StoredReplay::Fastest);
      EXPECT_TRUE(earned.steps.allows(best ? best->replay.steps : kNoRecord));
      if (best) EXPECT_EQ(mismatchOf(best->replay, runReplay(best->replay)), std::nullopt);
      if (best) EXPECT_EQ(best->replay.grid, level.hall.file().grid);
      level.renamedUnseen = level.editedUnseen = false;
    }
    catchUp();
  }

  testing_support::FakeDatabase* site_ = nullptr;
  std::unique_ptr<MirroredFiles> managersTab_;
  bool prompt_ = false;
  FileSystem* files_;
  Path home_;
  WriteQueue::Mode mode_ = WriteQueue::Mode::BetweenFrames;
  base::Rng rng_;
  std::array<Copy, 2> copies_;
  std::vector<HallFile> levels_;
  /// The copy that acts has not seen the other's last changes.
  bool stale_ = false;
  Model now_;
  Model erased_;
};

void playHistory(History history, std::uint64_t seed) {
  constexpr int kSteps = 150;
  for (int step = 0; step < kSteps && !testing::Test::HasFailure(); ++step) {
    SCOPED_TRACE("seed " + std::to_string(seed) + ", step " + std::to_string(step));
    history.step();
  }
  history.check();
}

TEST(Histories, LeaveThePlayerAllThatTheyEarned) {
  for (std::uint64_t seed = 1; seed <= 12 && !HasFailure(); ++seed) {
    testing_support::FakeFiles files;
    playHistory({files, "/home", WriteQueue::Mode::BetweenFrames, seed}, seed);
  }
}

TEST(Histories, LeaveThePlayerAllThatTheyEarnedInABrowser) {
  for (std::uint64_t seed = 201; seed <= 206 && !HasFailure(); ++seed) {
    testing_support::FakeDatabase site;
    playHistory({site, seed}, seed);
    EXPECT_GT(site.timesOvertaken(), 0);
  }
}

TEST(Histories, LeaveThePlayerAllThatTheyEarnedOnTheRealDisk) {
  for (std::uint64_t seed = 101; seed <= 102 && !HasFailure(); ++seed) {
    const Path home =
        Path(testing::TempDir()) / pathFromUtf8("Zoë 灯 " + std::to_string(std::random_device{}()));
    playHistory({disk(), home, WriteQueue::Mode::OwnThread, seed}, seed);
    std::filesystem::remove_all(home);
  }
}

}  // namespace
}  // namespace echoes::storage
