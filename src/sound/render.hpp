#pragma once

#include "sound/samples.hpp"
#include "sound/sound_slots.hpp"

namespace echoes::sound {

/// A built-in effect, before the mixer adds place, variation and reverb. Every sample is a whole 16-bit
/// step, so a file written with `toPcm16` and handed to `Mixer::replace` changes nothing.
[[nodiscard]] Samples render(Effect effect);

/// The opening of a built-in piece as the game plays it, faded at the end so that it loops with no click.
[[nodiscard]] Samples render(Music piece, int seconds = 60);
/// The same of an ambience. Its end is blended into its start, so that it loops with no gap.
[[nodiscard]] Samples render(Ambience ambience, int seconds = 60);

}  // namespace echoes::sound
