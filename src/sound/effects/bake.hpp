#pragma once

#include "sound/effects/recipes.hpp"
#include "sound/samples.hpp"

namespace echoes::sound {

/// Synthesises a recipe at its loudness, with no offset, starting and ending on silence.
[[nodiscard]] Pcm16 bake(const Recipe& recipe);

}  // namespace echoes::sound
