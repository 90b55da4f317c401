#include "storage/transfer/restoration.hpp"

#include <algorithm>
#include <tuple>

#include "content/profile/settings_file.hpp"
#include "storage/level_recognition.hpp"
#include "storage/transfer/file_placer.hpp"

namespace echoes::storage {
namespace {

bool isAmongLevels(const NamedFile& file) { return file.name.starts_with("levels/"); }

/// It also notes in the save where each is now.
std::vector<content::LevelRef> recogniseOwnLevels(Stores& stores) {
  const content::Pack own = stores.levels.ownLevels();
  std::vector<LevelAt> sound;
  for (const content::PackLevel& level : own.levels) {
    if (level.file) sound.push_back({&*level.file, pathFromUtf8(level.path)});
  }
  return recognise(sound, stores.levels, stores.progress);
}

}  // namespace

/// What became of some of the files.
struct Restoration::Batch {
  std::vector<PlacedFile> placed;
  std::vector<ArrivedLevel> levels;
};

struct Restoration::Job {
  Home home;
  Backup backup;
  FilePlacer::Names names;
  /// How many of the backup's levels have each text. One of several alike is known only by its name.
  std::map<std::string_view, int> copies;
  /// From a level's name in the backup to its name here.
  std::map<std::string, std::string, std::less<>> levelNames;
  /// From the stem of a replay's name in the backup to the key of its level here.
  std::map<std::string, std::string, std::less<>> replayKeys;

  [[nodiscard]] Batch restore(std::span<const NamedFile> files) const {
    const auto held = lockFolder(*home.files, home.path);
    FilePlacer placer(*home.files, home.path, &names);
    const LevelStore levels(*home.files, home.path);
    Batch batch;
    for (const NamedFile& file : files) {
      if (!isAmongLevels(file)) {
        batch.placed.push_back(placeOther(placer, file));
        continue;
      }
      const bool isLevel = content::belongsInPack(file.name) && !content::isActPath(file.name);
      const bool anyName = isLevel && copies.at(file.bytes) == 1;
      batch.placed.push_back(
          placer.place(file, anyName ? FilePlacer::Twin::AnyNameInItsFolder : FilePlacer::Twin::OwnName));
      const auto level = isLevel ? content::parseLevelDraft(file.bytes, file.name).value : std::nullopt;
      if (!level) continue;
      const Path path = home.path / pathFromUtf8(batch.placed.back().name);
      const content::MapHash map = content::mapHashOf(level->grid);
      batch.levels.push_back({{map, file.name, level->identity},
                              {map, levels.placeOf(path), level->identity, levels.modified(path)}});
    }
    return batch;
  }

  [[nodiscard]] PlacedFile placeOther(FilePlacer& placer, const NamedFile& file) const {
    if (file.name.starts_with("recovery/") && !placer.has(file)) {
      if (std::optional<UnsavedWork> work = parseUnsavedWork(file.bytes).value)
        return placer.place({file.name, printUnsavedWork(movedHere(std::move(*work)))});
    }
    const std::optional<ReplayPlace> place = replayPlaceOf(file.name);
    const auto key = place ? replayKeys.find(place->stem) : replayKeys.end();
    const auto replay = key != replayKeys.end() ? content::parseReplay(file.bytes).value : std::nullopt;
    if (!place || !replay) return placer.place(file);
    return {file.name, ReplayStore(*home.files, home.path).offer(key->second, *place, *replay)};
  }

  /// A draft names its level's file from the root of another machine, and must not be saved there. If that
  /// level is not in the backup, the draft becomes a new one.
  [[nodiscard]] UnsavedWork movedHere(UnsavedWork work) const {
    const std::string path = utf8Of(work.level);
    constexpr std::string_view kLevels = "/levels/";
    for (std::size_t at = path.find(kLevels); at != std::string::npos; at = path.find(kLevels, at + 1)) {
      const auto found = levelNames.find(path.substr(at + 1));
      if (found == levelNames.end()) continue;
      work.level = absolutePath(home.path / pathFromUtf8(found->second)).lexically_normal();
      return work;
    }
    // A bare map is read as one only under a name that says so.
    if (content::isBareMapPath(path)) {
      const std::string name = "levels/" + fileStemFor(utf8Of(work.level.stem())) + ".txt";
      return {std::move(work.text), absolutePath(home.path / name).lexically_normal()};
    }
    return {std::move(work.text)};
  }
};

Restoration::Restoration(Stores& stores, Backup backup)
    : stores_(&stores),
      slot_("restore " + uniqueDigits()),
      job_(std::make_shared<Job>(Job{stores.home, std::move(backup)})),
      ourLevels_(recogniseOwnLevels(stores)) {
  std::vector<NamedFile>& files = job_->backup.files;
  // A replay of an earlier map must find that of the latest in its place.
  std::ranges::sort(files, {}, [](const NamedFile& file) {
    return std::tuple(!isAmongLevels(file), std::ranges::count(file.name, '/'), std::string_view(file.name));
  });
  for (const NamedFile& file : files) {
    job_->names.insert(file.name);
    if (!isAmongLevels(file)) continue;
    ++job_->copies[file.bytes];
    ++levelCount_;
  }
}

Restoration::~Restoration() { stores_->writes.cancel(slot_); }

bool Restoration::advance() {
  if (ticket_ && !ticket_->done) return false;
  if (ticket_) takeBatch();
  if (next_ < levelCount_) {
    postBatch(levelCount_);
  } else if (!std::exchange(joined_, true)) {
    joinProgress();
    joinSettings();
  } else if (stores_->progress.saved() && stores_->settings.saved()) {
    if (next_ == job_->backup.files.size()) return true;
    postBatch(job_->backup.files.size());
  }
  return false;
}

float Restoration::share() const {
  return static_cast<float>(next_ + (joined_ ? 1 : 0)) / static_cast<float>(job_->backup.files.size() + 1);
}

void Restoration::postBatch(std::size_t end) {
  // In a browser a batch takes place within a frame, and a replay is played to learn which is better.
  constexpr std::size_t kBytesAtOnce = std::size_t{128} << 10U;
  constexpr std::size_t kCostOfAFile = std::size_t{8} << 10U;
  const std::vector<NamedFile>& files = job_->backup.files;
  std::size_t count = 0;
  for (std::size_t spent = 0; spent < kBytesAtOnce && next_ + count < end; ++count)
    spent += kCostOfAFile + files[next_ + count].bytes.size();
  batch_ = std::make_shared<Batch>();
  ticket_ = stores_->writes.post(slot_,
                                 [job = job_, batch = batch_, some = std::span(files).subspan(next_, count)] {
                                   *batch = job->restore(some);
                                 });
}

void Restoration::takeBatch() {
  ticket_.reset();
  arrived_.insert(arrived_.end(), batch_->levels.begin(), batch_->levels.end());
  for (const PlacedFile& placed : batch_->placed) {
    const NamedFile& file = job_->backup.files[next_++];
    if (isAmongLevels(file)) job_->levelNames.emplace(file.name, placed.name);
    if (!placed.isNew) continue;
    int& others = file.name.starts_with("replays/") ? report_.replays : report_.others;
    const bool isLevel =
        isAmongLevels(file) && content::belongsInPack(file.name) && !content::isActPath(file.name);
    ++(isLevel ? report_.levels : others);
    if (placed.name != file.name) report_.renamed.push_back({file.name, placed.name});
  }
}

void Restoration::joinProgress() {
  ProgressStore& store = stores_->progress;
  const SaveState before{store.now(), store.erased()};
  const SaveState& theirs = job_->backup.save;
  const LevelKeys keys = matchKeys(theirs, arrived_, before, ourLevels_);
  std::vector<content::LevelRef> places;
  for (const content::Progress* progress : {&theirs.progress, &theirs.erased}) {
    for (const auto& [key, level] : progress->levels) {
      const auto found = keys.find(key);
      job_->replayKeys.emplace(replayStemOf(key), found == keys.end() ? key : found->second.key);
      if (found != keys.end()) places.push_back(found->second);
    }
  }
  store.join({withKeys(theirs.progress, keys), withKeys(theirs.erased, keys)}, std::move(places));
  recogniseOwnLevels(*stores_);
  report_.progress = store.now() != before.progress || store.erased() != before.erased;
}

void Restoration::joinSettings() {
  if (!job_->backup.settings) return;
  SettingsStore& store = stores_->settings;
  const content::Settings before = store.values();
  const content::Settings theirs = content::parseSettings(*job_->backup.settings, before).settings;
  const platform::Bindings bindings = store.bindings();
  store.values() = content::joinSettings(before, theirs);
  if (bindings.keys == platform::Bindings{}.keys) store.values().keys = theirs.keys;
  if (bindings.buttons == platform::Bindings{}.buttons) store.values().buttons = theirs.buttons;
  store.setBindings(store.bindings());
  store.save();
  report_.settings = store.values() != before;
}

}  // namespace echoes::storage
