#include "cli/headless_playback.hpp"

#include <utility>

#include "cli/output.hpp"
#include "game/play/framing.hpp"
#include "game/play/level_decor.hpp"
#include "gfx/decor/sign_words.hpp"
#include "gfx/hud/time_panel.hpp"
#include "platform/input/bindings.hpp"
#include "storage/assets/asset_store.hpp"
#include "storage/files/disk.hpp"
#include "world/step.hpp"

namespace echoes::cli {

gfx::Art playersArt(const storage::PackLook& look) {
  gfx::Art art;
  const storage::LoadedAssets loaded =
      storage::AssetStore(storage::disk(), storage::playerFolder()).load(art, nullptr, look);
  for (const std::string& warning : loaded.warnings) tell("warning: " + warning);
  return art;
}

std::string withDefaultKeys(std::string_view text) {
  return base::fillBlanks(text, {}, [](std::string_view name) -> std::optional<std::string> {
    const std::optional<platform::Action> action = platform::actionNamed(name);
    if (!action) return std::nullopt;
    return gfx::keyCap(platform::plainLabelOf(platform::Bindings().keys.of(*action).front()));
  });
}

HeadlessPlayback::HeadlessPlayback(const gfx::Art& art, const content::LevelFile& file, content::Run run,
                                   const gfx::ViewOptions& options)
    : art_(art),
      level_(file.grid),
      run_(std::move(run)),
      player_(level_, run_.script, run_.firstWorld()),
      view_(art, level_, file.theme.value_or(base::kDefaultTheme), player_.world()),
      secret_(file) {
  view_.setDecor(game::decorOf(file));
  view_.setOptions(options);
  view_.setFramings(game::framingsOf(file, roomsOf(file)));
}

bool HeadlessPlayback::playScript() {
  player_.world().settings = run_.settingsAfter(steps_);
  if (!player_.advance(events_)) return false;
  showStep();
  return true;
}

void HeadlessPlayback::advance() {
  if (playScript()) return;
  world::step(level_, player_.world(), {}, events_);
  showStep();
}

void HeadlessPlayback::showStep() {
  view_.advance(world(), events_);
  secret_.step(world());
  view_.decor().answer(secret_.stirred(), secret_.found());
  ++steps_;
}

void HeadlessPlayback::draw(gfx::Canvas& canvas) {
  view_.draw(canvas);
  if (const std::optional<gfx::SignReading> sign = view_.decor().reading()) {
    gfx::drawSignWords(canvas, art_, withDefaultKeys(sign->text),
                       {.foot = sign->foot - view_.visible().corner(), .alpha = sign->alpha});
  }
  gfx::drawTimePanel(canvas, art_, level_, world(), {.player = view_.onScreen(world().player.feet)});
}

void refusePictureWithJson(const Arguments& arguments) {
  if (arguments.has("--json") && arguments.text("--output") == "-") {
    throw BadInput("--json and -o - cannot share standard output");
  }
}

}  // namespace echoes::cli
