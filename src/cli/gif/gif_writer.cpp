#include "cli/gif/gif_writer.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace echoes::cli {
namespace {

constexpr std::uint8_t kUnchanged = GifPalette::kMostColours;
/// In `colourGap`s. A pixel stays unless a new colour would be this much nearer, so that drifting haze and
/// wavering light cost little.
constexpr int kUnseenChange = 260;

int appendGifBytes(GifFileType* gif, const GifByteType* bytes, int count) {
  static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
  return count;
}

}  // namespace

void GifWriter::Close::operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }

void GifWriter::check(int status) const {
  if (status != GIF_OK)
    throw std::runtime_error("cannot encode the GIF: error " + std::to_string(gif_ ? gif_->Error : 0));
}

GifWriter::GifWriter(GifPalette palette, int width, int height, int scale)
    : palette_(std::move(palette)),
      scale_(scale),
      shown_(width, height),
      gif_(EGifOpen(&bytes_, appendGifBytes, nullptr)) {
  check(gif_ ? GIF_OK : GIF_ERROR);
  std::array<GifColorType, 256> colours{};
  std::ranges::transform(palette_.colours(), colours.begin(),
                         [](gfx::Colour colour) { return GifColorType{colour.r, colour.g, colour.b}; });
  const ColorMapObject map{static_cast<int>(colours.size()), 8, false, colours.data()};
  EGifSetGifVersion(gif_.get(), true);
  check(EGifPutScreenDesc(gif_.get(), width * scale, height * scale, 8, 0, &map));

  constexpr std::string_view kLooping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
  check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(gif_.get(), static_cast<int>(kLooping.size()), kLooping.data()));
  check(EGifPutExtensionBlock(gif_.get(), static_cast<int>(kForEver.size()), kForEver.data()));
  check(EGifPutExtensionTrailer(gif_.get()));
}

std::vector<std::uint8_t> GifWriter::changesIn(const gfx::Image& frame) {
  std::vector<std::uint8_t> changes(frame.pixels().size(), kUnchanged);
  for (std::size_t at = 0; at < changes.size(); ++at) {
    const gfx::Colour wanted = frame.pixels()[at];
    const std::uint8_t index = palette_.indexOf(wanted);
    const gfx::Colour nearest = palette_.colours()[index];
    gfx::Colour& shown = shown_.pixels()[at];
    if (shown.a != 0 && colourGap(shown, wanted) <= colourGap(nearest, wanted) + kUnseenChange) continue;
    shown = nearest;
    changes[at] = index;
  }
  return changes;
}

void GifWriter::add(const gfx::Image& frame, int hundredths) {
  const std::vector<std::uint8_t> changes = changesIn(frame);
  const int width = frame.width();
  gfx::Rect area = gfx::Image::painted(width, frame.height(), [&](int x, int y) {
                     return changes[y * width + x] == kUnchanged ? gfx::Colour{} : gfx::rgb(0);
                   }).coveredBounds();
  if (area.empty()) area = {0, 0, 1, 1};

  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, kUnchanged};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, static_cast<int>(extension.size()),
                         extension.data()));
  check(EGifPutImageDesc(gif_.get(), area.x * scale_, area.y * scale_, area.width * scale_,
                         area.height * scale_, false, nullptr));
  std::vector<GifPixelType> line(static_cast<std::size_t>(area.width) * scale_);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = 0; x < area.width; ++x)
      std::fill_n(&line[x * scale_], scale_, changes[y * width + area.x + x]);
    for (int copy = 0; copy < scale_; ++copy)
      check(EGifPutLine(gif_.get(), line.data(), area.width * scale_));
  }
}

std::string GifWriter::finish() {
  gif_.reset();
  return std::move(bytes_);
}

}  // namespace echoes::cli
