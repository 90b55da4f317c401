#pragma once

#include "game/record_view.hpp"
#include "game/select/catalogue.hpp"

/// How the level select shows a listing: as a card, and as a panel of details.
namespace echoes::game {

/// A card's box, at the origin, and the picture inside it. Above that is room for the flame.
inline constexpr gfx::Rect kCardBox{0, 0, 86, 70};
inline constexpr gfx::Rect kCardPicture{3, 10, 80, 45};

/// `still` is its picture, or null until that is painted.
void drawCard(gfx::Canvas& canvas, const gfx::Art& art, const Listing& listing, const gfx::Texture* still,
              gfx::Theme theme, gfx::Rect box, ui::WidgetState state);

/// "✓ cleared" and the like. Empty for a level that is untouched.
[[nodiscard]] std::string standingOfLevel(const storage::Standing& progress);
/// The art must outlive them.
[[nodiscard]] std::vector<RecordLine> recordLinesOf(const gfx::Art& art, const Listing& listing);

/// A panel with a listing's name and its records, or else its remark.
void layOutDetails(ui::Layout& layout, const gfx::Art& art, const Listing& listing, gfx::Rect panel);

/// What stands for a listing that is not a level to play: a padlock, a cross. It goes over the picture that
/// fills `area`, if there is one. `scale` is 1 or 2.
void drawEmblem(gfx::Canvas& canvas, const gfx::Art& art, const Listing& listing, gfx::Rect area, int scale);

/// The ember if it is found, and otherwise its shadow. Frame 1 has no glint to be taken for a dot.
void drawEmberMark(gfx::Canvas& canvas, const gfx::Art& art, gfx::Pixel middle, bool found, int frame = 1);

}  // namespace echoes::game
