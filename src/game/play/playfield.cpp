#include "game/play/playfield.hpp"

#include <algorithm>

#include "game/campaign_order.hpp"
#include "game/play/event_feedback.hpp"
#include "game/play/level_decor.hpp"
#include "game/scene_request.hpp"
#include "gfx/decor/sign_words.hpp"
#include "gfx/hud/time_panel.hpp"
#include "gfx/paint/fade_timing.hpp"

namespace echoes::game {
namespace {

constexpr int kZoomSteps = 14;

}  // namespace

Playfield::Playfield(Context& context, const world::TileGrid& grid, std::optional<base::Theme> theme)
    : context_(&context),
      level_(std::make_shared<const world::Level>(grid)),
      theme_(theme.value_or(base::kDefaultTheme)),
      world_(world::makeWorld(*level_)),
      view_(context.art, *level_, theme_, world_) {
  options_.crowned = hasEveryEmber(context);
  prepare(false);
}

Playfield::Playfield(Context& context, const ChosenLevel& level)
    : Playfield(context, level.file.grid, level.file.theme) {
  if (level.campaignIndex) secretLesson_ = std::string(kSecretLesson) + level.file.id;
  setDecor(level.file, level.campaignIndex && context.progress.now().lessons.contains(secretLesson_));
}

void Playfield::setDecor(const content::LevelFile& file, bool secretFound) {
  secret_ = content::SecretWatch(file, secretFound);
  signsContext_ = content::contextOfLevel(file.id);
  view_.setDecor(decorOf(file, secretFound));
}

bool Playfield::outgrowsScreen() const {
  const gfx::Rect map = gfx::rectOf(level_->grid());
  const gfx::Rect seen = view_.visible();
  return map.width > seen.width + gfx::kTile || map.height > seen.height + gfx::kTile;
}

void Playfield::setWholeMap(bool whole) {
  wholeMap_ = whole;
  if (whole && !overview_) overview_.emplace(context_->art, *level_, theme_);
}

void Playfield::show(const world::World& world, const world::Events& events) {
  world_ = world;
  prepare(false);
  view_.advance(world_, events);
  playCues(context_->mixer, view_.visible(), cuesOfStep(*level_, world_, events));
}

void Playfield::answerEchoes() {
  const content::SecretWatch::News news = secret_.step(world_);
  view_.decor().answer(secret_.stirred(), secret_.found());
  std::vector<SoundCue> cues;
  cues.reserve(news.bells.size());
  for (const world::Point bell : news.bells) cues.push_back({Effect::Bell, bell});
  if (news.found) cues.push_back({Effect::Secret, world_.player.feet});
  playCues(context_->mixer, view_.visible(), cues);
  if (news.found && !secretLesson_.empty() && context_->progress.teach(secretLesson_))
    context_->toasts.add(tr("You found a secret. The map will remember it."));
}

void Playfield::hold() {
  prepare(false);
  view_.advance(foresight_ ? foresight_->seen() : world_);
}

void Playfield::showForeseen(const Foresight& foresight, bool followsOn) {
  if (!foresight_) context_->mixer.play(Effect::Foresight);
  foresight_ = foresight;
  prepare(false);
  if (followsOn) {
    view_.advance(foresight.seen(), foresight.events());
  } else {
    jumpView(foresight.seen());
  }
}

void Playfield::endForesight(const world::World& present) {
  if (foresight_ && !foresight_->showsPresent()) jumpView(present);
  foresight_.reset();
}

void Playfield::jumpView(const world::World& world) {
  gfx::ViewOptions backward = options_;
  backward.rewinding = true;
  view_.setOptions(backward);
  view_.advance(world);
  view_.setOptions(options_);
}

void Playfield::showRewound(const world::World& world) {
  if (!options_.rewinding) context_->mixer.play(Effect::Rewind);
  world_ = world;
  prepare(true);
  view_.advance(world_);
}

void Playfield::cutTo(const world::World& world) {
  wholeMap_ = false;
  zoomed_ = 0;
  foresight_.reset();
  world_ = world;
  prepare(false);
  view_.cutTo(world_);
}

void Playfield::draw(gfx::Canvas& canvas, float fraction, const Stage& stage) const {
  picture_.draw(canvas, stage, context_->art.coloursOf(theme_).haze, [&] { drawWorld(canvas, fraction); });
  if (!foresight_ && zoomed_ == 0) drawSignWords(canvas, stage);
  if (foresight_ && !foresight_->showsPresent()) gfx::drawForesightRim(canvas, stage.picture);
  const world::World& seen = foresight_ ? foresight_->seen() : world_;
  gfx::drawTimePanel(canvas, context_->art, *level_, foresight_ ? foresight_->first() : world_,
                     {stage.hud().corner(), stage.onCanvas(view_.onScreen(seen.player.feet)),
                      foresight_ ? std::optional(foresight_->ahead()) : std::nullopt});
}

void Playfield::drawWorld(gfx::Canvas& canvas, float fraction) const {
  if (overview_ && zoomed_ > 0) {
    overview_->draw(canvas, view_, foresight_ ? foresight_->seen() : world_,
                    gfx::fadeIn(zoomed_, 0, kZoomSteps));
  } else {
    view_.draw(canvas, fraction);
  }
}

void Playfield::drawSignWords(gfx::Canvas& canvas, const Stage& stage) const {
  const std::optional<gfx::SignReading> sign = view_.decor().reading();
  if (!sign) return;
  const bool large = context_->settings.values().captionSize > 1;
  gfx::drawSignWords(
      canvas, context_->art,
      context_->withPrompts(context_->translate({context_->look.pack, signsContext_}, sign->text)),
      {stage.onCanvas(sign->foot - view_.visible().corner()), stage.picture,
       large ? gfx::TextSize::Heading : gfx::TextSize::Body, sign->alpha});
}

void Playfield::prepare(bool rewinding) {
  zoomed_ = std::clamp(zoomed_ + (wholeMap_ ? 1 : -1), 0, kZoomSteps);
  const content::Settings& settings = context_->settings.values();
  options_.shake = settings.shake;
  options_.flashes = settings.flashes;
  options_.highContrast = settings.highContrast;
  options_.rewinding = rewinding;
  view_.setOptions(options_);
  context_->mixer.setMusic(sound::musicOf(theme_));
  context_->mixer.setAmbience(sound::ambienceOf(theme_));
  context_->mixer.setMuffled(foresight_.has_value() || hearsMuffled(world_));
  context_->mixer.setRewinding(rewinding);
  context_->mixer.setEchoes(static_cast<int>(std::ranges::count_if(world_.echoes, &world::Echo::alive)));
}

}  // namespace echoes::game
