#include "game/select/card_strip.hpp"

#include "game/select/emblems.hpp"
#include "game/select/level_picture.hpp"
#include "game/ui/panel.hpp"

namespace echoes::game {
namespace {

constexpr int kCardsInView = 5;
constexpr int kCardPitch = 87;
constexpr gfx::Rect kCardPicture{CardStrip::kArea.x, CardStrip::kArea.y, 80, 45};
constexpr gfx::Rect kEarlierCards{kCardPicture.x - 11, kCardPicture.y, 10, kCardPicture.height};
constexpr gfx::Rect kLaterCards{CardStrip::kArea.right() + 1, kCardPicture.y, 10, kCardPicture.height};

void drawBadges(gfx::Canvas& canvas, const gfx::Art& art, const Listing& listing, gfx::Rect picture) {
  const content::LevelProgress& progress = listing.progress;
  if (listing.kind != Listing::Kind::Level || !progress.passed()) return;
  const gfx::Rect band{picture.x, picture.bottom() - 12, picture.width, 12};
  canvas.fill(band, gfx::faded(gfx::palette::kInk, .72F));
  const gfx::Pixel left = band.corner() + gfx::Pixel{3, 3};
  art.font().draw(canvas, progress.cleared ? "✓" : "▶▶", left,
                  {.colour = progress.cleared ? kGoodColour : kQuietColour});
  if (listing.onPar()) art.font().draw(canvas, "★", left + gfx::Pixel{11, 0}, {.colour = kChosenColour});
  if (listing.hasEmber) drawEmberMark(canvas, art, {band.right() - 7, band.y + 6}, progress.ember);
}

}  // namespace

void CardStrip::show(const Chapter& chapter, int chosen) {
  if (chapter_ != &chapter) first_ = 0;
  chapter_ = &chapter;
  chosen_ = chosen;
  first_ = std::clamp(first_, chosen - kCardsInView + 1, chosen);
}

void CardStrip::step() {
  ++time_;
  for (int index = first_; index < end(); ++index) {
    const Listing& listing = chapter_->listings[index];
    if (pictures_.contains(&listing)) continue;
    pictures_.emplace(&listing,
                      stillOfLevel(*art_, listing.level.file, kCardPicture.width, kCardPicture.height));
    return;
  }
}

void CardStrip::draw(gfx::Canvas& canvas) const {
  for (int index = first_; index < end(); ++index) drawCard(canvas, index);
  const gfx::Pixel inset{3, kCardPicture.height / 2 - 4};
  if (first_ > 0) art_->font().draw(canvas, "◀", kEarlierCards.corner() + inset, {.colour = kChosenColour});
  if (end() < count())
    art_->font().draw(canvas, "▶", kLaterCards.corner() + inset, {.colour = kChosenColour});
}

void CardStrip::drawCard(gfx::Canvas& canvas, int index) const {
  const Listing& listing = chapter_->listings[index];
  const bool chosen = index == chosen_;
  const gfx::Rect picture = pictureOf(index).movedBy({0, chosen ? -2 : 0});
  canvas.fill(picture.grownBy(chosen ? 3 : 2), gfx::palette::kInk);
  canvas.fill(picture, gfx::kThemeColours[chapter_->theme].haze[3]);
  if (const auto painted = pictures_.find(&listing); painted != pictures_.end()) {
    canvas.draw(painted->second, picture.corner());
  }
  drawEmblem(canvas, *art_, listing, picture, 1);
  drawBadges(canvas, *art_, listing, picture);
  canvas.outline(picture.grownBy(1), chosen ? kChosenColour : gfx::palette::kBronze[1]);
  if (chosen) {
    canvas.outline(picture.grownBy(2), gfx::palette::kAmber[1]);
    drawCursorFlame(canvas, {picture.x + picture.width / 2, picture.y}, time_);
  }
  const gfx::Colour resting = listing.kind == Listing::Kind::Locked ? kQuietColour : kTextColour;
  art_->font().draw(canvas, gfx::ellipsised(listing.name, kCardPitch - 3),
                    {picture.x + picture.width / 2, kCardPicture.bottom() + 5},
                    {.colour = chosen ? kChosenColour : resting, .align = gfx::Align::Centre});
}

std::optional<int> CardStrip::cardAt(gfx::Pixel at) const {
  const int index = first_ + (at.x - kArea.x) / kCardPitch;
  return kArea.contains(at) && index < end() ? std::optional(index) : std::nullopt;
}

std::optional<int> CardStrip::arrowAt(gfx::Pixel at) const {
  if (first_ > 0 && kEarlierCards.contains(at)) return first_ - 1;
  if (end() < count() && kLaterCards.contains(at)) return end();
  return std::nullopt;
}

int CardStrip::end() const { return std::min(first_ + kCardsInView, count()); }

gfx::Rect CardStrip::pictureOf(int index) const {
  return kCardPicture.movedBy({(index - first_) * kCardPitch, 0});
}

}  // namespace echoes::game
