#include "game/game.hpp"

#include <fmt/core.h>

#include <optional>
#include <sstream>
#include <string>
#include <utility>

#include "cli/bench/game_bench.hpp"
#include "editor/editor_scene.hpp"
#include "game/campaign_order.hpp"
#include "gfx/paint/noise.hpp"
#include "storage/files/disk.hpp"
#include "storage/files/null_file_system.hpp"

namespace echoes::cli {
namespace {

constexpr world::Steps kBenchMinute = 60 * world::kStepsPerSecond;

/// No window and no pad. Its clock and its events are whatever it is told.
class NullMachine final : public platform::Machine {
 public:
  void pass(platform::Duration time) { now_ += time; }
  void post(platform::Event event) { events_.push_back(std::move(event)); }

  [[nodiscard]] platform::Duration now() const override { return now_; }
  std::vector<platform::Event> takeEvents() override { return std::exchange(events_, {}); }
  void rest(platform::Duration /*frameStart*/) override {}
  SDL_Renderer* renderer() override { return nullptr; }
  [[nodiscard]] platform::Screen screen() const override { return {}; }
  [[nodiscard]] bool hidden() const override { return false; }
  void setDisplay(platform::DisplayMode /*mode*/) override {}
  void setViewport(platform::Viewport /*viewport*/) override {}
  void setTitle(std::string_view /*subject*/) override {}
  void setIcon(const platform::Pixels& /*icon*/) override {}
  void showPointer(bool /*shown*/) override {}
  [[nodiscard]] std::string labelOf(platform::Scancode key) const override { return plainLabelOf(key); }
  void showTypedField(std::optional<platform::TypedField> /*field*/) override {}
  [[nodiscard]] std::vector<std::string> languages() const override { return {}; }
  [[nodiscard]] std::string clipboard() const override { return {}; }
  void setClipboard(std::string_view /*text*/) override {}
  void rumble(float /*strength*/, platform::Duration /*length*/) override {}

 private:
  platform::Duration now_{};
  std::vector<platform::Event> events_;
};

struct BenchedGame {
  explicit BenchedGame(game::GameSetup launch)
      : game(machine, stores, std::move(launch), editor::makeEditorScene) {}

  storage::NullFileSystem files;
  NullMachine machine;
  storage::Stores stores{files, "home"};
  game::Game game;
};

/// Nothing on a system that does not tell.
std::optional<double> residentMegabytes() {
  std::istringstream status(storage::disk().readIfThere("/proc/self/status", 1U << 20U).value_or(""));
  for (std::string word; status >> word;) {
    if (double kilobytes = 0; word == "VmRSS:" && status >> kilobytes) return kilobytes * 1024 / 1e6;
  }
  return std::nullopt;
}

/// Runs, jumps and casts at random, and draws a frame every three seconds.
void playAtRandomFor(BenchedGame& benched, world::Steps from, world::Steps to) {
  const platform::Bindings bindings;
  for (world::Steps step = from; step < to; ++step) {
    if (step % 6 == 0) {
      const platform::Action action =
          platform::kAllActions[gfx::hashedBelow(static_cast<int>(world::kAllKeys.size()), step)];
      benched.machine.post(platform::KeyEvent{bindings.keys.of(action).front(), gfx::hashed(step, 1) < .5F});
    }
    benched.machine.pass(platform::Duration(std::chrono::seconds(1)) / world::kStepsPerSecond);
    benched.game.update();
    if (step % (3 * world::kStepsPerSecond) == 0) benched.game.draw();
  }
}

void benchLaunch(const analysis::MeasurementSink& sink) {
  const analysis::Stopwatch launching;
  const auto benched = std::make_unique<BenchedGame>(game::GameSetup{});
  benched->game.frame();
  sink({"launch to the title", launching.seconds(), "s", "without opening a window"});
}

void benchMemory(const analysis::MeasurementSink& sink) {
  if (!residentMegabytes()) return;
  game::GameSetup launch;
  launch.first = game::ToPlay{game::campaignLevel(launch.campaign, launch.campaign.levels.size() - 1)};
  const auto benched = std::make_unique<BenchedGame>(std::move(launch));
  // As if the player had been through every act.
  const gfx::Art& art = benched->game.context().art;
  for (const gfx::Slot& slot : art.slots()) {
    art.sprite(slot.name).draw(benched->game.canvas(), 0, {});
    benched->game.draw();
  }
  playAtRandomFor(*benched, 0, 5 * kBenchMinute);
  const double early = residentMegabytes().value_or(0);
  playAtRandomFor(*benched, 5 * kBenchMinute, 60 * kBenchMinute);
  sink({"memory after an hour of play", residentMegabytes().value_or(0), "MB",
        fmt::format("{:.1f} after 5 minutes", early)});
}

}  // namespace

void benchGame(const analysis::MeasurementSink& sink) {
  benchLaunch(sink);
  benchMemory(sink);
}

void benchSound(const analysis::MeasurementSink& sink) {
  constexpr int kSeconds = 30;
  constexpr int kEffectsASecond = 10;
  sound::Mixer mixer;
  mixer.setMusic(sound::musicOf(base::Theme::FirstLight));
  mixer.setAmbience(sound::ambienceOf(base::Theme::FirstLight));
  mixer.setEchoes(world::kMaxEchoes);
  sound::Samples buffer(sound::kSampleRate * sound::kChannels / kEffectsASecond);
  const analysis::Stopwatch mixing;
  for (std::size_t played = 0; played < std::size_t{kSeconds} * kEffectsASecond; ++played) {
    mixer.play(sound::kEffects[played % sound::kEffects.size()]);
    mixer.fill(buffer);
  }
  sink({"sound and music", mixing.seconds() / kSeconds * 100, "% of a core"});
}

}  // namespace echoes::cli
