#include "base/printable.hpp"
#include "content/share/share_code.hpp"
#include "game/dialog_scene.hpp"
#include "game/files/keeping.hpp"
#include "game/select/level_picture.hpp"

namespace echoes::game {
namespace {

constexpr int kShareDialogWidth = 280;

/// Offers a level that has come from outside. With none yet, it takes a share code from the clipboard, or
/// says what is wrong with one.
class ShareCodeScene final : public DialogScene {
 public:
  ShareCodeScene(Context& context, const ToShareCode& request)
      : DialogScene(context), context_(context), beneath_(request.beneath) {
    if (request.level) {
      show(*request.level);
    } else if (!request.code.empty()) {
      read(request.code);
    } else {
      context.transfers.glanceAtClipboard();
    }
  }

  void handle(const Input& input) override {
    if (input.pastes()) {
      read(context_.machine.clipboard());
    } else if (const auto* paste = input.as<platform::PasteEvent>()) {
      if (askedToPaste_ || content::hasShareCode(paste->text)) read(paste->text);
    } else {
      DialogScene::handle(input);
    }
  }

  void step(const platform::StepInput& input) override {
    DialogScene::step(input);
    if (picture_) picture_->step();
    if (!keeping_.done()) return;
    beneath_ == Beneath::Menu ? go(ToLevelSelect{*keeping_.result}) : go(Back{});
  }

 private:
  void read(std::string_view pasted) {
    content::Parsed<content::LevelFile> parsed = content::readShareCode(pasted);
    if (parsed.value) {
      caveat_ = parsed.problems.empty() ? "" : parsed.problems.front().message;
      show({std::move(*parsed.value)});
      return;
    }
    level_.reset();
    refusal_ = tr("That cannot be played: {reason}.", {{"reason", parsed.problems.front().message}});
    context_.mixer.play(Effect::MenuRefuse);
    focus("paste");
  }

  void show(ChosenLevel level) {
    level_ = std::move(level);
    picture_.emplace(context_.art, level_->file);
    context_.mixer.play(Effect::Waystone);
    focus("play");
  }

  [[nodiscard]] ui::Dialog openPage() override { return level_ ? offer() : ask(); }

  [[nodiscard]] ui::Dialog ask() {
    const std::function<void()> leave = goingTo(Back{});
    const auto paste = [this] {
      askedToPaste_ = true;
      context_.transfers.askForClipboard();
    };
    const std::string invitation =
        tr("A share code is a whole level in one line of text, such as echoes1-Qm4… Copy one, or a link to "
           "one, and then paste it here.");
    return {tr("Share code"),
            refusal_.empty() ? invitation : refusal_,
            kShareDialogWidth,
            {ui::row("paste", tr("Paste"), paste), ui::row("back", tr("Back"), leave)},
            leave};
  }

  [[nodiscard]] ui::Dialog offer() {
    const std::function<void()> leave = goingTo(Back{});
    const auto paint = [this](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState state) {
      if (state.alpha < 1) return;
      const gfx::Rect area{box.x + (box.width - 160) / 2, box.y + 1, 160, 90};
      picture_->draw(canvas, area);
      canvas.outline(area.grownBy(1), gfx::palette::kBronze[1]);
    };
    ui::Widgets rows{ui::row("play", tr("Play"), [this] { play(); })};
    if (level_->path.empty() || !context_.levels.isOwn(level_->path))
      rows.push_back(
          ui::row("keep", tr("Keep in your levels"), [this] { keeping_ = keepLevel(context_, *level_); }));
    rows.push_back(ui::row("back", tr("Back"), leave));
    return {level_->file.name,
            description(),
            kShareDialogWidth,
            std::move(rows),
            leave,
            [paint](ui::Column& column) {
              column.add({.name = "picture", .box = {.height = 98}, .paint = paint});
            }};
  }

  /// Only a code's solution has been played.
  [[nodiscard]] std::string description() const {
    const auto oneLine = [](const std::string& words) {
      return gfx::ellipsised(words, kShareDialogWidth - 2 * ui::kPanelPadding);
    };
    std::string origin =
        level_->source ? oneLine(base::printable(level_->source->name)) : tr("✓ Checked: it can be won.");
    if (!caveat_.empty()) origin = caveat_;
    if (level_->file.author.empty()) return origin;
    return oneLine(tr("by {author}", {{"author", level_->file.author}})) + "\n" + origin;
  }

  /// The editor, which may hold unsaved work, waits beneath it.
  void play() { beneath_ == Beneath::Editor ? go(ToTryOut{level_->file}) : go(ToPlay{*level_}); }

  Context& context_;
  Beneath beneath_;
  std::optional<ChosenLevel> level_;
  std::optional<LevelPicture> picture_;
  /// Why the last code gave no level.
  std::string refusal_;
  /// Why the level of a sound code may not be winnable.
  std::string caveat_;
  bool askedToPaste_ = false;
  Errands::Receipt keeping_;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToShareCode& request) {
  return std::make_unique<ShareCodeScene>(context, request);
}

}  // namespace echoes::game
