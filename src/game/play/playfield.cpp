#include "game/play/playfield.hpp"

#include <algorithm>

#include "game/campaign_order.hpp"
#include "game/play/event_feedback.hpp"
#include "gfx/hud/hud.hpp"

namespace echoes::game {

Playfield::Playfield(Context& context, const world::TileGrid& grid, std::optional<base::Theme> theme)
    : context_(&context),
      level_(std::make_shared<const world::Level>(grid)),
      music_(sound::musicOf(theme.value_or(base::kDefaultTheme))),
      world_(world::makeWorld(*level_)),
      view_(context.art, *level_, theme.value_or(base::kDefaultTheme), world_) {
  options_.crowned = totalsOf(context.campaign, context.profile.progress()).everyEmber();
  prepare(false);
}

bool Playfield::outgrowsScreen() const {
  const gfx::Rect map = gfx::rectOf(level_->grid());
  const gfx::Rect seen = view_.visible();
  return map.width > seen.width + gfx::kTile || map.height > seen.height + gfx::kTile;
}

void Playfield::show(const world::World& world, const world::Events& events) {
  world_ = world;
  prepare(false);
  view_.advance(world_, events);
  soundStep(context_->mixer, view_.visible(), world_, events);
}

void Playfield::hold() {
  prepare(false);
  view_.advance(world_);
}

void Playfield::showRewound(const world::World& world) {
  if (!options_.rewinding) context_->mixer.play(Effect::Rewind);
  world_ = world;
  prepare(true);
  view_.advance(world_);
}

void Playfield::cutTo(const world::World& world) {
  world_ = world;
  prepare(false);
  view_.cutTo(world_);
}

void Playfield::draw(gfx::Canvas& canvas, float fraction) const {
  view_.draw(canvas, fraction);
  gfx::drawHud(canvas, context_->art, *level_, world_);
}

void Playfield::prepare(bool rewinding) {
  const content::Settings& settings = context_->profile.settings();
  options_.shake = settings.shake;
  options_.flashes = settings.flashes;
  options_.highContrast = settings.highContrast;
  options_.rewinding = rewinding;
  view_.setOptions(options_);
  context_->mixer.setMusic(music_);
  context_->mixer.setRewinding(rewinding);
  context_->mixer.setEchoes(static_cast<int>(std::ranges::count_if(world_.echoes, &world::Echo::alive)));
}

}  // namespace echoes::game
