#include "game/options/preview.hpp"

#include "content/level/map.hpp"
#include "game/play/event_feedback.hpp"
#include "gfx/view/coordinates.hpp"

namespace echoes::game {
namespace {

constexpr std::string_view kPreviewMap = R"(
#.........#..........#
#.........#..........#
#.........#..........#
#.........#..........#
#.........#..........#
#.t.......A..t.......#
#.P..a....A....^^..G.#
######################
)";

/// It runs into the spikes, and so reaches the goal only if they are harmless.
constexpr std::string_view kPreviewScript = R"(
wait for 20
hold right until x is 84
wait for 15
press cast
hold right until x is 140
wait for 50
hold right until cleared
)";

constexpr base::Theme kPreviewTheme = base::Theme::Mossgate;

}  // namespace

Preview::Preview(Context& context)
    : context_(&context),
      level_(content::parseTiles(kPreviewMap).value.value()),
      script_(content::parseScript(kPreviewScript).value.value()),
      player_(level_, script_, world::makeWorld(level_)),
      view_(context.art, level_, kPreviewTheme, player_.world()),
      screen_(gfx::Texture::target(gfx::kScreen.width, gfx::kScreen.height, gfx::Texture::Cover::Opaque)) {}

void Preview::step(bool audible) {
  constexpr int kRestSteps = 70;
  const content::Settings& settings = context_->settings.values();
  view_.setOptions(
      {.shake = settings.shake, .flashes = settings.flashes, .highContrast = settings.highContrast});
  if (audible) context_->mixer.setAmbience(sound::ambienceOf(kPreviewTheme));
  due_ += settings.assists.speed;
  if (due_ < content::Assists::kFullSpeed) return;
  due_ -= content::Assists::kFullSpeed;

  player_.world().settings.harmlessSpikes = settings.assists.harmlessSpikes;
  world::Events events;
  if (!player_.advance(events)) {
    if (++rested_ == kRestSteps) {
      rested_ = 0;
      player_ = content::ScriptPlayer(level_, script_, world::makeWorld(level_));
    }
  } else if (audible) {
    playCues(context_->mixer, view_.visible(), cuesOfStep(level_, player_.world(), events));
  }
  view_.advance(player_.world(), events);
}

void Preview::draw(gfx::Canvas& canvas, gfx::Rect area) const {
  const int speed = context_->settings.values().assists.speed;
  const float fraction = std::min(1.F, gfx::toFloat(due_ + speed) / content::Assists::kFullSpeed);
  canvas.drawInto(screen_, [&] { view_.draw(canvas, fraction); });
  const gfx::Rect room = gfx::rectOf(level_.grid()).movedBy(gfx::Pixel{} - view_.visible().corner());
  canvas.draw(
      screen_,
      {room.x + (room.width - area.width) / 2, room.bottom() - 4 - area.height, area.width, area.height},
      area.corner());
  canvas.outline(area.grownBy(1), gfx::palette::kBronze[1]);
  if (!context_->settings.values().timer) return;
  context_->art.font().draw(canvas, clockText(player_.world().clock), {area.right() - 5, area.y + 5},
                            {.align = gfx::Align::Right});
}

}  // namespace echoes::game
