#pragma once

#include "gfx/paint/image.hpp"
#include "gfx/paint/ramp.hpp"

/// Plants and other small things that stand or hang, in values 0 to 4 of a ramp. Each is seeded by its root,
/// and `size` is its height or length in pixels. One that stands is never level on top.
namespace echoes::gfx::plants {

using Plant = void (*)(Brush& brush, Pixel root, int size, const Ramp& ramp);

void fern(Brush& brush, Pixel root, int size, const Ramp& ramp);
void bulrushes(Brush& brush, Pixel root, int size, const Ramp& ramp);
void blossomTree(Brush& brush, Pixel root, int size, const Ramp& ramp);
void deadBush(Brush& brush, Pixel root, int size, const Ramp& ramp);
void fir(Brush& brush, Pixel root, int size, const Ramp& ramp);
void agave(Brush& brush, Pixel root, int size, const Ramp& ramp);
void paperFan(Brush& brush, Pixel root, int size, const Ramp& ramp);
void seedHeads(Brush& brush, Pixel root, int size, const Ramp& ramp);
void birch(Brush& brush, Pixel root, int size, const Ramp& ramp);
void moonwort(Brush& brush, Pixel root, int size, const Ramp& ramp);

void ivy(Brush& brush, Pixel root, int size, const Ramp& ramp);
void weed(Brush& brush, Pixel root, int size, const Ramp& ramp);
void wisteria(Brush& brush, Pixel root, int size, const Ramp& ramp);
void chain(Brush& brush, Pixel root, int size, const Ramp& ramp);
void icicle(Brush& brush, Pixel root, int size, const Ramp& ramp);
void roots(Brush& brush, Pixel root, int size, const Ramp& ramp);
void tassel(Brush& brush, Pixel root, int size, const Ramp& ramp);
void bindweed(Brush& brush, Pixel root, int size, const Ramp& ramp);
void crumbs(Brush& brush, Pixel root, int size, const Ramp& ramp);

}  // namespace echoes::gfx::plants
