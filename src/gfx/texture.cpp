#include "gfx/texture.hpp"

#include <algorithm>
#include <utility>

namespace echoes::gfx {

Texture::Texture(Image image)
    : image_(std::move(image)),
      bounds_(image_.bounds()),
      opaque_(std::ranges::all_of(image_.pixels(), [](Colour colour) { return colour.a == 255; })) {}

Texture Texture::target(int width, int height, Cover cover) {
  Texture texture;
  texture.opaque_ = cover == Cover::Opaque;
  texture.bounds_ = {0, 0, width, height};
  return texture;
}

}  // namespace echoes::gfx
