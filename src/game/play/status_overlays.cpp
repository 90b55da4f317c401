#include "game/play/status_overlays.hpp"

#include <algorithm>

#include "gfx/hud/caption.hpp"
#include "gfx/hud/time_panel.hpp"
#include "gfx/paint/fade_timing.hpp"
#include "gfx/view/coordinates.hpp"
#include "platform/input/touch_labels.hpp"

namespace echoes::game {
namespace {

constexpr int kCaptionFadeSteps = 16;

constexpr std::array kKeyLabels{msg("{left} left"), msg("{right} right"), msg("{jump} jump"),
                                msg("{down} down"), msg("{cast} cast")};
static_assert(kKeyLabels.size() == world::kAllKeys.size());

/// Above the timelines if there is room, and else beside them, and else under them.
gfx::Rect placeOfSign(const Stage& stage, int width, int height) {
  const gfx::Rect panel = gfx::kTimePanel.movedBy(stage.hud().corner());
  const int centred = stage.picture.x + (stage.picture.width - width) / 2;
  if (const int above = panel.y - height - 3; above >= stage.room.y) return {centred, above, width, height};
  if (const int beside = std::max(centred, panel.right()); beside + width <= stage.picture.right())
    return {beside, stage.signTop, width, height};
  // The keys of a look would hide what is looked at.
  if (height > 2 * gfx::lineHeight())
    return {centred, std::min(stage.picture.bottom() + 4, stage.room.bottom() - height), width, height};
  return {centred, panel.bottom() + 2, width, height};
}

}  // namespace

void drawTopSign(gfx::Canvas& canvas, const Context& context, std::string_view words) {
  constexpr int kPadding = 7;
  const Stage& stage = context.touch.stage;
  const std::vector<std::string> lines = gfx::wrapText(words, stage.picture.width - 2 * kPadding);
  int width = 0;
  for (const std::string& line : lines) width = std::max(width, gfx::textWidth(line) + 2 * kPadding);
  const gfx::Rect plaque = placeOfSign(stage, width, 5 + static_cast<int>(lines.size()) * gfx::lineHeight());
  ui::drawPlaque(canvas, plaque, gfx::palette::kCyan[1]);
  gfx::Pixel at{plaque.x + width / 2, plaque.y + 5};
  for (const std::string& line : lines) {
    context.art.font().draw(canvas, line, at,
                            {.colour = gfx::palette::kCyan[3], .align = gfx::Align::Centre});
    at.y += gfx::lineHeight();
  }
}

void drawTimer(gfx::Canvas& canvas, const Context& context, world::Steps level,
               std::optional<std::int64_t> game) {
  const Stage& stage = context.touch.stage;
  const gfx::Pixel at{stage.picture.right() - 8, std::max(stage.hud().bottom(), stage.picture.y + 4)};
  context.art.font().draw(canvas, clockText(level), at, {.align = gfx::Align::Right});
  if (game) {
    context.art.font().draw(canvas, clockText(*game), at + gfx::Pixel{0, 11},
                            {.colour = ui::kQuietColour, .align = gfx::Align::Right});
  }
}

void Caption::show(std::string words, std::string aside) {
  constexpr int kStepsPerLetter = 4;
  // About as many as the screen shows.
  constexpr std::size_t kMostLetters = 320;
  left_ =
      4 * world::kStepsPerSecond + kStepsPerLetter * static_cast<int>(std::min(words.size(), kMostLetters));
  age_ = 0;
  words_ = std::move(words);
  aside_ = std::move(aside);
}

void Caption::dismiss() { left_ = std::min(left_, kCaptionFadeSteps); }

void Caption::step(bool lingers) {
  if (!showing()) return;
  ++age_;
  if (!lingers || left_ <= kCaptionFadeSteps) --left_;
}

void Caption::draw(gfx::Canvas& canvas, const Context& context, gfx::Pixel subject) const {
  if (!showing()) return;
  constexpr int kGapUnderPicture = 5;
  const Stage& stage = context.touch.stage;
  const gfx::TextSize size =
      context.settings.values().captionSize > 1 ? gfx::TextSize::Heading : gfx::TextSize::Body;
  gfx::CaptionLayout caption =
      gfx::layOutCaption(stage.room, context.withPrompts(words_), size, context.withPrompts(aside_));
  caption.box.y = std::min(caption.box.y, stage.picture.bottom() + kGapUnderPicture);
  caption.seeThrough =
      caption.box.grownBy(2).contains(stage.onCanvas(subject - gfx::Pixel{0, gfx::kTile / 2}));
  const float alpha = gfx::fadeIn(std::min(age_, left_), 0, kCaptionFadeSteps);
  gfx::drawCaption(canvas, context.art, caption, stage.room, alpha);
}

void KeyDisplay::step(world::Keys held) {
  for (const world::Key key : world::kAllKeys) {
    float& glow = glow_[static_cast<std::size_t>(key)];
    glow = held.has(key) ? 1 : std::max(0.F, glow - (key == world::Key::Cast ? .025F : .2F));
  }
}

platform::Actions KeyDisplay::lit() const {
  platform::Actions actions;
  for (std::size_t index = 0; index < glow_.size(); ++index) {
    if (glow_[index] > .5F) actions.add(static_cast<Action>(index));
  }
  return actions;
}

void KeyDisplay::draw(gfx::Canvas& canvas, const Context& context, gfx::Pixel middle) const {
  constexpr int kGap = 12;
  std::array<std::string, world::kAllKeys.size()> labels;
  int width = kGap;
  for (std::size_t index = 0; index < labels.size(); ++index) {
    // A touch control's name says what it does.
    labels[index] = context.host.metrics.finger
                        ? gfx::keyCap(platform::touchLabelOf(static_cast<Action>(index)))
                        : context.tr(kKeyLabels.at(index));
    width += gfx::textWidth(labels[index]) + kGap;
  }
  gfx::Pixel at{middle.x - width / 2, middle.y - 8};
  ui::drawPlaque(canvas, {at.x, at.y, width, 17}, gfx::palette::kBronze[1]);
  at = at + gfx::Pixel{kGap, 5};
  for (std::size_t index = 0; index < labels.size(); ++index) {
    const gfx::Colour colour = gfx::mix(ui::kDisabledColour, ui::kChosenColour, glow_[index]);
    context.art.font().draw(canvas, labels[index], at, {.colour = colour});
    at.x += gfx::textWidth(labels[index]) + kGap;
  }
}

}  // namespace echoes::game
