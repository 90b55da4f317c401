#pragma once

#include "gfx/backdrops/building_shapes.hpp"

/// The sky, rock and plants that more than one picture is built from. Lengths are in pixels.
namespace echoes::gfx::design {

/// The open air, brightest in a halo about the sun.
void sky(Layer& layer, float halo, float haloRadius);
/// Down to `lowest`, and fewer towards the sun.
void stars(Layer& layer, int count, float lowest);
/// A long thin cloud, dark with a lit belly.
void streakCloud(Layer& layer, Vec2 centre, float halfLength, float thickness);
/// One billow of cloud or smoke, paler on top by `light`.
void billow(Layer& layer, Vec2 centre, float radius, float shade, float light);
/// Rolling ground from side to side, `height` above and below `level`.
void hills(Layer& layer, float level, float height, float length);

void conifer(Layer& layer, Vec2 top, float height);
/// A forked trunk under clumps of leaves, which are `leaves` paler than the wood.
void broadTree(Layer& layer, Vec2 crown, float radius, float leaves);
/// Leaves that cling to a wall, in a patch that thins downward.
void creeper(Layer& layer, Vec2 top, float halfWidth, float length);
/// Leaves with no trunk, which are `leaves` paler than the plane.
void leafClump(Layer& layer, Vec2 centre, float radius, float leaves);

/// A mountain, whose snow is lit on the side of the sun.
void peak(Layer& layer, Vec2 apex, float slope, float light);
/// Billows from side to side, and cloud below them.
void cloudSea(Layer& layer, float level, float radius, float light);
/// A stack of rock that widens downward from a rounded top.
void crag(Layer& layer, Vec2 top, float half);
/// A fang of rock: it hangs if `length` is positive, and stands if not.
void fang(Layer& layer, Vec2 root, float half, float length);
void cypress(Layer& layer, Vec2 tip, float height);
/// Fangs from side to side, which hang from the top of the picture and are shortest about the sun.
void cavern(Layer& layer, int count, float length, int seed);
/// A moon of which the shadow leaves `sliver` pixels, on the right.
void crescent(Layer& layer, Vec2 centre, float radius, float sliver);
/// A stream that falls from `lip` and widens, in values about `value`.
void cascade(Layer& layer, Vec2 lip, float half, float length, float value);
/// A tower of bedded rock on a slope of its own rubble.
void butte(Layer& layer, Vec2 top, float half);
/// A hill of sand, lit on the left of its winding crest.
void dune(Layer& layer, Vec2 crest, float half, float light);
/// A tall rock that is narrowest at its waist, with bushes on its head and ledges.
void pinnacle(Layer& layer, Vec2 top, float half, float leaves);
/// A leaning tooth of ice, with a lit facet and a dark one.
void serac(Layer& layer, Vec2 tip, float half, float light);
/// A rock that hangs in the air. It is placed by its broadest part, and is `depth` times as deep as half
/// that.
void floatingRock(Layer& layer, const Placing& place, float depth, float light);

}  // namespace echoes::gfx::design
