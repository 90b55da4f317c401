#include "gfx/paint/image.hpp"

namespace echoes::gfx {
namespace {

std::uint8_t clampedByte(int value) { return static_cast<std::uint8_t>(std::min(value, 255)); }

Colour laidOver(Colour under, Colour colour) {
  if (colour.a == 255 || under.a == 0) return colour;
  const int upper = colour.a * 255;
  const int lower = under.a * (255 - colour.a);
  const int total = upper + lower;
  const auto channel = [&](int a, int b) { return clampedByte((a * lower + b * upper + total / 2) / total); };
  return {channel(under.r, colour.r), channel(under.g, colour.g), channel(under.b, colour.b),
          clampedByte((total + 127) / 255)};
}

}  // namespace

Colour blended(Colour under, Colour colour, Blend blend) {
  if (colour.a == 0) return under;
  if (blend == Blend::Over) return laidOver(under, colour);
  const auto channel = [&](int a, int b) {
    return clampedByte(blend == Blend::Add ? a + b * colour.a / 255
                                           : a * (255 - (255 - b) * colour.a / 255) / 255);
  };
  return {channel(under.r, colour.r), channel(under.g, colour.g), channel(under.b, colour.b), under.a};
}

Image::Image(int width, int height, Colour fill)
    : width_(std::max(width, 0)),
      height_(std::max(height, 0)),
      pixels_(static_cast<std::size_t>(width_) * height_, fill) {}

void Image::plot(int x, int y, Colour colour, Blend blend) { set(x, y, blended(at(x, y), colour, blend)); }

void Image::fill(Rect area, Colour colour, Blend blend) {
  area = area.clippedTo(bounds());
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      Colour& pixel = pixels_[y * width_ + x];
      pixel = blended(pixel, colour, blend);
    }
  }
}

void Image::blit(const Image& source, int x, int y, Blend blend, float opacity) {
  const Rect area = source.bounds().movedBy({x, y}).clippedTo(bounds());
  for (int row = area.y; row < area.bottom(); ++row) {
    for (int column = area.x; column < area.right(); ++column) {
      const Colour colour = source.pixels_[(row - y) * source.width_ + column - x];
      if (colour.a == 0) continue;
      Colour& pixel = pixels_[row * width_ + column];
      pixel = blended(pixel, opacity < 1 ? faded(colour, opacity) : colour, blend);
    }
  }
}

Image Image::cropped(Rect area) const {
  Image part(area.width, area.height);
  const Rect shared = area.clippedTo(bounds());
  if (shared.empty()) return part;
  for (int y = shared.y; y < shared.bottom(); ++y) {
    std::copy_n(&pixels_[y * width_ + shared.x], shared.width,
                &part.pixels_[(y - area.y) * area.width + shared.x - area.x]);
  }
  return part;
}

Rect Image::coveredBounds() const {
  Pixel least{width_, height_};
  Pixel most{-1, -1};
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      if (pixels_[y * width_ + x].a == 0) continue;
      least = {std::min(least.x, x), std::min(least.y, y)};
      most = {std::max(most.x, x), y};
    }
  }
  return most.x < 0 ? Rect{} : Rect{least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

Image Image::flipped() const {
  return painted(width_, height_, [this](int x, int y) { return at(width_ - 1 - x, y); });
}

Image Image::outlined(Colour colour) const {
  const auto covered = [this](int x, int y) { return at(x - 1, y - 1).a > 0; };
  return painted(width_ + 2, height_ + 2, [&](int x, int y) {
    if (covered(x, y)) return at(x - 1, y - 1);
    return covered(x - 1, y) || covered(x + 1, y) || covered(x, y - 1) || covered(x, y + 1) ? colour
                                                                                            : Colour{};
  });
}

Image Image::enlarged(int times) const {
  return painted(width_ * times, height_ * times, [&](int x, int y) { return at(x / times, y / times); });
}

}  // namespace echoes::gfx
