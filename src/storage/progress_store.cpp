#include "storage/progress_store.hpp"

namespace echoes::storage {
namespace {

/// The most of the game's time that a crash can cost.
constexpr std::int64_t kStepsBetweenSaves = 30 * world::kStepsPerSecond;
constexpr int kFramesBetweenLooks = 10;

/// Past either limit, a replay could not be opened again.
bool canBeKept(const content::Replay& replay) {
  return replay.steps <= content::kMaxRunSteps && printReplay(replay).size() <= content::kMaxReplayBytes;
}

void noteMovesIn(SaveState& state, std::span<const content::LevelRef> levels) {
  for (content::Progress* progress : {&state.progress, &state.erased}) {
    for (const content::LevelRef& level : levels) {
      if (progress->levels.contains(level.key)) progress->meet(level);
    }
  }
}

}  // namespace

ProgressStore::ProgressStore(FileSystem& files, const Path& home, WriteQueue& writes,
                             std::shared_ptr<Notices> notices)
    : writes_(&writes),
      notices_(std::move(notices)),
      writer_(std::make_shared<SaveWriter>(files, home, notices_)),
      replays_(files, home),
      files_(&files),
      stamp_(files.stamp(writer_->path())),
      state_(writer_->takeState().value_or(SaveState{})) {
  // The player may have put an erased save back by hand.
  std::vector<std::string> keys;
  for (const auto& [key, level] : now().levels) {
    if (level.cleared() && erased().levels.empty() && replays_.hasOnlyErased(key)) keys.push_back(key);
  }
  if (keys.empty()) return;
  apply([keys](SaveState& /*state*/, std::vector<ReplayWork>& work) {
    for (const std::string& key : keys)
      work.emplace_back([key](const ReplayStore& replays) { replays.restore(key); });
  });
}

void ProgressStore::change(std::function<void(content::Progress&)> change) {
  apply([change = std::move(change)](SaveState& state, std::vector<ReplayWork>& /*work*/) {
    change(state.progress);
  });
}

void ProgressStore::countStep() {
  ++state_.progress.playSteps;
  if (++unwrittenSteps_ >= kStepsBetweenSaves) save();
}

bool ProgressStore::teach(std::string_view lesson) {
  if (now().lessons.contains(lesson)) return false;
  change([name = std::string(lesson)](content::Progress& progress) { progress.lessons.insert(name); });
  return true;
}

void ProgressStore::noteMoves(std::vector<content::LevelRef> levels) {
  apply([levels = std::move(levels)](SaveState& state, std::vector<ReplayWork>& /*work*/) {
    noteMovesIn(state, levels);
  });
}

void ProgressStore::keepClear(const content::LevelRef& level, content::Clear clear, content::Replay replay,
                              std::optional<Source> source) {
  const auto shared = std::make_shared<const content::Replay>(std::move(replay));
  const ReplayWork keep = [key = level.key, shared, notices = notices_](const ReplayStore& replays) {
    if (canBeKept(*shared)) {
      replays.keep(key, *shared);
    } else {
      notices->add({msg("Your clear is saved, but the run is too long to keep as a replay."),
                    tr("a replay lasts 24 hours at most, and takes {size} MiB at most",
                       {{"size", content::kMaxReplayBytes >> 20U}})});
    }
  };
  if (!clear.acrossMaps) unwrittenReplays_.push_back({level.key, shared});
  apply([level, clear, keep, source = std::move(source)](SaveState& state, std::vector<ReplayWork>& work) {
    // Another copy may have erased it since.
    if (source && !state.progress.of(source->key).on(source->map).cleared) return;
    // Any replays that it has then belong to a save that was deleted.
    if (!state.progress.of(level.key).cleared())
      work.emplace_back([key = level.key](const ReplayStore& replays) { replays.erase(key); });
    state.progress.clear(level, clear);
    if (!clear.acrossMaps) work.push_back(keep);
  });
}

std::optional<KeptReplay> ProgressStore::findReplay(std::string_view key, content::MapHash map,
                                                    StoredReplay which) const {
  std::optional<KeptReplay> best = replays_.find(key, map, which);
  for (const auto& [itsKey, replay] : unwrittenReplays_) {
    if (itsKey != key || content::mapHashOf(replay->grid) != map) continue;
    if (!best || takesPlace(*replay, best->replay, which)) best = KeptReplay{*replay, {}};
  }
  return best;
}

void ProgressStore::erase() {
  unwrittenReplays_.clear();
  apply([](SaveState& state, std::vector<ReplayWork>& work) {
    for (const auto& [key, level] : state.progress.levels) {
      if (level.cleared())
        work.emplace_back([name = key](const ReplayStore& replays) { replays.erase(name); });
    }
    // The newer comes first, so that its waystones are those that are kept.
    content::Progress older = std::exchange(state.erased, std::exchange(state.progress, {}));
    state.erased.join(older);
  });
}

void ProgressStore::restore() {
  apply([](SaveState& state, std::vector<ReplayWork>& work) {
    for (const auto& [key, level] : state.erased.levels) {
      if (level.cleared())
        work.emplace_back([name = key](const ReplayStore& replays) { replays.restore(name); });
    }
    state.progress.join(std::exchange(state.erased, {}));
  });
}

void ProgressStore::join(SaveState other, std::vector<content::LevelRef> levels) {
  apply([other = std::move(other), levels = std::move(levels)](SaveState& state,
                                                               std::vector<ReplayWork>& /*work*/) {
    state.progress.join(other.progress);
    if (!other.erased.levels.empty()) state.erased.join(other.erased);
    noteMovesIn(state, levels);
  });
}

void ProgressStore::update() {
  if (std::optional<SaveState> state = writer_->takeState()) {
    state_ = std::move(*state);
    state_.progress.playSteps += unwrittenSteps_;
  }
  if (lastChange_ && lastChange_->failure) failing_ = true;
  if (!saved()) return;
  unwrittenReplays_.clear();
  if (std::exchange(failing_, false)) notices_->forgetTold();
  if (++frames_ % kFramesBetweenLooks != 0) return;
  if (const FileStamp now = files_->stamp(writer_->path()); std::exchange(stamp_, now) != now)
    static_cast<void>(post());
}

void ProgressStore::save() {
  if (unwrittenSteps_ > 0) apply([](SaveState& /*state*/, std::vector<ReplayWork>& /*work*/) {});
}

void ProgressStore::apply(SaveChange change) {
  if (const std::int64_t steps = std::exchange(unwrittenSteps_, 0); steps > 0) {
    writer_->add(
        [steps](SaveState& state, std::vector<ReplayWork>& /*work*/) { state.progress.playSteps += steps; });
  }
  std::vector<ReplayWork> later;
  change(state_, later);
  writer_->add(std::move(change));
  lastChange_ = post();
}

WriteTicket ProgressStore::post() {
  return writes_->post("progress", [writer = writer_] { writer->write(); });
}

}  // namespace echoes::storage
