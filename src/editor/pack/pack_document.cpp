#include "editor/pack/pack_document.hpp"

#include <algorithm>

#include "editor/document/document.hpp"
#include "storage/pack_files.hpp"
#include "storage/recovery_store.hpp"
#include "storage/transfer/pack_zip.hpp"

namespace echoes::editor {

PackDocument::PackDocument(const storage::LevelStore& levels, storage::Home home, storage::WriteQueue& writes,
                           storage::Path folder)
    : levels_(levels), home_(std::move(home)), writes_(writes), folder_(std::move(folder)) {
  reload();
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
  write(PackEdits::newPack(folder, title).change, [this, folder] { folder_ = folder; });
}

void PackDocument::edit(std::function<PackEdit(const PackEdits&)> make) {
  due_.emplace_back([this, make = std::move(make)] {
    PackEdit edit = make(edits());
    std::erase_if(edit.change.files,
                  [](const storage::FileChange& file) { return file.before == file.after; });
    if (edit.change.files.empty()) return;
    const Step step{edit.change, chosen_, edit.chosen.empty() ? chosen_ : storage::utf8Of(edit.chosen)};
    write(step.change, [this, step] {
      done_.push_back(step);
      undone_.clear();
      chosen_ = step.after;
    });
  });
}

void PackDocument::undo() {
  due_.emplace_back([this] { pass(done_, undone_); });
}

void PackDocument::redo() {
  due_.emplace_back([this] { pass(undone_, done_); });
}

void PackDocument::pass(std::vector<Step>& from, std::vector<Step>& to) {
  if (from.empty()) return;
  const bool back = &from == &done_;
  write(back ? from.back().change.reversed() : from.back().change, [this, &from, &to, back] {
    chosen_ = back ? from.back().before : from.back().after;
    to.push_back(std::move(from.back()));
    from.pop_back();
  });
}

void PackDocument::write(const storage::FolderChange& change, std::function<void()> then) {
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
      if (*written->applied) written->then();
      reload();
      if (*written->applied) continue;
      due_.clear();
      throw EditError(
          tr("Another program has changed the pack, so that was not done. This is the pack as it is now."));
    }
    const std::function<void()> next = std::move(due_.front());
    due_.pop_front();
    next();
  }
}

}  // namespace echoes::editor
