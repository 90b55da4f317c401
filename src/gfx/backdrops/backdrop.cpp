#include "gfx/backdrops/backdrop.hpp"

#include <utility>

#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/view/world_canvas.hpp"

namespace echoes::gfx {
namespace {

/// How far each layer moves for a pixel of the camera.
constexpr float kFarRate = .08F;
constexpr float kMiddleRate = .22F;
constexpr float kNearRate = .42F;
constexpr float kHangingRate = .6F;
constexpr float kWeatherRate = .8F;

constexpr int kMostLandmarkShift = 64;

static_assert(std::tuple_size_v<design::Vistas> + 1 == Itinerary::kLandmarks);

/// The shift that shows most of the landmark through the map's stone. A map that scrolls needs none.
int shiftIntoOpenAir(const world::TileGrid& grid) {
  const Rect map = rectOf(grid);
  if (map.width > kScreen.width + 4 * kTile || map.height > kScreen.height + 4 * kTile) return 0;
  int best = 0;
  int mostOpen = -1;
  for (const int shift : {0, -32, 32, -kMostLandmarkShift, kMostLandmarkShift}) {
    const Rect landmark{map.width / 2 + shift - 48, map.height / 2 - 96, 96, 96};
    int open = landmark.width * landmark.height / (kTile * kTile) * 2;
    forEachTileIn(grid, landmark, [&](world::Cell, world::Tile) { --open; });
    if (open > mostOpen) {
      mostOpen = open;
      best = shift;
    }
  }
  return best;
}

/// From the map's size and its top row, so that most edits leave it alone.
int seedOfMap(const world::TileGrid& grid) {
  int seed = grid.columns() * 31 + grid.rows();
  for (int column = 0; column < grid.columns(); ++column) {
    if (grid.at({column, 0}) == world::Tile::Stone) seed += column % 7;
  }
  return seed;
}

/// How far a layer has moved when the camera is `moved` along its `travel`: slower than `rate` if need be, so
/// as never to pass `most`.
int boundedScroll(int moved, int travel, float rate, int most) {
  const float slowed = std::min(rate, toFloat(most) / toFloat(std::max(travel, 1)));
  return std::clamp(roundToInt(toFloat(moved) * slowed), -most, most);
}

}  // namespace

/// One drawing of the backdrop.
class Backdrop::Frame {
 public:
  Frame(const Backdrop& backdrop, Canvas& canvas, Rect view, int time, Rect part)
      : backdrop_(backdrop),
        canvas_{canvas, *backdrop.art_, part.movedBy(Pixel{} - view.corner())},
        design_(design::designOf(backdrop.theme_)),
        ownFar_(backdrop.hasOwnFar()),
        shares_(ownFar_ ? Itinerary().sharesIn(view) : backdrop.itinerary_.sharesIn(view)),
        area_{0, 0, view.width, view.height},
        time_(time),
        travel_{std::max(0, backdrop.map_.width - view.width) / 2,
                std::max(0, backdrop.map_.height - view.height)},
        panned_(view.x + (view.width - backdrop.map_.width) / 2),
        climbed_(std::clamp(backdrop.map_.height - view.bottom(), 0, travel_.y)),
        home_{(view.width - kScreen.width) / 2 + backdrop.landmarkShift_.x,
              std::clamp(view.height - kScreen.height + backdrop.landmarkShift_.y, 0, -design::kFar.y)} {
    const int sideRoom = -design::kFar.x - std::abs(backdrop.landmarkShift_.x);
    far_ = home_ + Pixel{-boundedScroll(panned_, travel_.x, kFarRate, sideRoom),
                         boundedScroll(climbed_, travel_.y, kFarRate, -design::kFar.y - home_.y)};
  }

  void draw() {
    drawFar();
    drawMovers();
    if (backdrop_.dimmed_ && suitsFar("dimming"))
      canvas_.draw(sprite("dimming"), 0, far_ + design::kDimming.corner());
    drawMiddle();
    const float breath = .85F + .15F * std::sin(toFloat(time_ % 420) * kTau / 420);
    if (suitsFar("shafts"))
      canvas_.draw(sprite("shafts"), 0, far_ + design::kShafts.corner(),
                   {.blend = Blend::Add, .alpha = breath});
    drawPillars();
    if (design_.hangings.strand) drawHangings();
    if (suitsFar("weather")) drawWeather();
  }

 private:
  [[nodiscard]] const Sprite& sprite(std::string_view part) const {
    return backdrop_.art_->sprite(design::slotName(backdrop_.theme_, part));
  }
  /// What was made to lie on the built-in far layer is left off a player's own.
  [[nodiscard]] bool suitsFar(std::string_view part) const {
    return !ownFar_ || backdrop_.art_->overrideOf(design::slotName(backdrop_.theme_, part)) != nullptr;
  }
  [[nodiscard]] int scrolled(float rate) const { return home_.x - roundToInt(toFloat(panned_) * rate); }

  /// Where a layer that starts at the top of the map starts on the canvas.
  [[nodiscard]] int belowTop(float rate) const { return -roundToInt(toFloat(travel_.y - climbed_) * rate); }

  /// A view that is wider than the picture sees its sides mirrored to and fro.
  void drawSky(const Sprite& sky, float alpha) {
    constexpr int kWing = 190;
    const Pixel corner = far_ + design::kFar.corner();
    canvas_.draw(sky, 0, corner, {.alpha = alpha});
    for (int fold = 0; corner.x - fold * kWing > 0 || corner.x + sky.width() + fold * kWing < area_.width;
         ++fold) {
      const Style style{.alpha = alpha, .flip = fold % 2 == 0};
      canvas_.drawPart(sky, 0, {0, 0, kWing, sky.height()}, corner - Pixel{(fold + 1) * kWing, 0}, style);
      canvas_.drawPart(sky, 0, {sky.width() - kWing, 0, kWing, sky.height()},
                       corner + Pixel{sky.width() + fold * kWing, 0}, style);
    }
  }

  /// A view that is taller than the picture sees fog below.
  void drawFar() {
    if (shares_.front() < 1) drawSky(sprite("sky"), 1);
    if (shares_.front() > 0) drawSky(sprite("far"), shares_.front());
    for (std::size_t vista = 0; vista < design_.vistas->size(); ++vista) {
      if (const float share = shares_[vista + 1]; share > 0) {
        canvas_.draw(sprite((*design_.vistas)[vista].name), 0, far_ + design::kVista.corner(),
                     {.alpha = share});
      }
    }
    const int foot = far_.y + design::kFar.bottom();
    if (foot >= area_.height) return;
    const Colour fog = backdrop_.art_->coloursOf(backdrop_.theme_).haze.smooth(4.6F);
    constexpr int kFade = 48;
    for (int row = 0; row < kFade; ++row)
      canvas_.fill({0, foot - kFade + row, area_.width, 1}, faded(fog, toFloat(row) / kFade));
    canvas_.fill({0, foot, area_.width, area_.height - foot}, fog);
  }

  void drawMovers() {
    for (const design::MovingPart& mover : design_.movers) {
      const float alpha = mover.speed == 0 ? shares_.front() : 1;
      if (alpha == 0 || !suitsFar(mover.name)) continue;
      const Sprite& look = sprite(mover.name);
      int copy = 0;
      for (Pixel place : mover.places) {
        if (mover.speed != 0) {
          place.x = floorMod(place.x - design::kFar.x + roundToInt(toFloat(time_) * mover.speed),
                             2 * design::kFar.width) +
                    design::kFar.x;
          place.y += roundToInt(std::sin(toFloat(place.x) / 23) * 3);
        }
        canvas_.draw(look, time_ / mover.stepsPerFrame + copy++ * 3, far_ + place, {.alpha = alpha});
      }
    }
  }

  void drawAcross(const Sprite& band, Pixel corner) {
    for (int x = -floorMod(-corner.x, band.width()); x < area_.width; x += band.width())
      canvas_.draw(band, 0, {x, corner.y});
  }

  /// A view that is taller than the screen sees further terraces below the first.
  void drawMiddle() {
    constexpr int kTerrace = 110;
    const int sunk = home_.y + boundedScroll(climbed_, travel_.y, kMiddleRate, 84);
    for (int terrace = 0; terrace == 0 || sunk + (terrace - 1) * kTerrace + kScreen.height < area_.height;
         ++terrace) {
      const Pixel shift{scrolled(kMiddleRate) + (terrace + backdrop_.seed_) * 347, sunk + terrace * kTerrace};
      drawAcross(sprite("middle"), design::kMiddle.corner() + shift);
      drawAcross(sprite("mist"), design::kMist.corner() + shift + Pixel{time_ / 14, 0});
    }
  }

  /// Each pillar is its own stack of storeys, so no stretch of them is like another.
  void drawPillars() {
    constexpr int kPitch = 350;
    const Sprite& storeys = sprite("near");
    const int first = scrolled(kNearRate) + (kScreen.width - kPitch) / 2;
    const int rise = belowTop(kNearRate);
    for (int pillar = floorDiv(-first, kPitch) - 1; first + (pillar - 1) * kPitch < area_.width; ++pillar) {
      const int x =
          first + pillar * kPitch + hashedBelow(50, pillar, 0, backdrop_.seed_) - 25 + design::kStorey.x;
      const int top = rise - hashedBelow(design_.crown ? 50 : 10, pillar, 1, backdrop_.seed_);
      for (int storey = floorDiv(-top, storeys.height()); top + storey * storeys.height() < area_.height;
           ++storey) {
        const int variant = hashedBelow(2, pillar, storey, backdrop_.seed_) + (storey + pillar / 2) * 2;
        const Sprite& look = storey == 0 && design_.crown ? sprite("crown") : storeys;
        canvas_.draw(look, variant, {x, top + storey * storeys.height()});
      }
    }
  }

  /// They hang from the top of the map, and are kept short over the landmark.
  void drawHangings() {
    constexpr int kPitch = 29;
    constexpr int kLink = 20;
    const Sprite& hangings = sprite("hangings");
    const int first = scrolled(kHangingRate);
    const int top = belowTop(kHangingRate);
    for (int i = floorDiv(-first, kPitch) - 1; first + i * kPitch < area_.width; ++i) {
      const float luck = hashed(i, 2, backdrop_.seed_);
      const int along = i * kPitch + hashedBelow(20, i, 3, backdrop_.seed_);
      const int length =
          roundToInt(36 + luck * luck * 124) / (std::abs(along + 7 - kScreen.width / 2) < 66 ? 4 : 1);
      const float swing = std::sin(toFloat(time_) / (50 + luck * 30) + toFloat(i)) * 2.2F;
      const Rect whole = hangings.part(hashedBelow(design::kHangings, i, 4, backdrop_.seed_));
      for (int down = 0; down < length; down += kLink) {
        const Rect link{whole.x, whole.height - length + down, whole.width, std::min(kLink, length - down)};
        canvas_.drawPart(hangings, 0, link,
                         {first + along + roundToInt(swing * toFloat(down) / 110), top + down});
      }
    }
  }

  void drawWeather() {
    const design::Weather& weather = design_.weather;
    const Sprite& specks = sprite("weather");
    const Rect field = area_.grownBy(design::kSpeck.height);
    const int count = roundToInt(toFloat(weather.count) * toFloat(area_.width) / kScreen.width *
                                 toFloat(area_.height) / kScreen.height);
    for (int speck = 0; speck < count; ++speck) {
      const int size = speck % 7 / 3;
      const float near = .5F + .2F * toFloat(size) + hashed(speck, 1) * .15F;
      const float phase = toFloat(time_) * (.012F + hashed(speck, 2) * .02F) + toFloat(speck);
      const Vec2 drift = weather.velocity * toFloat(time_) +
                         Vec2{std::sin(phase), std::cos(phase * .7F) * .4F} * weather.flutter +
                         Vec2{toFloat(-panned_), toFloat(climbed_)} * kWeatherRate;
      const Pixel at = (drift * near).rounded() +
                       Pixel{hashedBelow(field.width, speck, 3), hashedBelow(field.height, speck, 4)};
      canvas_.draw(specks, size * 2 + (time_ + speck * 7) / 23 % 2,
                   field.corner() + Pixel{floorMod(at.x, field.width), floorMod(at.y, field.height)});
    }
  }

  const Backdrop& backdrop_;
  /// Its places count from the corner of the view.
  WorldCanvas canvas_;
  const design::BackdropDesign& design_;
  bool ownFar_;
  Itinerary::Shares shares_;
  Rect area_;
  int time_;
  /// How far the camera can go from the middle of the map's foot, and how far it has.
  Pixel travel_;
  int panned_;
  int climbed_;
  /// Where the pictures' origin lies with the camera at rest, and where the far layer's lies now.
  Pixel home_;
  Pixel far_;
};

Backdrop::Backdrop(const Art& art, Theme theme, const world::TileGrid& grid)
    : Backdrop(art, theme, grid, Itinerary(grid)) {}

Backdrop::Backdrop(const Art& art, Theme theme, const world::TileGrid& grid, Itinerary itinerary)
    : art_(&art),
      theme_(theme),
      map_(rectOf(grid)),
      itinerary_(std::move(itinerary)),
      landmarkShift_{shiftIntoOpenAir(grid), 0},
      seed_(seedOfMap(grid)),
      dimmed_(true) {}

Backdrop::Backdrop(const Art& art, Theme theme, int lowered)
    : art_(&art), theme_(theme), map_(kScreen), landmarkShift_{0, lowered} {}

bool Backdrop::hasOwnFar() const { return art_->overrideOf(design::slotName(theme_, "far")) != nullptr; }

void Backdrop::paintAhead() const {
  if (hasOwnFar()) return;
  const design::BackdropDesign& look = design::designOf(theme_);
  const auto paint = [this](std::string_view part) {
    static_cast<void>(art_->sprite(design::slotName(theme_, part)));
  };
  for (int stage = 0; stage < std::min(itinerary_.stages(), Itinerary::kLandmarks); ++stage) {
    if (const std::size_t landmark = itinerary_.landmarkOf(stage); landmark > 0) {
      paint("sky");
      paint((*look.vistas)[landmark - 1].name);
      continue;
    }
    paint("far");
    for (const design::MovingPart& mover : look.movers) paint(mover.name);
  }
}

void Backdrop::draw(Canvas& canvas, Rect view, int time) const { drawPart(canvas, view, time, view); }

void Backdrop::drawPart(Canvas& canvas, Rect view, int time, Rect part) const {
  canvas.clipped({0, 0, part.width, part.height}, [&] { Frame(*this, canvas, view, time, part).draw(); });
}

}  // namespace echoes::gfx
