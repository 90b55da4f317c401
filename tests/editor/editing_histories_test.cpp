#include <gmock/gmock.h>

#include <algorithm>
#include <list>
#include <set>

#include "base/rng.hpp"
#include "editor/document/document_file.hpp"
#include "storage/files/disk.hpp"
#include "support/fake_files.hpp"
#include "support/faulty_files.hpp"

namespace echoes::editor {
namespace {

using storage::Path;
using testing::IsSupersetOf;

/// Each edit leaves a numbered mark that no other leaves: a stone in the open air of a plain room, or a hint.
using Marks = std::set<int>;
constexpr int kMarkColumns = 25;
constexpr int kMostMarks = 10 * kMarkColumns;

world::Cell cellOfMark(int mark) { return {1 + mark % kMarkColumns, 1 + mark / kMarkColumns}; }

Marks marksIn(const std::string& text) {
  const Document document(text, "level.toml");
  Marks marks;
  for (const std::string& hint : document.level().hints) marks.insert(std::stoi(hint));
  for (int mark = 0; mark < kMostMarks; ++mark) {
    if (document.level().grid.at(cellOfMark(mark)) == world::Tile::Stone) marks.insert(mark);
  }
  return marks;
}

void addHintMark(Document& document, int mark) {
  document.setHint(document.level().hints.size(), std::to_string(mark));
}

/// One running program.
struct RunningEditor {
  explicit RunningEditor(storage::FileSystem& disk) : files(disk) {}

  [[nodiscard]] std::string workInHand() const {
    Document finished = file->document().scratchCopy();
    if (typing) addHintMark(finished, *typing);
    return finished.text();
  }
  void finishTyping() {
    if (typing) addHintMark(file->document(), *std::exchange(typing, std::nullopt));
  }

  testing_support::FaultyFiles files;
  storage::WriteQueue writes{storage::WriteQueue::Mode::BetweenFrames};
  std::optional<DocumentFile> file;
  std::optional<int> typing;
  /// Made here since it last tried to save, so that nobody else can have them.
  Marks own;
  Marks beingSaved;
};

/// Random deeds by up to three editors and another program. The model is the set of marks that the maker is
/// owed: each that an editor has had a moment and a sound disk to store, until the maker gives it up.
class EditingHistory {
 public:
  EditingHistory(storage::FileSystem& disk, Path home, base::Seed seed)
      : disk_(&disk), home_(std::move(home)), random_(seed) {}

  void play(int deeds) {
    for (int deed = 0; deed < deeds && !testing::Test::HasFailure(); ++deed) {
      SCOPED_TRACE(testing::Message() << "deed " << deed);
      act();
      check();
    }
    editors_.clear();
    check();
    for (const storage::RecoveredWork& found : recovery().list()) {
      RunningEditor& opened = editors_.emplace_back(*disk_);
      open(opened, {}, found.file);
      EXPECT_EQ(marksIn(opened.workInHand()), marksIn(found.work.value().text));
    }
  }

  [[nodiscard]] std::size_t owed() const { return owed_.size(); }
  [[nodiscard]] int recoveries() const { return recoveries_; }

 private:
  [[nodiscard]] storage::RecoveryStore recovery() const { return {*disk_, home_}; }
  [[nodiscard]] storage::LevelStore levels() const { return {*disk_, home_}; }

  [[nodiscard]] std::vector<Path> levelFiles() const {
    std::vector<Path> paths = disk_->list(home_ / "levels");
    std::erase_if(paths, [](const Path& path) { return path.extension() != ".toml"; });
    return paths;
  }
  [[nodiscard]] Marks marksInFiles() const {
    Marks marks;
    for (const Path& path : levelFiles()) marks.merge(marksIn(levels().read(path)));
    return marks;
  }

  void act() {
    if (editors_.empty() || (editors_.size() < 3 && random_.oneIn(5))) {
      start();
    } else if (random_.oneIn(8)) {
      meddle();
    } else {
      useAnEditor();
    }
  }

  void useAnEditor() {
    const auto editor = std::next(editors_.begin(), random_.below(static_cast<int>(editors_.size())));
    const int deed = random_.below(12);
    if (deed < 4) {
      edit(*editor);
    } else if (deed < 6) {
      save(*editor);
    } else if (deed < 8) {
      random_.oneIn(2) ? editor->files.failOnceAfter(random_.below(20))
                       : editor->files.failAllAfter(random_.below(20));
    } else if (deed < 10) {
      rest(*editor);
    } else {
      end(*editor);
      editors_.erase(editor);
    }
  }

  void start() {
    RunningEditor& editor = editors_.emplace_back(*disk_);
    const std::vector<storage::RecoveredWork> waiting = recovery().list();
    const std::vector<Path> paths = levelFiles();
    if (random_.oneIn(3)) editor.files.failOnceAfter(random_.below(12));
    try {
      if (!waiting.empty() && random_.oneIn(2)) {
        open(editor, {}, waiting[random_.below(static_cast<int>(waiting.size()))].file);
      } else {
        open(editor, paths.empty() || random_.oneIn(3) ? Path() : paths.front(), {});
      }
    } catch (const storage::FileError&) {
      if (!editor.file) editors_.pop_back();
    }
  }

  void open(RunningEditor& editor, Path level, Path chosen) {
    const storage::RecoveryStore store(editor.files, home_);
    if (!chosen.empty()) level = store.levelOf(store.read(chosen));
    editor.file.emplace(storage::LevelStore(editor.files, home_), store, editor.writes, level);
    if (chosen.empty() && !level.empty()) {
      if (const auto waiting = store.listFor(level); !waiting.empty()) chosen = waiting.front().file;
    }
    const auto claim = chosen.empty() ? nullptr : store.claim(chosen);
    if (!claim) return;
    if (const auto work = store.read(chosen).work; work && editor.file->recover(claim, *work)) ++recoveries_;
  }

  void edit(RunningEditor& editor) {
    editor.finishTyping();
    const int mark = nextMark_++;
    editor.own.insert(mark);
    if (random_.oneIn(2)) {
      editor.typing = mark;
    } else {
      world::TileGrid grid = editor.file->document().level().grid;
      grid.set(cellOfMark(mark), world::Tile::Stone);
      editor.file->document().setMap({grid});
    }
    if (random_.oneIn(2)) editor.file->safeguard(editor.workInHand());
  }

  void save(RunningEditor& editor) {
    editor.finishTyping();
    editor.own.clear();
    editor.beingSaved = marksIn(editor.workInHand());
    editor.file->save();
    hearOfSave(editor);
  }

  /// Asked about another's change, this maker always saves under a new name.
  void hearOfSave(RunningEditor& editor) {
    const std::optional<SaveNews> news = editor.file->takeSaveNews();
    if (news && news->outcome == storage::SaveOutcome::Saved) {
      EXPECT_THAT(marksInFiles(), IsSupersetOf(editor.beingSaved));
      owed_.merge(editor.beingSaved);
    } else if (news && news->outcome) {
      editor.file->moveTo(levels().unusedPath("copy"));
      save(editor);
    }
    editor.file->safeguard(editor.workInHand());
  }

  /// The disk is mended, and some seconds pass.
  void rest(RunningEditor& editor) {
    editor.files.mend();
    editor.writes.update(storage::WriteQueue::kRetryEvery);
    hearOfSave(editor);
    for (int step = 0; step < 60 && !editor.typing; ++step) static_cast<void>(editor.file->watchStep());
    editor.file->safeguard(editor.workInHand());
    owed_.merge(marksIn(editor.workInHand()));
  }

  void end(RunningEditor& editor) {
    const int way = random_.below(4);
    if (way == 0) {  // It is left without saving.
      const Marks saved = marksInFiles();
      for (const int mark : marksIn(editor.workInHand())) {
        if (!saved.contains(mark)) owed_.erase(mark);
      }
      editor.file->abandon();
    } else if (way == 1) {  // It is told to end.
      editor.files.mend();
      editor.file->safeguard(editor.workInHand());
      owed_.merge(marksIn(editor.workInHand()));
      editor.file.reset();
      EXPECT_TRUE(editor.writes.flush());
    } else {  // It is killed, perhaps in the middle of a write.
      editor.files.failAllAfter(random_.below(16));
      random_.oneIn(2) ? save(editor) : editor.file->safeguard(editor.workInHand());
    }
  }

  /// Another program renames a level or changes it.
  void meddle() {
    const std::vector<Path> paths = levelFiles();
    if (paths.empty()) return;
    const Path& path = paths[random_.below(static_cast<int>(paths.size()))];
    if (random_.oneIn(2)) {
      disk_->rename(path, levels().unusedPath(random_.oneIn(2) ? "moved" : ""));
      return;
    }
    Document document(levels().read(path), "level.toml");
    addHintMark(document, nextMark_);
    writeAtomically(*disk_, path, document.text());
    owed_.insert(nextMark_++);
  }

  void check() const {
    Marks listed;
    for (const storage::RecoveredWork& found : recovery().list()) {
      ASSERT_EQ(found.fault, "");
      listed.merge(marksIn(found.work->text));
    }
    Marks had = marksInFiles();
    for (const RunningEditor& editor : editors_) {
      for (const int mark : editor.own) EXPECT_FALSE(listed.contains(mark)) << "its editor is still running";
      had.merge(marksIn(editor.workInHand()));
    }
    had.merge(listed);
    for (const int mark : owed_) EXPECT_TRUE(had.contains(mark)) << "mark " << mark << " is lost";
  }

  storage::FileSystem* disk_;
  Path home_;
  base::Rng random_;
  std::list<RunningEditor> editors_;
  Marks owed_;
  int nextMark_ = 0;
  int recoveries_ = 0;
};

void playEditingHistories(storage::FileSystem& disk, const Path& folder, int count) {
  std::size_t owed = 0;
  int recoveries = 0;
  for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    EditingHistory history(disk, folder / std::to_string(seed), seed);
    history.play(80);
    owed += history.owed();
    recoveries += history.recoveries();
  }
  EXPECT_GT(owed, 5U * count);
  EXPECT_GT(recoveries, count);
}

TEST(EditingHistories, LoseNothingOnFakeFiles) {
  testing_support::FakeFiles files;
  playEditingHistories(files, "/homes", 15);
}

TEST(EditingHistories, LoseNothingOnTheDisk) {
  const Path folder = std::filesystem::temp_directory_path() / ("echoes-" + storage::uniqueDigits());
  playEditingHistories(storage::disk(), folder, 5);
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace echoes::editor
