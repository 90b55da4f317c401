#include "game/main_loop.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

#include "gfx/cutscenes/cutscene.hpp"
#include "platform/sound_device.hpp"
#include "storage/assets/png_image.hpp"
#include "storage/files/disk.hpp"

namespace echoes::game {
namespace {

/// The game on the real machine.
class RealGame {
 public:
  RealGame(GameSetup launch, EditorFactory makeEditor)
      : stores_(storage::disk(), storage::playerFolder()),
        machine_(platform::openMachine(stores_.profile.displayMode())),
        game_(*machine_, stores_, std::move(launch), makeEditor),
        speakers_(sound::kSampleRate,
                  [this](std::span<float> samples) { game_.context().mixer.fill(samples); }) {
    machine_->setIcon(storage::pixelsOf(gfx::paintIcon(64)));
  }

  /// False once the player has quit.
  bool frame() {
    const platform::Duration start = machine_->now();
    speakers_.update(game_.frame());
    machine_->rest(start);
    return !game_.finished();
  }

 private:
  storage::Stores stores_;
  std::unique_ptr<platform::Machine> machine_;
  Game game_;
  platform::SoundDevice speakers_;
};

}  // namespace

void run(GameSetup launch, EditorFactory makeEditor) {
  auto game = std::make_unique<RealGame>(std::move(launch), makeEditor);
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

}  // namespace echoes::game
