#include "game/select/select_places.hpp"

#include "game/select/level_cards.hpp"

namespace echoes::game {
namespace {

constexpr int kDetailsWidth = 180;
constexpr int kSelectHeadingHeight = 30;

SelectPlaces sidewaysPlaces(const ui::Layout& layout, int foot) {
  constexpr int kTop = 42;
  const bool finger = layout.metrics.finger;
  const gfx::Rect leave =
      finger ? gfx::Rect{4, 4, layout.target(0), layout.target(0)} : gfx::Rect{8, 12, 22, 17};
  const int left = leave.right() + 10;
  const int right = layout.screen.width - 12;
  const int cardsFoot = foot - (finger ? 2 : 6);
  const int width =
      std::min((cardsFoot - kCardBox.height - kTop - 1) * 16 / 9, right - left - kDetailsWidth - 8);
  const gfx::Rect picture{left, kTop, width, width * 9 / 16};
  const bool roomForGrid = cardsFoot - picture.bottom() > 2 * kCardBox.height;
  const int cardsTop = roomForGrid ? picture.bottom() + 1 : cardsFoot - kCardBox.height;
  const int tabsTop = finger ? leave.bottom() + 4 : kTop - 1;
  return {.leave = leave,
          .heading = {left, 5, right - left, kSelectHeadingHeight},
          .tabs = {leave.x, tabsTop, leave.width, (finger ? foot - 2 : cardsTop) - tabsTop},
          .picture = picture,
          .details = {picture.right() + 8, kTop - 1, right - picture.right() - 8, cardsTop - kTop + 1},
          .cards = {left - 3, cardsTop, right - left + 6, cardsFoot - cardsTop}};
}

SelectPlaces uprightPlaces(const ui::Layout& layout, int foot) {
  constexpr int kMargin = 6;
  const int detailsHeight = layout.screen.height < 500 ? 116 : 130;
  constexpr int kLeastPictureHeight = 72;
  const int side = layout.target(0);
  const int width = layout.screen.width - 2 * kMargin;
  const gfx::Rect leave{kMargin, kMargin, side, side};
  const int headerFoot = kMargin + std::max(side, kSelectHeadingHeight);
  const gfx::Rect tabs{kMargin, headerFoot + 6, width, side};
  const int top = tabs.bottom() + 7;
  // The picture gives way to a second line of cards.
  const int room = foot - top - detailsHeight - 2 * kCardBox.height - 14;
  const int pictureWidth = std::min(width - 2, std::max(room, kLeastPictureHeight) * 16 / 9);
  const gfx::Rect picture{(layout.screen.width - pictureWidth) / 2, top, pictureWidth, pictureWidth * 9 / 16};
  const gfx::Rect details{kMargin, picture.bottom() + 8, width, detailsHeight};
  const int cardsWidth = std::max(1, (layout.screen.width - 2) / kCardBox.width) * kCardBox.width;
  return {.leave = leave,
          .heading = {leave.right() + 8, kMargin, width - side - 8, kSelectHeadingHeight},
          .tabs = tabs,
          .picture = picture,
          .details = details,
          .cards = {(layout.screen.width - cardsWidth) / 2, details.bottom() + 4, cardsWidth,
                    foot - details.bottom() - 6}};
}

}  // namespace

SelectPlaces selectPlacesIn(const ui::Layout& layout, int foot) {
  return layout.upright() ? uprightPlaces(layout, foot) : sidewaysPlaces(layout, foot);
}

}  // namespace echoes::game
