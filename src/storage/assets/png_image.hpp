#pragma once

#include <string>
#include <string_view>

#include "gfx/paint/image.hpp"
#include "platform/media/png.hpp"

namespace echoes::storage {

static_assert(sizeof(gfx::Colour) == 4);

[[nodiscard]] inline platform::Pixels pixelsOf(const gfx::Image& image) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(image.pixels().data());
  return {image.width(), image.height(), {bytes, bytes + image.pixels().size_bytes()}};
}

[[nodiscard]] inline std::string pngOf(const gfx::Image& image) {
  return platform::encodePng({image.width(), image.height()}, [&](int y) {
    return reinterpret_cast<const std::uint8_t*>(
        &image.pixels()[static_cast<std::size_t>(y) * image.width()]);
  });
}

/// Throws `platform::MediaError`.
[[nodiscard]] inline gfx::Image imageOfPng(std::string_view bytes) {
  const platform::Pixels pixels = platform::decodePng(bytes);
  return gfx::Image::painted(pixels.width, pixels.height, [&](int x, int y) {
    const std::uint8_t* rgba = &pixels.rgba[(static_cast<std::size_t>(y) * pixels.width + x) * 4];
    return gfx::Colour{rgba[0], rgba[1], rgba[2], rgba[3]};
  });
}

}  // namespace echoes::storage
