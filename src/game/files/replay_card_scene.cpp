#include "game/files/keeping.hpp"
#include "game/scene.hpp"

namespace echoes::game {
namespace {

/// Offers a replay that has come as a file.
class ReplayCardScene final : public Scene {
 public:
  ReplayCardScene(Context& context, const ToReplayCard& request)
      : dialog_(context.host,
                ui::Dialog{request.replay->levelName,
                           tr("A replay of {time}", {{"time", clockText(request.replay->steps)}}),
                           240,
                           {ui::row("watch", tr("Watch"), goingTo(ToReplay{.replay = request.replay})),
                            ui::row("keep", tr("Keep in your replays"),
                                    [this, &context, request] {
                                      keeping_ = keepReplay(context, *request.replay, *request.text);
                                    }),
                            ui::row("back", tr("Back"), goingTo(Back{}))},
                           goingTo(Back{})}) {}

  void handle(const Input& input) override { dialog_.handle(input); }

  void step(const platform::StepInput& /*input*/) override {
    dialog_.step();
    if (keeping_.done()) go(Back{FilesChanged{}});
  }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override { dialog_.draw(canvas); }
  [[nodiscard]] const ui::Form* form() const override { return &dialog_; }

 private:
  ui::Form dialog_;
  Errands::Receipt keeping_;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToReplayCard& request) {
  return std::make_unique<ReplayCardScene>(context, request);
}

}  // namespace echoes::game
