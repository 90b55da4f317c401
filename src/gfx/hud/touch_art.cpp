#include "gfx/hud/touch_art.hpp"

#include <array>
#include <cmath>

#include "gfx/paint/shapes.hpp"
#include "gfx/paint/sprite_text.hpp"

namespace echoes::gfx {
namespace {

constexpr int kTouchIconSide = 13;

/// In the order of `TouchIcon`.
constexpr std::array<std::string_view, 8> kTouchIcons{
    ".....#..... ....###.... ...#####... ..#######.. .#########. ....###.... ....###.... ....###.... "
    "........... .####.####.",
    ".....#..... ....##..... ....###.... ...#####... ..#######.. .#########. .##.###.##. .##.###.##. "
    ".#########. ..#######.. ...#...#...",
    "#..####.. #.######. ###....## ####...## .......## .......## .##....## ..######. ...####..",
    "###..### ###..### ###..### ###..### ###..### ###..### ###..### ###..###",
    "....#.....# ...##....## ..###...### .####..#### #####.##### .####..#### ..###...### ...##....## "
    "....#.....#",
    "#.....#.... ##....##... ###...###.. ####..####. #####.##### ####..####. ###...###.. ##....##... "
    "#.....#....",
    "...#####... .##.....##. #...###...# #...###...# #...###...# .##.....##. ...#####...",
    ".#####. ##...## ##...## ....##. ...##.. ...##.. ....... ...##.. ...##.."};

bool isDisc(TouchShape shape) { return shape == TouchShape::AmberDisc || shape == TouchShape::CyanDisc; }

const Ramp& metalOf(TouchShape shape, bool lit) {
  if (shape == TouchShape::CyanDisc) return palette::kCyan;
  if (shape == TouchShape::AmberDisc || lit) return palette::kAmber;
  return shape == TouchShape::Plate ? palette::kIron : palette::kGold;
}

/// What is drawn is a little less than what can be pressed.
Rect bodyIn(Rect box, TouchShape shape) {
  if (shape != TouchShape::Up && shape != TouchShape::Down) return box.grownBy(-1);
  const int height = box.height * 3 / 4;
  return {box.x + box.width / 5, shape == TouchShape::Up ? box.bottom() - height - 1 : box.y + 1,
          box.width - box.width / 5 * 2, height};
}

/// How far inside a box with round corners a pixel is.
float depthIn(Rect body, float radius, int x, int y) {
  const auto beyond = [&](int at, int length) {
    return std::abs(toFloat(at) + .5F - toFloat(length) / 2) - toFloat(length) / 2 + radius;
  };
  const float across = beyond(x, body.width);
  const float down = beyond(y, body.height);
  return radius - lengthOf(std::max(across, 0.F), std::max(down, 0.F)) -
         std::min(std::max(across, down), 0.F);
}

Image paintArrowHead(TouchShape shape, int length, const Ramp& metal) {
  const bool upright = shape == TouchShape::Up || shape == TouchShape::Down;
  const bool backward = shape == TouchShape::Up || shape == TouchShape::Left;
  const int base = 2 * length - 1;
  const int height = upright ? length : base;
  return Image::painted(upright ? base : length, height,
                        [&](int x, int y) {
                          const int along = upright ? y : x;
                          const int aside = std::abs((upright ? x : y) - length + 1);
                          if (aside > (backward ? along : length - 1 - along)) return palette::kClear;
                          return metal[2 * y < height ? 4 : 3];
                        })
      .outlined(palette::kInk);
}

/// `height` is 0 at a button's foot and 1 at its top. A lit one glows from below.
Colour glassAt(float height, const Ramp& metal, bool plate, bool lit) {
  if (lit) return mix(metal[0], metal[1], .25F + .6F * (1 - height));
  return mix(mix(palette::kInk, metal[0], .45F), mix(metal[0], metal[1], plate ? .5F : .15F), height * .8F);
}

Image paintTouchBody(TouchShape shape, Rect body, bool lit) {
  constexpr int kGlassBands = 4;
  const Ramp& metal = metalOf(shape, lit);
  const bool plate = shape == TouchShape::Plate;
  const float radius = isDisc(shape) ? toFloat(body.width) / 2 : toFloat(body.height) / (plate ? 7.F : 5.F);
  const float rim = isDisc(shape) ? 3 : 2;
  Image image = Image::painted(body.width, body.height, [&](int x, int y) {
    const float depth = depthIn(body, radius, x, y);
    const float low = toFloat(y) / toFloat(body.height);
    if (depth <= 0) return palette::kClear;
    if (depth <= 1) return palette::kInk;
    if (depth <= rim) return metal[(low + bayer(x, y) * .2F < .45F ? 2 : 1) + (lit ? 1 : 0)];
    if (depth <= rim + 1 && !plate) return palette::kInk;
    return glassAt(std::round((1 - low) * kGlassBands + bayer(x, y) * .8F) / kGlassBands, metal, plate, lit);
  });
  if (plate || isDisc(shape)) return image;
  const Image head = paintArrowHead(shape, std::max(6, std::min(body.width, body.height) / 4), metal);
  image.blit(head, (body.width - head.width()) / 2, (body.height - head.height()) / 2);
  return image;
}

}  // namespace

void TouchArt::draw(Canvas& canvas, const Art& art, const TouchFace& face, Rect box, bool lit,
                    float alpha) const {
  // Far more than one screen has, so that only a window that is being resized ever fills it.
  constexpr std::size_t kMostBodies = 100;
  const Rect body = bodyIn(box, face.shape);
  const std::tuple key(face.shape, body.width, body.height, lit);
  if (bodies_.size() > kMostBodies) bodies_.clear();
  if (!bodies_.contains(key)) bodies_.emplace(key, paintTouchBody(face.shape, body, lit));
  const Pixel sunk{0, lit ? 1 : 0};
  canvas.draw(bodies_.at(key), body.corner() + sunk, {.alpha = alpha});
  if (!face.icon) return;

  const Colour ink = metalOf(face.shape, lit)[lit ? 4 : 3];
  const Pixel middle = body.corner() + Pixel{body.width / 2, body.height / 2} + sunk;
  art.sprite("touch_icons")
      .centre(canvas, static_cast<int>(*face.icon), middle - Pixel{0, 6}, {.tint = ink, .alpha = alpha});
  art.font().draw(canvas, ellipsised(face.word, body.width - 2), middle + Pixel{0, 2},
                  {.colour = ink, .align = Align::Centre, .alpha = alpha, .outlined = false});
}

Slot touchIconSlot() {
  return {"touch_icons",
          kTouchIconSide,
          kTouchIconSide,
          static_cast<int>(kTouchIcons.size()),
          "white, to be tinted: jump; echo; retry; menu; rewind; hurry; look; hint",
          [](int frame) {
            return centredIn(kTouchIconSide, kTouchIconSide,
                             spriteFromText(kTouchIcons.at(frame), palette::kIron, {{'#', palette::kWhite}}));
          }};
}

}  // namespace echoes::gfx
