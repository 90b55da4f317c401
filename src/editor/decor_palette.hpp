#pragma once

#include "base/decor_kinds.hpp"
#include "gfx/art.hpp"

/// What the palette shows and says of each kind of decoration.
namespace echoes::editor {

/// Its name, and on a second line how it is placed.
[[nodiscard]] std::string tipOf(base::DecorKind kind);
/// Shrunk to fit a button.
[[nodiscard]] gfx::Image pictureOfDecor(const gfx::Art& art, base::DecorKind kind, base::Theme theme);

}  // namespace echoes::editor
