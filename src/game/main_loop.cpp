#include "game/main_loop.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

#include <cstdlib>

#include "game/browser_storage.hpp"
#include "game/screen_description.hpp"
#include "gfx/cutscenes/cutscene.hpp"
#include "platform/page/bridge.hpp"
#include "platform/page/bytes.hpp"
#include "platform/page/input_handlers.hpp"
#include "platform/quit/quit_signals.hpp"
#include "platform/quit/sudden_end.hpp"
#include "platform/sound_device.hpp"
#include "resources/resources.hpp"
#include "storage/assets/png_image.hpp"
#include "storage/files/browser_database.hpp"
#include "storage/files/disk.hpp"
#include "storage/files/drafts.hpp"

namespace echoes::game {
namespace {

/// Null outside a browser.
std::unique_ptr<storage::MirroredFiles> openBrowserFiles() {
  if (!platform::page::kInBrowser) return nullptr;
  return std::make_unique<storage::MirroredFiles>(std::make_unique<storage::BrowserDatabase>());
}

/// See web/resources.js.
std::optional<std::string> fetchFromPage(std::string_view name) {
  std::vector<std::string> parts = platform::page::exchange("resource", std::span(&name, 1));
  return parts.empty() ? std::nullopt : std::optional(std::move(parts.front()));
}

/// The game on the real machine.
class RealGame {
 public:
  RealGame(GameSetup launch, EditorFactory makeEditor)
      : stores_(browserFiles_ ? *browserFiles_ : storage::disk(), storage::playerFolder(),
                base::Scheduler::kUsualMode, browserFiles_.get(), platform::systemLanguages()),
        machine_(platform::openMachine(stores_.settings.displayMode())),
        game_(*machine_, stores_, watched(std::move(launch)), makeEditor),
        speakers_(sound::kSampleRate,
                  [this](std::span<float> samples) { game_.context().mixer.fill(samples); }),
        suddenEnd_([this] { game_.close(); }) {
    machine_->setIcon(storage::pixelsOf(gfx::paintIcon(64)));
    platform::page::afterEachRelease([this] {
      if (!game_.finished()) speakers_.update(game_.update());
    });
    if (browserFiles_) {
      browserStorage_.emplace(game_, stores_, *browserFiles_);
      return;
    }
    stores_.writes.post("stray drafts", [] {
      removeStrayDrafts(storage::disk(), storage::playerFolder(),
                        storage::diskTimeAgo(std::chrono::minutes(1)));
    });
  }
  RealGame(const RealGame&) = delete;
  RealGame& operator=(const RealGame&) = delete;
  /// First of all, since a log-off that has sent a signal will not wait long.
  ~RealGame() { game_.close(); }

  /// False once the player has quit.
  bool frame() {
    const platform::Duration start = machine_->now();
    speakers_.update(game_.frame());
    if (browserStorage_) browserStorage_->update();
    if (!platform::page::call("wantsScreen").empty())
      platform::page::call("showScreen", describeScreen(game_, played_));
    if (inspected_ != nullptr && !storage::disk().exists(inspected_))
      writeAtomically(storage::disk(), inspected_, describeScreen(game_, played_));
    machine_->rest(start);
    return !game_.finished();
  }

 private:
  /// For the page's tests. Only a desktop has another listener.
  GameSetup watched(GameSetup launch) {
    if (platform::page::kInBrowser)
      launch.listeners.step = [this](const world::World& world, const world::Events&) { played_ = world; };
    return launch;
  }

  /// A test of the real window deletes this file to have the screen described in it.
  const char* inspected_ =
      std::getenv("ECHOES_INSPECT");  // NOLINT(concurrency-mt-unsafe): no thread has begun
  std::optional<world::World> played_;
  std::unique_ptr<storage::MirroredFiles> browserFiles_ = openBrowserFiles();
  storage::Stores stores_;
  std::unique_ptr<platform::Machine> machine_;
  Game game_;
  platform::SoundDevice speakers_;
  platform::SuddenEnd suddenEnd_;
  std::optional<BrowserStorage> browserStorage_;
};

}  // namespace

void run(GameSetup launch, EditorFactory makeEditor) {
  platform::catchQuitSignals();
  if (platform::page::kInBrowser) resources::setFetcher(fetchFromPage);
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
