#include "game/dialog_scene.hpp"

namespace echoes::game {
namespace {

constexpr int kQuitDialogWidth = 300;

/// Ends the game once all is on the disk. The player sees it only while something is not, and is asked.
class QuitScene final : public DialogScene {
 public:
  explicit QuitScene(Context& context) : DialogScene(context), context_(context) {
    if (context.storeAll()) go(Exit{});
  }

  void step(const platform::StepInput& input) override {
    DialogScene::step(input);
    if (++steps_ % world::kStepsPerSecond == 0 && context_.writes.idle() && context_.storeAll()) go(Exit{});
  }

  void draw(gfx::Canvas& canvas, float fraction) const override {
    canvas.fill(canvas.bounds(), gfx::palette::kInk);
    DialogScene::draw(canvas, fraction);
  }

  /// A second click on the window's button is no answer.
  bool agreesToClose() override { return false; }

 private:
  [[nodiscard]] ui::Dialog openPage() override {
    std::string message =
        tr("Some of what you did is not saved yet. Echoes keeps trying, and will close as soon as it is.");
    if (const auto failure = context_.writes.failure()) message.append("\n").append(failure->what());
    const std::function<void()> stay = goingTo(ToTitle{TitleRow::Continue});
    return {tr("Not saved"),
            message,
            kQuitDialogWidth,
            {ui::row("stay", tr("Stay in the game"), stay),
             ui::row("lose", tr("Quit and lose it"), goingTo(Exit{}))},
            stay};
  }

  Context& context_;
  int steps_ = 0;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const Quit& /*request*/) {
  return std::make_unique<QuitScene>(context);
}

}  // namespace echoes::game
