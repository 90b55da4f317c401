#include "game/dialog_scene.hpp"
#include "game/files/deleting.hpp"
#include "game/files/sending.hpp"

namespace echoes::game {
namespace {

constexpr int kFileActionsWidth = 240;

/// Shares, sends out or deletes a level or a replay. With several files, it first asks which.
class FileActionsScene final : public DialogScene {
 public:
  FileActionsScene(Context& context, ToFileActions request)
      : DialogScene(context), context_(context), request_(std::move(request)) {
    if (request_.files.size() == 1) chosen_ = request_.files.data();
  }

  void step(const platform::StepInput& input) override {
    DialogScene::step(input);
    if (deleting_.done()) go(Back{FilesChanged{}});
  }

 private:
  [[nodiscard]] std::function<void()> turningTo(const ListedFile* file, bool asking = false) {
    return [this, file, asking] {
      chosen_ = file;
      asking_ = asking;
      focus();
    };
  }

  [[nodiscard]] ui::Dialog openPage() override {
    if (asking_) return question();
    ui::Dialog page{.title = request_.title, .width = kFileActionsWidth, .back = goingTo(Back{})};
    if (chosen_) {
      page.message = chosen_->label;
      page.rows = actions();
      if (request_.files.size() > 1) page.back = turningTo(nullptr);
    } else {
      for (const ListedFile& file : request_.files)
        page.rows.push_back(
            ui::row("file." + std::to_string(page.rows.size()), file.label, turningTo(&file)));
    }
    page.rows.push_back(ui::row("back", tr("Back"), page.back));
    return page;
  }

  [[nodiscard]] ui::Widgets actions() {
    ui::Widgets rows;
    if (chosen_->level) {
      const bool linked = !context_.transfers.pageAddress.empty();
      rows.push_back(ui::row("share", linked ? tr("Share a link") : tr("Share a code"), [this] { share(); }));
    }
    rows.push_back(ui::row("download", tr("Save as a file"), [this] { send(); }));
    if (!chosen_->path.empty()) rows.push_back(ui::row("delete", tr("Delete…"), turningTo(chosen_, true)));
    return rows;
  }

  [[nodiscard]] ui::Dialog question() {
    return {
        tr("Delete it?"),
        tr("{file} goes, until you bring it back from Your files, in Options. Your records stay.",
           {{"file", content::quote(storage::utf8Of(chosen_->path.filename()))}}),
        kFileActionsWidth,
        {ui::row("back", tr("Keep it"), turningTo(chosen_)),
         ui::row("delete-it", tr("Delete it"), [this] { deleting_ = deleteOwnFile(context_, *chosen_); })},
        turningTo(chosen_)};
  }

  void share() {
    if (!chosen_->level->solution) {
      context_.warn(tr("A shared level needs a win. Open it in the editor, and share it from there."));
    } else if (const std::optional<std::string> refusal = shareLevel(context_, *chosen_->level)) {
      context_.warn(tr("It cannot be shared: {reason}.", {{"reason", *refusal}}));
    }
  }

  void send() {
    const storage::Path& path = chosen_->path;
    try {
      std::string bytes = chosen_->replay ? printReplay(*chosen_->replay)
                                          : context_.levels.read(path, content::kMaxReplayBytes);
      sendFile(
          context_,
          path.empty() ? storage::fileStemFor(request_.title) + ".toml" : storage::utf8Of(path.filename()),
          [bytes = std::move(bytes)] { return bytes; });
    } catch (const storage::FileError& error) {
      context_.warn(error.what());
    }
  }

  Context& context_;
  ToFileActions request_;
  const ListedFile* chosen_ = nullptr;
  bool asking_ = false;
  Errands::Receipt deleting_;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToFileActions& request) {
  return std::make_unique<FileActionsScene>(context, request);
}

}  // namespace echoes::game
