#include "game/dialog_scene.hpp"
#include "game/files/keeping.hpp"

namespace echoes::game {
namespace {

/// Offers a replay that has come as a file.
class ReplayCardScene final : public DialogScene {
 public:
  ReplayCardScene(Context& context, ToReplayCard request)
      : DialogScene(context), context_(context), request_(std::move(request)) {}

  void step(const platform::StepInput& input) override {
    DialogScene::step(input);
    if (keeping_.done()) go(Back{FilesChanged{}});
  }

 private:
  [[nodiscard]] ui::Dialog openPage() override {
    const auto keep = [this] { keeping_ = keepReplay(context_, *request_.replay, *request_.text); };
    return {request_.replay->levelName,
            tr("A replay of {time}", {{"time", clockText(request_.replay->steps)}}),
            240,
            {ui::row("watch", tr("Watch"), goingTo(ToReplay{.replay = request_.replay})),
             ui::row("keep", tr("Keep in your replays"), keep), ui::row("back", tr("Back"), goingTo(Back{}))},
            goingTo(Back{})};
  }

  Context& context_;
  ToReplayCard request_;
  Errands::Receipt keeping_;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToReplayCard& request) {
  return std::make_unique<ReplayCardScene>(context, request);
}

}  // namespace echoes::game
