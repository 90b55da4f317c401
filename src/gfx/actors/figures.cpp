#include "gfx/actors/figures.hpp"

#include <algorithm>
#include <cmath>

namespace echoes::gfx {
namespace {

constexpr int kBodyPixels = world::kBodyHeight / world::kUnitsPerPixel;

/// Which picture shows a figure, and where its flame stands.
struct BodyPicture {
  const Sprite& sprite;
  int frame;
  Pixel cap;
};

/// A player who has painted a body but not its poses sees only their own sheet.
BodyPicture pictureOfBody(const Art& art, const std::string& body, const Figure& figure) {
  const std::string poses = posesSlotOf(body);
  const bool hasPoses = art.overrideOf(body) == nullptr || art.overrideOf(poses) != nullptr;
  const Stance stance = hasPoses ? figure.stance : shapeOf(figure.stance).basic;
  const StanceShape& shape = shapeOf(stance);
  const Pixel cap =
      figure.feet + Pixel{figure.facing == world::Facing::Left ? -shape.ahead : shape.ahead, -shape.height};
  const int frame = static_cast<int>(stance);
  if (frame < kBasicStances) return {art.dissolved(body, figure.dissolve), frame, cap};
  return {art.dissolved(poses, figure.dissolve), frame - kBasicStances, cap};
}

/// Whether a changed echo is to wear the plain one's sheet: the player has painted that and the first changed
/// one, so they mean to have no built-in figure, but they have nothing for this one.
bool borrowsBody(const Art& art, const EchoLook& look) {
  const auto isPainted = [&art](const EchoLook& each) { return art.overrideOf(each.name) != nullptr; };
  return !isPainted(look) && std::ranges::all_of(echoLooks().first(2), isPainted);
}

/// The bottom row of a body's frame is its outline, which sinks into the floor.
Pixel cornerOfBody(const Sprite& sprite, Pixel feet) {
  return feet - Pixel{sprite.width() / 2, sprite.height() - 1};
}

/// Row by row, so that a player's own flame leans and squashes too.
void drawFlame(const WorldCanvas& canvas, std::string_view slot, const Figure& figure, Pixel cap,
               float alpha) {
  const Sprite& sprite = canvas.art.dissolved(slot, figure.dissolve);
  const int rows = std::max(roundToInt(toFloat(sprite.height()) * figure.flame), 1);
  const Pixel root = cap - Pixel{sprite.width() / 2, 0};
  for (int row = 0; row < rows; ++row) {
    const float height = toFloat(row) / toFloat(rows);
    const int shear = roundToInt(figure.lean * std::pow(height * 1.25F, 1.6F));
    const int source = sprite.height() - 1 - row * sprite.height() / rows;
    canvas.drawPart(sprite, canvas.time / 6, {0, source, sprite.width(), 1}, root + Pixel{shear, -row},
                    {.alpha = alpha});
  }
}

void drawEchoTop(const WorldCanvas& canvas, Pixel feet, world::EchoKind kind, float alpha) {
  canvas.draw("echo_top", echoLookOf(kind), feet - Pixel{kTile / 2, kBodyPixels + 1}, {.alpha = alpha});
}

}  // namespace

void drawSpirit(const WorldCanvas& canvas, const Figure& spirit) {
  const BodyPicture body = pictureOfBody(canvas.art, "spirit", spirit);
  canvas.draw(body.sprite, body.frame, cornerOfBody(body.sprite, spirit.feet),
              {.flip = spirit.facing == world::Facing::Left});
  drawFlame(canvas, "spirit_flame", spirit, body.cap, 1);
  if (!spirit.crowned) return;
  const Sprite& crown = canvas.art.dissolved("spirit_crown", spirit.dissolve);
  canvas.draw(crown, 0, cornerOfBody(crown, body.cap + Pixel{0, 2}));
}

void drawEcho(const WorldCanvas& canvas, const EchoFigure& echo) {
  const Figure& figure = echo.body;
  const bool left = figure.facing == world::Facing::Left;
  const float alpha = echo.alpha * (echo.bearsWeight ? 1 : .6F);
  const EchoLook& look = echoLooks()[echoLookOf(echo.kind)];
  const bool borrows = borrowsBody(canvas.art, look);
  const auto [body, frame, cap] =
      pictureOfBody(canvas.art, borrows ? echoLooks().front().name : look.name, figure);
  const Colour tint = borrows ? look.ramp[3] : palette::kWhite;
  const Pixel corner = cornerOfBody(body, figure.feet);
  for (int row = 0; row < body.height(); ++row) {
    const bool scanline = floorMod(row + canvas.time / 5, 3) == 0;
    canvas.drawPart(body, frame, {0, row, body.width(), 1}, corner + Pixel{0, row},
                    {.tint = tint, .alpha = scanline ? alpha * .76F : alpha, .flip = left});
  }
  if (echoLookOf(echo.kind) > 0) {
    drawFlame(canvas, look.name + "_shard", {.dissolve = figure.dissolve},
              figure.feet - Pixel{0, kBodyPixels}, alpha);
  } else {
    drawFlame(canvas, "echo_flame", figure, cap, alpha * .8F);
  }
  if (figure.dissolve > 0) return;
  if (echo.bearsWeight) drawEchoTop(canvas, figure.feet, echo.kind, 1);
  if (echo.seconds > 0) {
    canvas.draw("echo_digit", echo.seconds - 1, figure.feet + Pixel{left ? 7 : -12, -8},
                {.tint = rampOfEcho(echo.kind)[4]});
  }
}

void drawPreview(const WorldCanvas& canvas, world::Pose pose, world::EchoKind kind, float alpha) {
  const Sprite& rim = canvas.art.sprite("preview");
  const Pixel feet = pixelOf(pose.feet());
  canvas.draw(rim, echoLookOf(kind), cornerOfBody(rim, feet),
              {.alpha = alpha, .flip = pose.facing() == world::Facing::Left});
  // Dashed, since nobody can stand on it yet.
  for (int x = -kTile / 2; pose.bearsWeight() && x < kTile / 2; x += 7) {
    canvas.fill({feet.x + x, feet.y - kBodyPixels, 2, 1}, faded(rampOfEcho(kind)[4], alpha));
  }
}

void drawBestRun(const WorldCanvas& canvas, Pixel feet) {
  const int flutter = roundToInt(std::sin(toFloat(canvas.time) / 6) * 1.4F);
  canvas.centre("moth", canvas.time / 4, feet - Pixel{0, 8 + flutter}, {.alpha = .9F});
}

}  // namespace echoes::gfx
