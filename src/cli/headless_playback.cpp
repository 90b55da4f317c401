#include "cli/headless_playback.hpp"

#include <utility>

#include "cli/output.hpp"
#include "game/play/framing.hpp"
#include "gfx/hud/time_panel.hpp"
#include "storage/assets/asset_store.hpp"
#include "storage/files/disk.hpp"
#include "world/step.hpp"

namespace echoes::cli {

gfx::Art playersArt() {
  gfx::Art art;
  const storage::LoadedAssets loaded =
      storage::AssetStore(storage::disk(), storage::playerFolder()).load(art);
  for (const std::string& warning : loaded.warnings) tell("warning: " + warning);
  return art;
}

HeadlessPlayback::HeadlessPlayback(const gfx::Art& art, const content::LevelFile& file, content::Run run,
                                   const gfx::ViewOptions& options)
    : art_(art),
      level_(file.grid),
      run_(std::move(run)),
      player_(level_, run_.script, run_.firstWorld()),
      view_(art, level_, file.theme.value_or(base::kDefaultTheme), player_.world()) {
  view_.setOptions(options);
  view_.setFramings(game::framingsOf(file, roomsOf(file)));
}

bool HeadlessPlayback::playScript() {
  player_.world().settings = run_.settingsAfter(steps_);
  if (!player_.advance(events_)) return false;
  view_.advance(world(), events_);
  ++steps_;
  return true;
}

void HeadlessPlayback::advance() {
  if (playScript()) return;
  world::step(level_, player_.world(), {}, events_);
  view_.advance(world(), events_);
  ++steps_;
}

void HeadlessPlayback::draw(gfx::Canvas& canvas) {
  view_.draw(canvas);
  gfx::drawTimePanel(canvas, art_, level_, world(), {.player = view_.onScreen(world().player.feet)});
}

void refusePictureWithJson(const Arguments& arguments) {
  if (arguments.has("--json") && arguments.text("--output") == "-") {
    throw BadInput("--json and -o - cannot share standard output");
  }
}

}  // namespace echoes::cli
