#include "game/scene.hpp"

namespace echoes::game {
namespace {

constexpr int kQuitDialogWidth = 300;

/// Ends the game once all is on the disk. The player sees it only while something is not, and is asked.
class QuitScene final : public Scene {
 public:
  explicit QuitScene(Context& context)
      : context_(context),
        dialog_(context.host, [this](ui::Layout& layout) { layOutDialog(layout, ask()); }) {
    if (context.storeAll()) go(Exit{});
  }

  void handle(const Input& input) override { dialog_.handle(input); }

  void step(const platform::StepInput& /*input*/) override {
    dialog_.step();
    if (++steps_ % world::kStepsPerSecond == 0 && context_.writes.idle() && context_.storeAll()) go(Exit{});
  }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override {
    canvas.fill(canvas.bounds(), gfx::palette::kInk);
    dialog_.draw(canvas);
  }
  [[nodiscard]] const ui::Form* form() const override { return &dialog_; }

  /// A second click on the window's button is no answer.
  bool agreesToClose() override { return false; }

 private:
  [[nodiscard]] ui::Dialog ask() {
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
  ui::Form dialog_;
  int steps_ = 0;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const Quit& /*request*/) {
  return std::make_unique<QuitScene>(context);
}

}  // namespace echoes::game
