#include "platform/media/png.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

namespace echoes::platform {
namespace {

constexpr int kRgbaBytes = 4;
/// Every PNG starts with its signature and then its header chunk, which holds the size.
constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";
constexpr std::size_t kPngWidthOffset = 16;
constexpr std::size_t kPngHeightOffset = 20;

std::uint32_t bigEndianAt(std::string_view bytes, std::size_t offset) {
  std::uint32_t value = 0;
  for (const char byte : bytes.substr(offset, 4)) value = value << 8 | static_cast<std::uint8_t>(byte);
  return value;
}

void checkPngHeader(std::string_view bytes, std::uint32_t maxSide) {
  if (!bytes.starts_with(kPngSignature)) throw MediaError("it is not a PNG picture; save it as PNG");
  if (bytes.size() < kPngHeightOffset + 4) throw MediaError("the PNG is cut short");
  const std::uint32_t width = bigEndianAt(bytes, kPngWidthOffset);
  const std::uint32_t height = bigEndianAt(bytes, kPngHeightOffset);
  if (width <= maxSide && height <= maxSide) return;
  throw MediaError("it is " + std::to_string(width) + " x " + std::to_string(height) +
                   " pixels, and the limit is " + std::to_string(maxSide) + " a side");
}

}  // namespace

Pixels decodePng(std::string_view bytes, int maxSide) {
  checkPngHeader(bytes, maxSide);
  Pixels pixels;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                            &pixels.width, &pixels.height, nullptr, kRgbaBytes),
      &stbi_image_free);
  if (!decoded) throw MediaError("the PNG is damaged or cut short");
  pixels.rgba.assign(decoded.get(), decoded.get() + pixels.width * pixels.height * kRgbaBytes);
  return pixels;
}

std::string encodePng(const Pixels& pixels) {
  const std::size_t needed = static_cast<std::size_t>(pixels.width) * pixels.height * kRgbaBytes;
  if (pixels.width <= 0 || pixels.height <= 0 || pixels.rgba.size() != needed) {
    throw MediaError("the pixels do not fill the picture");
  }
  std::string bytes;
  const auto append = [](void* output, void* data, int size) {
    static_cast<std::string*>(output)->append(static_cast<const char*>(data), size);
  };
  if (stbi_write_png_to_func(append, &bytes, pixels.width, pixels.height, kRgbaBytes, pixels.rgba.data(),
                             0) == 0) {
    throw MediaError("there is not enough memory to make the PNG");
  }
  return bytes;
}

}  // namespace echoes::platform
