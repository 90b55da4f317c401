#include "game/dialog_scene.hpp"
#include "storage/transfer/restoration.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::game {
namespace {

constexpr int kRestoreDialogWidth = 280;

std::string summaryOf(const storage::RestoreReport& report, std::size_t strangers) {
  std::string lines = report.any() ? "" : tr("All of it was here already.");
  const auto add = [&lines](bool holds, const std::string& line) {
    if (holds) lines.append(lines.empty() ? "" : "\n").append(line);
  };
  add(report.progress, tr("Its progress has joined yours."));
  add(report.levels > 0, trn("{count} level was added.", "{count} levels were added.", report.levels));
  add(report.replays > 0, trn("{count} replay was added.", "{count} replays were added.", report.replays));
  add(report.others > 0,
      trn("{count} other file was added.", "{count} other files were added.", report.others));
  add(report.settings, tr("Options that you had not changed are now as it had them."));
  add(!report.renamed.empty(),
      trn("{count} file had the name of one of yours. Both are kept.",
          "{count} files had the names of some of yours. All are kept.", std::ssize(report.renamed)));
  add(strangers > 0, trn("{count} file that the game does not use was passed over.",
                         "{count} files that the game does not use were passed over.",
                         static_cast<std::ptrdiff_t>(strangers)));
  return lines;
}

/// Checks the whole of a zip, asks, joins it to the player's files, and tells what came of that.
class RestoreScene final : public DialogScene {
 public:
  RestoreScene(Context& context, ToRestore request)
      : DialogScene(context), context_(context), request_(std::move(request)) {}

  void prepareFrame() override {
    if (stage_ == Stage::Reading) goOnReading();
    if (stage_ != Stage::Restoring || !restoration_->advance()) return;
    if (restoration_->report().others > 0) context_.loadAssets();
    moveOn(Stage::Done);
  }

 private:
  enum class Stage : std::uint8_t { Reading, Refused, Asking, Restoring, Done };

  void moveOn(Stage stage) {
    stage_ = stage;
    focus();
  }

  void goOnReading() {
    try {
      if (!reader_) reader_.emplace(request_.zip);
      if (!reader_->advance()) return;
      backup_ = storage::backupIn(reader_->takeFiles());
      strangers_ = backup_.strangers.size();
      moveOn(Stage::Asking);
    } catch (const storage::TransferError& error) {
      refusal_ = tr("{file} cannot be opened: {reason}. Nothing was changed.",
                    {{"file", content::quote(request_.name)}, {"reason", error.what()}});
      context_.mixer.play(Effect::MenuRefuse);
      moveOn(Stage::Refused);
    }
    reader_.reset();
  }

  void restore() {
    restoration_.emplace(context_.stores, std::move(backup_));
    moveOn(Stage::Restoring);
  }

  /// A menu beneath shows the files as they were.
  void leave() {
    const bool stale = restoration_ && request_.beneath == Beneath::Menu;
    stale ? go(ToTitle{TitleRow::Continue}) : go(Back{});
  }

  [[nodiscard]] ui::Dialog openPage() override {
    ui::Dialog page{
        .title = tr("Restore a backup"), .width = kRestoreDialogWidth, .back = [this] { leave(); }};
    Message leaving = msg("Back");
    switch (stage_) {
      case Stage::Reading:
        page.message = tr("Reading {file}…", {{"file", content::quote(request_.name)}});
        break;
      case Stage::Refused:
        page.title = tr("Open a file");
        page.message = refusal_;
        break;
      case Stage::Asking:
        page.message =
            tr("{file} will join your progress, levels and replays. The better record stands, and "
               "nothing is lost.",
               {{"file", content::quote(request_.name)}});
        page.rows.push_back(ui::row("restore", tr("Restore"), [this] { restore(); }));
        break;
      case Stage::Restoring:
        page.message = wordsWhileRestoring();
        page.insert = [this](ui::Column& column) {
          column.add({.kind = ui::Kind::Meter,
                      .box = {.height = 4},
                      .colour = ui::kChosenColour,
                      .share = restoration_->share()});
          column.gap();
        };
        leaving = msg("Stop");
        break;
      case Stage::Done:
        page.title = tr("Restored");
        page.message = summaryOf(restoration_->report(), strangers_);
        leaving = msg("Done");
        break;
    }
    page.rows.push_back(ui::row("back", tr(leaving), page.back));
    return page;
  }

  [[nodiscard]] std::string wordsWhileRestoring() const {
    const std::optional<storage::FileError> failure = context_.writes.failure();
    if (!failure) return tr("Restoring…");
    return tr(
        "It is not all stored yet, and the game keeps trying. If you stop, restore it again to "
        "finish.\n{error}",
        {{"error", failure->what()}});
  }

  Context& context_;
  ToRestore request_;
  Stage stage_ = Stage::Reading;
  std::optional<storage::ZipReader> reader_;
  std::string refusal_;
  storage::Backup backup_;
  std::size_t strangers_ = 0;
  std::optional<storage::Restoration> restoration_;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToRestore& request) {
  return std::make_unique<RestoreScene>(context, request);
}

}  // namespace echoes::game
