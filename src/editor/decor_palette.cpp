#include "editor/decor_palette.hpp"

#include "base/translation.hpp"
#include "gfx/decor/decor_art.hpp"

namespace echoes::editor {
namespace {

constexpr std::array<Message, base::kDecorKinds.size()> kDecorLabels{
    msg("decoration", "Sign"),   msg("decoration", "Plant"),  msg("decoration", "Vine"),
    msg("decoration", "Chain"),  msg("decoration", "Banner"), msg("decoration", "Column"),
    msg("decoration", "Statue"), msg("decoration", "Urn"),    msg("decoration", "Window"),
    msg("decoration", "Bench"),  msg("decoration", "Bell"),   msg("decoration", "Niche"),
    msg("decoration", "Bud"),    msg("decoration", "Bird"),   msg("decoration", "Great lantern")};

Message useOf(const base::DecorInfo& info) {
  if (info.kind == base::DecorKind::Sign) return msg("It shows its words to a player who stands near.");
  if (info.forSecret > 0) return msg("It answers an echo, as the level's secret.");
  if (info.longest == 1) return msg("It stands on the floor of its tile.");
  return info.mount == base::DecorMount::Hangs ? msg("It hangs. Drag down to make it longer.")
                                               : msg("Drag up to make it taller.");
}

}  // namespace

std::string tipOf(base::DecorKind kind) {
  return tr(kDecorLabels.at(static_cast<std::size_t>(kind))) + "\n" + tr(useOf(infoOf(kind)));
}

gfx::Image pictureOfDecor(const gfx::Art& art, base::DecorKind kind, base::Theme theme) {
  constexpr int kSide = 18;
  const bool isBird = kind == base::DecorKind::Bird;
  const gfx::Sprite& sprite = art.sprite(isBird ? std::string(gfx::kBirdSlot) : gfx::slotOf(kind));
  const gfx::Image frame =
      sprite.sheet().image().cropped(sprite.part(isBird ? 0 : gfx::frameOf(kind, theme, 0)));
  const gfx::Rect body = frame.coveredBounds();
  const int longest = std::max({body.width, body.height, kSide});
  return gfx::Image::painted(body.width * kSide / longest, body.height * kSide / longest, [&](int x, int y) {
    // A backdrop's shade would be lost on a dark button.
    return gfx::scaled(frame.at(body.x + x * longest / kSide, body.y + y * longest / kSide), 1.5F);
  });
}

}  // namespace echoes::editor
