#include "content/share/share_code.hpp"
#include "game/campaign_order.hpp"
#include "game/scene.hpp"
#include "game/select/level_picture.hpp"
#include "platform/window/web_page.hpp"

namespace echoes::game {
namespace {

constexpr int kShareDialogWidth = 280;

/// Takes a share code from the clipboard, and offers its level or says what is wrong with it.
class ShareCodeScene final : public Scene {
 public:
  ShareCodeScene(Context& context, const ToShareCode& request)
      : context_(context), dialog_(context.host, [this](ui::Layout& layout) {
          layOutDialog(layout, level_ ? offer() : ask());
        }) {
    const std::string copied = request.code.empty() ? context.machine.clipboard() : request.code;
    if (!request.code.empty() || content::hasShareCode(copied)) read(copied);
  }

  void handle(const Input& input) override {
    if (input.pastes()) {
      read(context_.machine.clipboard());
    } else {
      dialog_.handle(input);
    }
  }

  void step(const platform::StepInput& /*input*/) override {
    dialog_.step();
    if (picture_) picture_->step();
  }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override { dialog_.draw(canvas); }
  [[nodiscard]] const ui::Form* form() const override { return &dialog_; }

 private:
  void read(std::string_view pasted) {
    const content::Parsed<content::LevelFile> parsed = content::readShareCode(pasted);
    level_ = parsed.value;
    context_.mixer.play(level_ ? Effect::Waystone : Effect::MenuRefuse);
    dialog_.focus(level_ ? "play" : "paste");
    if (level_) {
      picture_.emplace(context_.art, *level_);
    } else {
      refusal_ = tr("That cannot be played: {reason}.", {{"reason", parsed.problems.front().message}});
    }
  }

  [[nodiscard]] ui::Dialog ask() {
    const std::function<void()> leave = goingTo(Back{});
    const auto paste = [this] {
      read(platform::page::kInBrowser ? platform::page::ask(tr("Paste a share code here."))
                                      : context_.machine.clipboard());
    };
    const std::string invitation =
        tr("A share code is a whole level in one line of text, such as echoes1-Qm4… Copy one, and then paste "
           "it here.");
    return {tr("Share code"),
            refusal_.empty() ? invitation : refusal_,
            kShareDialogWidth,
            {ui::row("paste", tr("Paste"), paste), ui::row("back", tr("Back"), leave)},
            leave};
  }

  [[nodiscard]] ui::Dialog offer() {
    const std::function<void()> leave = goingTo(Back{});
    std::string message = tr("✓ Checked: it can be won.");
    if (!level_->author.empty()) {
      const std::string byline = tr("by {author}", {{"author", level_->author}});
      message = gfx::ellipsised(byline, kShareDialogWidth - 2 * ui::kPanelPadding) + "\n" + message;
    }
    const auto paint = [this](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState state) {
      if (state.alpha < 1) return;
      const gfx::Rect area{box.x + (box.width - 160) / 2, box.y + 1, 160, 90};
      picture_->draw(canvas, area);
      canvas.outline(area.grownBy(1), gfx::palette::kBronze[1]);
    };
    return {
        level_->name,
        message,
        kShareDialogWidth,
        {ui::row("play", tr("Play"), [this] { go(ToPlay{sharedLevel(*level_)}); }),
         ui::row("keep", tr("Keep in your levels"), [this] { keep(); }), ui::row("back", tr("Back"), leave)},
        leave,
        [paint](ui::Column& column) {
          column.add({.name = "picture", .box = {.height = 98}, .paint = paint});
        }};
  }

  void keep() {
    try {
      go(ToLevelSelect{context_.levels.keepShared(*level_)});
    } catch (const storage::FileError& error) {
      context_.warn(error.what());
    }
  }

  Context& context_;
  ui::Form dialog_;
  std::optional<content::LevelFile> level_;
  std::optional<LevelPicture> picture_;
  /// Why the last code gave no level.
  std::string refusal_;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToShareCode& request) {
  return std::make_unique<ShareCodeScene>(context, request);
}

}  // namespace echoes::game
