#include <fmt/chrono.h>

#include <ctime>

#include "game/dialog_scene.hpp"
#include "game/files/file_list.hpp"
#include "game/files/sending.hpp"
#include "platform/page/links_and_files.hpp"
#include "storage/transfer/backup.hpp"
#include "storage/transfer/deleted_files.hpp"
#include "storage/transfer/outside_files.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::game {
namespace {

constexpr int kFilesDialogWidth = 280;

/// Backs up all of the player's files, opens one from outside, and brings back those that were deleted.
class FilesScene final : public DialogScene {
 public:
  explicit FilesScene(Context& context)
      : DialogScene(context), context_(context), deleted_(storage::deletedFiles(context.stores.home)) {}

  void step(const platform::StepInput& input) override {
    DialogScene::step(input);
    if (!comingBack_.done()) return;
    comingBack_ = {};
    deleted_ = FileList(storage::deletedFiles(context_.stores.home));
    if (deleted_.empty()) turnTo(Page::Main);
  }

  void prepareFrame() override {
    if (page_ == Page::BackingUp) goOnBackingUp();
  }

 private:
  enum class Page : std::uint8_t { Main, BackingUp, Trouble, Downloads, Deleted };

  void turnTo(Page page) {
    page_ = page;
    maker_.reset();
    focus();
  }
  [[nodiscard]] std::function<void()> turningTo(Page page) {
    return [this, page] { turnTo(page); };
  }

  [[nodiscard]] ui::Dialog openPage() override {
    switch (page_) {
      case Page::Main: break;
      case Page::BackingUp: return subpage(tr("Your files"), tr("Gathering your files…"), {});
      case Page::Trouble: return subpage(tr("Your files"), trouble_, {});
      case Page::Downloads: return downloadsPage();
      case Page::Deleted:
        return subpage(tr("Deleted files"), tr("Choose one to bring it back."),
                       deleted_.rows([this](const storage::Path& path) { bringBack(path); }));
    }
    return mainPage();
  }

  [[nodiscard]] ui::Dialog mainPage() {
    const std::function<void()> leave = goingTo(Back{});
    const std::function<void()> open = [this] { openFile(); };
    ui::Widgets rows{
        ui::row("back-up", tr("Back up all as a zip"), turningTo(Page::BackingUp),
                tr("Your progress, levels, replays and options.")),
        ui::row("restore-zip", tr("Restore a backup…"), open, tr("It joins what is here. Nothing is lost.")),
        ui::row("open-file", tr("Open a pack, a level or a replay…"), open,
                tr("From a file that someone has sent you."))};
    if (!deleted_.empty()) {
      rows.push_back(ui::row("deleted", tr("Deleted files…"), turningTo(Page::Deleted),
                             tr("Bring back a level or a replay.")));
    }
    rows.push_back(ui::row("back", tr("Back"), leave));
    return {tr("Your files"), tr("A backup also takes your game to another browser or computer."),
            kFilesDialogWidth, std::move(rows), leave};
  }

  [[nodiscard]] ui::Dialog subpage(std::string title, std::string message, ui::Widgets rows) {
    rows.push_back(ui::row("back", tr("Back"), turningTo(Page::Main)));
    return {std::move(title), std::move(message), kFilesDialogWidth, std::move(rows), turningTo(Page::Main)};
  }

  [[nodiscard]] ui::Dialog downloadsPage() {
    const auto open = [this](const storage::Path& path) {
      context_.transfers.post(platform::FileDropEvent{path});
      turnTo(Page::Main);
    };
    return subpage(tr("Open a file"),
                   downloads_.empty()
                       ? tr("Put a backup, a pack, a level or a replay in your Downloads folder, or drop it "
                            "on this window.")
                       : tr("These are in your Downloads folder. You can also drop a file on this window."),
                   downloads_.rows(open));
  }

  /// SDL has no file picker, so a desktop lists the one folder where such a file most likely is.
  void openFile() {
    if (!context_.transfers.downloads) {
      platform::page::pickFile();
      return;
    }
    try {
      downloads_ = FileList(storage::outsideFilesIn(context_.stores.home, *context_.transfers.downloads));
      turnTo(Page::Downloads);
    } catch (const storage::FileError& error) {
      context_.warn(error.what());
    }
  }

  void goOnBackingUp() {
    try {
      if (!maker_) maker_.emplace(context_.stores);
      if (!maker_->advance()) return;
      const auto files = std::make_shared<const std::vector<storage::NamedFile>>(maker_->takeFiles());
      sendFile(context_, fmt::format("echoes-backup-{:%Y-%m-%d}.zip", fmt::localtime(std::time(nullptr))),
               [files] { return storage::zipOf(*files); });
      const std::vector<std::string> leftOut = maker_->leftOut();
      turnTo(leftOut.empty() ? Page::Main : Page::Trouble);
      if (leftOut.empty()) return;
      trouble_ = trn("{count} file is not in the backup.",
                     "{count} files are not in the backup. This is the first.", std::ssize(leftOut)) +
                 "\n" + leftOut.front();
    } catch (const storage::TransferError& error) {
      trouble_ = tr("No backup was made: {reason}.", {{"reason", error.what()}});
      turnTo(Page::Trouble);
    }
  }

  void bringBack(const storage::Path& path) {
    const auto work = [home = context_.stores.home, path] {
      storage::bringBack(home, path);
      return storage::utf8Of(path.filename());
    };
    const auto done = [&toasts = context_.toasts](const std::string& name) {
      toasts.add(tr("{file} is back", {{"file", content::quote(name)}}));
    };
    comingBack_ = context_.errands.post(context_.writes, {"bring back " + storage::utf8Of(path), work, done,
                                                          tr("It is not back yet. The game keeps trying.")});
  }

  Context& context_;
  Page page_ = Page::Main;
  FileList deleted_;
  FileList downloads_;
  std::optional<storage::BackupMaker> maker_;
  std::string trouble_;
  Errands::Receipt comingBack_;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToFiles& /*request*/) {
  return std::make_unique<FilesScene>(context);
}

}  // namespace echoes::game
