#include "cli/headless_playback.hpp"

#include <utility>

#include "cli/output.hpp"
#include "gfx/hud/hud.hpp"
#include "storage/assets/asset_loading.hpp"
#include "storage/files/disk.hpp"
#include "world/step.hpp"

namespace echoes::cli {

gfx::Art playersArt() {
  gfx::Art art;
  storage::Disk disk;
  storage::AssetIndex shelf(disk, storage::assetFolders(disk, storage::playerFolder()), art.slots());
  storage::loadSprites(shelf, art);
  for (const std::string& warning : shelf.warnings()) tell("warning: " + warning);
  return art;
}

HeadlessPlayback::HeadlessPlayback(const gfx::Art& art, const content::LevelFile& file,
                                   content::Script script, const world::World& from,
                                   const gfx::ViewOptions& options)
    : art_(art),
      level_(file.grid),
      script_(std::move(script)),
      cursor_(script_),
      world_(from),
      view_(art, level_, file.theme.value_or(base::kDefaultTheme), from) {
  view_.setOptions(options);
}

bool HeadlessPlayback::playScript() {
  if (cursor_.ending() != content::Ending::NotYet || !cursor_.advance(level_, world_, events_)) return false;
  view_.advance(world_, events_);
  ++steps_;
  return true;
}

void HeadlessPlayback::advance() {
  if (playScript()) return;
  world::step(level_, world_, {}, events_);
  view_.advance(world_, events_);
  ++steps_;
}

void HeadlessPlayback::draw(gfx::Canvas& canvas) {
  view_.draw(canvas);
  gfx::drawHud(canvas, art_, gfx::hudOf(level_, world_));
}

void refusePictureWithJson(const Arguments& arguments) {
  if (arguments.has("--json") && arguments.text("--output") == "-") {
    throw BadInput("--json and -o - cannot share standard output");
  }
}

}  // namespace echoes::cli
