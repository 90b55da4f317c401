#include "gfx/decor/decor_art.hpp"

#include <fmt/core.h>

#include <array>

#include "gfx/cutscenes/great_lantern.hpp"
#include "gfx/decor/decor_painters.hpp"
#include "gfx/decor/keepers.hpp"
#include "gfx/recolouring.hpp"

namespace echoes::gfx {
namespace {

struct DecorSheet {
  int width;
  int height;
  int looks;
  Image (*paint)(Theme theme, int look);
  std::string_view about;
};

/// The air is between it and the player, who cannot reach it.
Image paintHazyLantern(Theme theme, int /*look*/) {
  const Image cold = paintGreatLantern(0);
  const Rect body = cold.coveredBounds();
  return Image::painted(body.width, body.height, [&](int x, int y) {
    const Colour colour = cold.at(body.x + x, body.y + y);
    return colour.a == 0 ? colour : mix(colour, kThemeColours[theme].haze[3], .25F);
  });
}

/// In the order of the kinds.
constexpr std::array<DecorSheet, base::kDecorKinds.size()> kDecorSheets{{
    {24, 24, 1, decor::sign, "a sign"},
    {64, 48, 3, decor::plant, "a plant: one, two and three tiles high"},
    {16, 64, 4, decor::vine, "what hangs and grows: one to four tiles long"},
    {16, 48, 1, decor::chain, "a chain, whose middle tile repeats"},
    {16, 48, 1, decor::banner, "a banner, whose middle tile repeats"},
    {16, 48, 2, decor::column, "a column, whose middle tile repeats: broken off; under stone"},
    {32, 48, 1, decor::statue, "a statue of a keeper, facing right"},
    {16, 24, 2, decor::urn, "an urn: with its lid; broken"},
    {16, 32, 1, decor::window, "a window"},
    {48, 40, 2, decor::bench, "a bench: bare; once its secret is found"},
    {24, 16, 2, decor::bell, "a bell: dull; once its secret is found"},
    {32, 40, 2, decor::niche, "a niche: empty; once its secret is found"},
    {32, 32, 2, decor::bud, "a bud, centred on its tile: shut; once its secret is found"},
    {32, 32, 1, decor::perch, "the branch that a bird sits on"},
    {64, 80, 1, paintHazyLantern, "a great lantern, cold"},
}};

constexpr std::array kUntintedDecor{base::DecorKind::Sign, base::DecorKind::Chain, base::DecorKind::Banner,
                                    base::DecorKind::Bell, base::DecorKind::Lantern};

const DecorSheet& sheetOfDecor(base::DecorKind kind) { return kDecorSheets[static_cast<std::size_t>(kind)]; }

}  // namespace

std::string slotOf(base::DecorKind kind) {
  return "decor_" + std::string(kind == base::DecorKind::Bird ? "perch" : infoOf(kind).name);
}

int frameOf(base::DecorKind kind, Theme theme, int look) {
  return static_cast<int>(theme) * sheetOfDecor(kind).looks + look;
}

std::vector<Slot> decorSlots() {
  std::vector<Slot> slots{
      keeperSlot(),
      {std::string(kBirdSlot), 12, 12, 4, "faces right: perched; pecking; two of flying",
       [](int frame) { return standingIn(12, 12, decor::bird(frame)); }},
  };
  for (const base::DecorInfo& info : base::kDecorKinds) {
    const DecorSheet& sheet = sheetOfDecor(info.kind);
    const auto paint = [&sheet](int frame) {
      return standingIn(sheet.width, sheet.height,
                        sheet.paint(base::kThemes.at(frame / sheet.looks), frame % sheet.looks));
    };
    slots.push_back({slotOf(info.kind), sheet.width, sheet.height,
                     sheet.looks * static_cast<int>(base::kThemes.size()),
                     fmt::format("{}. Then the same for each further theme", sheet.about), paint});
    // A sign must stand out, and metal and cloth are not stone.
    if (std::ranges::count(kUntintedDecor, info.kind) > 0) continue;
    slots.back().tint = [&sheet](Image painted, int frame, const base::Tints& tints) {
      return withStoneTinted(std::move(painted), base::kThemes.at(frame / sheet.looks), tints);
    };
  }
  return slots;
}

}  // namespace echoes::gfx
