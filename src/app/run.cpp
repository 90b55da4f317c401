#include "app/run.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

#include "gfx/scenery/tableau.hpp"
#include "platform/files/disk.hpp"
#include "platform/sound_device.hpp"
#include "screens/overrides/png_image.hpp"

namespace echoes::app {
namespace {

/// The game on the real machine.
class RealGame {
 public:
  explicit RealGame(Launch launch)
      : keeper_(disk_, platform::playerFolder()),
        machine_(platform::openMachine(keeper_.displayMode())),
        game_(*machine_, keeper_, std::move(launch)),
        speakers_(sound::kSampleRate,
                  [this](std::span<float> samples) { game_.context().mixer.fill(samples); }) {
    machine_->setIcon(screens::pixelsOf(gfx::paintIcon(64)));
  }

  /// False once the player has quit.
  bool frame() {
    const platform::Duration start = machine_->now();
    speakers_.update(game_.frame());
    machine_->rest(start);
    return !game_.finished();
  }

 private:
  platform::Disk disk_;
  screens::Keeper keeper_;
  std::unique_ptr<platform::Machine> machine_;
  Game game_;
  platform::SoundDevice speakers_;
};

}  // namespace

void run(Launch launch) {
  auto game = std::make_unique<RealGame>(std::move(launch));
#ifdef __EMSCRIPTEN__
  const auto frame = [](void* running) {
    if (!static_cast<RealGame*>(running)->frame()) emscripten_cancel_main_loop();
  };
  emscripten_set_main_loop_arg(frame, game.release(), 0, true);
#else
  while (game->frame()) {
  }
#endif
}

}  // namespace echoes::app
