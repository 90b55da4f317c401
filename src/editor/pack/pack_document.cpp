#include "editor/pack/pack_document.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "content/toml/toml_writer.hpp"
#include "editor/document/document.hpp"
#include "storage/pack_files.hpp"
#include "storage/recovery_store.hpp"
#include "storage/transfer/pack_zip.hpp"

namespace echoes::editor {
namespace {

void setVersionThroughout(storage::ChangeHistory& history, const storage::Path& cover,
                          const std::string& version) {
  const auto set = [&](std::optional<std::string>& text) {
    text = content::withValue(text.value_or(""), "version", version);
  };
  for (auto* steps : {&history.done, &history.undone}) {
    for (storage::ChangeHistory::Step& step : *steps) {
      const auto file = std::ranges::find(step.change.files, cover, &storage::FileChange::path);
      if (file == step.change.files.end()) continue;
      set(file->before);
      set(file->after);
    }
  }
}

/// A level that has been drawn on since a step wrote it would bar the way back, so the drawing is a step too.
void addStepsForDrawing(storage::ChangeHistory& history, const content::Pack& pack,
                        const storage::LevelStore& levels) {
  std::map<storage::Path, std::optional<std::string>> written;
  for (const storage::ChangeHistory::Step& step : history.done) {
    for (const storage::FileChange& file : step.change.files) written[file.path] = file.after;
  }
  for (const content::PackLevel& level : pack.levels) {
    const auto last = written.find(storage::pathFromUtf8(level.path));
    if (!level.file || last == written.end()) continue;
    std::string text = levels.read(last->first, content::kMaxFileBytes);
    if (text == last->second) continue;
    history.done.push_back({{.files = {{last->first, last->second, std::move(text)}}, .keepsTheNew = true},
                            level.path,
                            level.path});
    history.undone.clear();
  }
}

}  // namespace

PackDocument::PackDocument(const storage::LevelStore& levels, storage::Home home, storage::WriteQueue& writes,
                           storage::Path folder, storage::ChangeHistory& history)
    : levels_(levels),
      home_(std::move(home)),
      writes_(writes),
      folder_(std::move(folder)),
      history_(history) {
  reload();
  addStepsForDrawing(history_, pack_, levels_);
}

void PackDocument::reload() {
  ++revision_;
  extras_.clear();
  if (folder_.empty()) {
    pack_ = {.acts = {{}}};
    return;
  }
  pack_ = levels_.pack(folder_, content::PackReading::Kind::ToEdit);
  for (const storage::WalkedFile& file : storage::walkFolder(*home_.files, folder_)) {
    std::string name = storage::utf8Of(file.path.lexically_relative(folder_));
    if (storage::travelsWithPack(name) && !content::belongsInPack(name)) extras_.push_back(std::move(name));
  }
  std::ranges::sort(extras_);
}

const content::PackLevel* PackDocument::chosenLevel() const {
  const auto found = std::ranges::find(pack_.levels, chosen_, &content::PackLevel::path);
  return found == pack_.levels.end() ? nullptr : &*found;
}

const content::PackAct& PackDocument::chosenAct() const {
  if (const content::PackLevel* level = chosenLevel()) return pack_.acts.at(level->act);
  const auto found = std::ranges::find(pack_.acts, chosen_, &content::PackAct::path);
  return found == pack_.acts.end() ? pack_.acts.front() : *found;
}

void PackDocument::create(const storage::Path& folder, std::string_view title) {
  write(PackEdits::newPack(folder, title).change, [this, folder](bool made) {
    if (made) folder_ = folder;
  });
}

void PackDocument::edit(std::function<PackEdit(const PackEdits&)> make) {
  due_.emplace_back([this, make = std::move(make)] {
    PackEdit edit = make(edits());
    std::erase_if(edit.change.files,
                  [](const storage::FileChange& file) { return file.before == file.after; });
    if (edit.change.files.empty()) return;
    const storage::ChangeHistory::Step step{edit.change, chosen_,
                                            edit.chosen.empty() ? chosen_ : storage::utf8Of(edit.chosen)};
    write(step.change, [this, step](bool made) {
      if (!made)
        throw EditError(
            tr("Another program has changed the pack, so that was not done. This is the pack as it is now."));
      history_.done.push_back(step);
      history_.undone.clear();
      chosen_ = step.after;
    });
  });
}

void PackDocument::raiseVersion() {
  due_.emplace_back([this] {
    const std::string version =
        std::to_string(std::min(pack_.cover.version, std::numeric_limits<int>::max() - 1) + 1);
    const storage::FolderChange change = edits().setKey(pack_.cover, "version", version).change;
    write(change, [this, version, path = change.files.front().path](bool made) {
      if (made) setVersionThroughout(history_, path, version);
    });
  });
}

void PackDocument::undo() {
  due_.emplace_back([this] { pass(true); });
}

void PackDocument::redo() {
  due_.emplace_back([this] { pass(false); });
}

void PackDocument::pass(bool back) {
  auto& from = back ? history_.done : history_.undone;
  auto& to = back ? history_.undone : history_.done;
  if (from.empty()) return;
  write(back ? from.back().change.reversed() : from.back().change, [this, &from, &to, back](bool made) {
    storage::ChangeHistory::Step step = std::move(from.back());
    from.pop_back();
    if (!made) throw EditError(tr("That step cannot be taken back, since its file has been edited since."));
    chosen_ = back ? step.before : step.after;
    to.push_back(std::move(step));
  });
}

void PackDocument::write(const storage::FolderChange& change, std::function<void(bool)> then) {
  const auto applied = std::make_shared<bool>();
  const auto work = [home = home_, change, applied] { *applied = applyChange(home, change); };
  writing_ = Writing{writes_.post("pack " + storage::uniqueDigits(), work), applied, std::move(then)};
}

std::optional<storage::FileError> PackDocument::failure() const {
  return writing_ ? writing_->ticket->failure : std::nullopt;
}

void PackDocument::step() {
  while (writing_ ? writing_->ticket->done : !due_.empty()) {
    if (const std::optional<Writing> written = std::exchange(writing_, std::nullopt)) {
      if (!*written->applied) {
        due_.clear();
        reload();
      }
      written->then(*written->applied);
      reload();
      continue;
    }
    const std::function<void()> next = std::move(due_.front());
    due_.pop_front();
    next();
  }
}

}  // namespace echoes::editor
