#include "game/replay/replay_scene.hpp"

#include "game/replay/playback_bar.hpp"
#include "game/select/details.hpp"
#include "game/text.hpp"
#include "game/ui/panel.hpp"
#include "game/ui/pointing.hpp"

namespace echoes::game {

ReplayScene::ReplayScene(Context& context, const ToReplay& request) : context_(context) {
  try {
    const content::Parsed<content::Replay> replay = content::parseReplay(
        request.text ? *request.text : context.profile.files().read(request.file, content::kMaxReplayBytes));
    if (replay.value) {
      viewer_.emplace(context, *replay.value);
    } else {
      refuse(storage::utf8Of(request.file.filename()) + "\n" + faultsOf(context, replay.problems));
    }
  } catch (const storage::FileError& error) {
    refuse(error.what());
  }
}

void ReplayScene::refuse(const std::string& why) {
  constexpr int kWidth = 380;
  const auto leave = [this] { go(Back{}); };
  refusal_.emplace(
      context_,
      Dialog::Look{.title = context_.say(text::kReplayBroken),
                   .message = firstLinesOf(why, kWidth - 2 * kPanelPadding, 10),
                   .width = kWidth},
      [this, leave] { return MenuItems{{context_.say(text::kBack), Button{leave}}}; }, leave);
}

void ReplayScene::handle(const Input& input) {
  if (refusal_) {
    refusal_->handle(input);
  } else if (input.retreats() || clicksIn(input, transport::kLeave)) {
    context_.mixer.play(sound::Effect::MenuBack);
    go(Back{});
  } else if (viewer_) {
    viewer_->handle(input);
  }
}

void ReplayScene::step(const platform::StepInput& input) {
  if (viewer_) viewer_->step(input);
  if (refusal_) refusal_->step();
}

void ReplayScene::draw(gfx::Canvas& canvas, float fraction) {
  if (viewer_) viewer_->draw(canvas, fraction);
  if (!refusal_) return;
  canvas.clear(gfx::palette::kInk);
  refusal_->draw(canvas);
}

}  // namespace echoes::game
