#include "gfx/decor/decor_view.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "gfx/decor/decor_art.hpp"
#include "gfx/decor/decor_pieces.hpp"
#include "gfx/decor/keepers.hpp"
#include "gfx/paint/fade_timing.hpp"

namespace echoes::gfx {
namespace {

constexpr int kBloomSteps = 70;
/// All that a find sets going is over by then.
constexpr int kFindSettledSteps = 10 * world::kStepsPerSecond;
constexpr int kFindClockPeriod = 24 * 60 * 60 * world::kStepsPerSecond;
/// Words come up after a moment, so that they do not flash at one who runs past, and stay for one more.
constexpr int kReadingDelay = 8;
constexpr int kReadingFade = 12;
constexpr int kReadingFull = 40;

void celebrateFind(Emitter& emitter, Vec2 heart) {
  emitter.glow(heart, palette::kGold, 90, 80);
  for (int ring = 0; ring < 3; ++ring) emitter.ring(heart, palette::kGold, 26 + 18 * ring, 14 * ring);
  for (int wave = 0; wave < 5; ++wave) {
    emitter.spray({.kind = Particle::Kind::Glint,
                   .from = heart,
                   .drag = .965F,
                   .gravity = .002F,
                   .life = 130,
                   .size = 3,
                   .ramp = wave % 2 == 0 ? &palette::kGold : &palette::kCyan,
                   .age = -16 * wave},
                  {.count = 9, .speed = 2.2F, .heading = Spray::kUpward, .spread = .5F, .scatter = {10, 6}});
  }
}

}  // namespace

DecorView::DecorView(const Art& art, LevelDecor decor)
    : decor_(std::move(decor)),
      stirred_(decor_.pieces.size()),
      stirs_(decor_.pieces.size()),
      sinceFound_(decor_.secretFound ? kFindSettledSteps : 0) {
  for (const base::Decoration& piece : decor_.pieces) static_cast<void>(art.sprite(slotOf(piece.kind)));
  if (!decor_.scenes.empty()) static_cast<void>(art.sprite(kKeeperSlot));
}

void DecorView::answer(std::vector<bool> stirred, bool found) {
  stirred_ = std::move(stirred);
  stirred_.resize(stirs_.size());
  if (!found || std::exchange(decor_.secretFound, true)) return;
  for (const base::Decoration& piece : decor_.pieces) {
    if (piece.kind == decor_.secret) celebrateFind(emitter_, vecOf(heartOf(piece)));
  }
}

void DecorView::advance(Pixel spirit, bool flashes) {
  emitter_.advance(flashes);
  if (decor_.secretFound && ++sinceFound_ == kFindClockPeriod) sinceFound_ = kFindSettledSteps;
  for (std::size_t index = 0; index < stirs_.size(); ++index)
    stirs_[index] = std::clamp(stirs_[index] + (stirred_[index] ? .06F : -.02F), 0.F, 1.F);
  const std::optional<std::size_t> near = signNear(spirit);
  if (near && readFor_ <= kReadingDelay) sign_ = *near;
  readFor_ = std::clamp(readFor_ + (near == sign_ ? 1 : -1), 0, kReadingFull);
}

void DecorView::cutTo(Pixel spirit) {
  emitter_.particles().clear();
  stirred_.assign(stirred_.size(), false);
  std::ranges::fill(stirs_, 0.F);
  const std::optional<std::size_t> near = signNear(spirit);
  sign_ = near.value_or(0);
  readFor_ = near ? kReadingFull : 0;
}

void DecorView::drawBehindStone(const Setting& setting) const { drawPieces(setting, false); }
void DecorView::drawOnStone(const Setting& setting) const { drawPieces(setting, true); }

void DecorView::addLights(std::vector<Light>& lights) const {
  emitter_.particles().addLights(lights);
  if (!decor_.secretFound) return;
  for (const base::Decoration& piece : decor_.pieces) {
    if (piece.kind == decor_.secret) lights.push_back({heartOf(piece), 46, palette::kGold[3], .6F * bloom()});
  }
}

void DecorView::drawInTheLight(const Setting& setting) const {
  for (const KeeperScene& scene : decor_.scenes) {
    if (!scene.awaitsSecret) {
      drawKeepers(setting.canvas, scene, setting.canvas.time);
    } else if (sinceFound_ >= kBloomSteps) {
      drawKeepers(setting.canvas, scene, sinceFound_ - kBloomSteps - kKeeperFadeSteps);
    }
  }
  emitter_.particles().draw(setting.canvas, 1);
}

std::optional<SignReading> DecorView::reading() const {
  if (readFor_ <= kReadingDelay) return std::nullopt;
  const base::Decoration& sign = decor_.pieces[sign_];
  return SignReading{sign.text, footOf(sign), fadeIn(readFor_, kReadingDelay, kReadingFade)};
}

void DecorView::drawPieces(const Setting& setting, bool onStone) const {
  for (std::size_t index = 0; index < decor_.pieces.size(); ++index) {
    const base::Decoration& piece = decor_.pieces[index];
    const bool isSecret = piece.kind == decor_.secret;
    if ((infoOf(piece.kind).mount == base::DecorMount::Stands) != onStone) continue;
    if (setting.plain && !isSecret && piece.kind != base::DecorKind::Sign) continue;
    drawPiece(setting, piece, {stirs_[index], isSecret, isSecret ? bloom() : 0, sinceFound_});
  }
}

float DecorView::bloom() const { return fadeIn(sinceFound_, 0, kBloomSteps); }

std::optional<std::size_t> DecorView::signNear(Pixel spirit) const {
  std::optional<std::size_t> nearest;
  int least = 3 * kTile / 2;
  for (std::size_t index = 0; index < decor_.pieces.size(); ++index) {
    const base::Decoration& piece = decor_.pieces[index];
    if (piece.kind != base::DecorKind::Sign || piece.text.empty()) continue;
    const Pixel way = footOf(piece) - spirit;
    if (way.y < -kTile / 2 || way.y > kTile || std::abs(way.x) >= least) continue;
    least = std::abs(way.x);
    nearest = index;
  }
  return nearest;
}

}  // namespace echoes::gfx
