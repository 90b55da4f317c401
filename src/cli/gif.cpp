#include "cli/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <stdexcept>
#include <vector>

#include "gfx/paint/rect.hpp"

namespace echoes::cli {
namespace {

using gfx::Colour;

/// The last of a GIF's 256 colours is kept for "as in the last frame".
constexpr std::uint8_t kUnchanged = 255;
/// In `colourGap`s. A pixel stays unless a new colour would be this much nearer, so that drifting haze and
/// wavering light cost little.
constexpr int kUnseenChange = 260;
constexpr int kPaletteRefinements = 4;

/// The square of a distance in which green counts most, as it does to the eye.
constexpr int colourGap(Colour a, Colour b) {
  return 3 * (a.r - b.r) * (a.r - b.r) + 4 * (a.g - b.g) * (a.g - b.g) + 2 * (a.b - b.b) * (a.b - b.b);
}

/// Colours are told apart to six bits a channel.
constexpr int kColourBins = 1 << 18;
constexpr int binOf(Colour colour) { return (colour.r >> 2) << 12 | (colour.g >> 2) << 6 | colour.b >> 2; }

struct SeenColour {
  Colour colour;
  std::int64_t count = 0;

  /// Far less than in proportion, so that a small bright spirit is not outvoted by the sky.
  [[nodiscard]] float vote() const { return std::sqrt(static_cast<float>(count)); }
};

std::vector<SeenColour> coloursIn(const GifFrames& frames) {
  std::vector<SeenColour> bins(kColourBins);
  frames([&](const gfx::Image& frame, int /*hundredths*/) {
    for (const Colour colour : frame.pixels()) {
      SeenColour& bin = bins[binOf(colour)];
      bin = {colour, bin.count + 1};
    }
  });
  std::erase_if(bins, [](const SeenColour& bin) { return bin.count == 0; });
  return bins;
}

int nearestIn(const std::vector<Colour>& palette, Colour colour) {
  const auto gap = [colour](Colour other) { return colourGap(colour, other); };
  return static_cast<int>(std::ranges::min_element(palette, {}, gap) - palette.begin());
}

/// Each new colour is the one served worst so far. Then each moves to the middle of those that it serves.
std::vector<Colour> paletteFor(const std::vector<SeenColour>& seen) {
  std::vector<Colour> palette;
  std::vector<float> wants(seen.size());
  std::ranges::transform(seen, wants.begin(), [](const SeenColour& each) { return each.vote() * 1e6F; });
  while (palette.size() < std::min<std::size_t>(kUnchanged, seen.size())) {
    palette.push_back(seen[std::ranges::max_element(wants) - wants.begin()].colour);
    std::ranges::transform(seen, wants, wants.begin(), [&](const SeenColour& each, float want) {
      return std::min(want, each.vote() * gfx::toFloat(colourGap(each.colour, palette.back())));
    });
  }
  for (int round = 0; round < kPaletteRefinements; ++round) {
    std::vector<std::array<float, 4>> sums(palette.size());
    for (const SeenColour& each : seen) {
      auto& [red, green, blue, votes] = sums[nearestIn(palette, each.colour)];
      const float vote = each.vote();
      red += vote * gfx::toFloat(each.colour.r);
      green += vote * gfx::toFloat(each.colour.g);
      blue += vote * gfx::toFloat(each.colour.b);
      votes += vote;
    }
    for (std::size_t index = 0; index < sums.size(); ++index) {
      const auto [red, green, blue, votes] = sums[index];
      if (votes > 0)
        palette[index] = {gfx::toByte(red / votes), gfx::toByte(green / votes), gfx::toByte(blue / votes),
                          255};
    }
  }
  return palette;
}

int appendGifBytes(GifFileType* gif, const GifByteType* bytes, int count) {
  static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
  return count;
}

class GifWriter {
 public:
  GifWriter(std::vector<Colour> palette, int scale)
      : palette_(std::move(palette)), scale_(scale), gif_(EGifOpen(&bytes_, appendGifBytes, nullptr)) {
    check(gif_ ? GIF_OK : GIF_ERROR);
    std::array<GifColorType, 256> colours{};
    std::ranges::transform(palette_, colours.begin(),
                           [](Colour colour) { return GifColorType{colour.r, colour.g, colour.b}; });
    const ColorMapObject map{static_cast<int>(colours.size()), 8, false, colours.data()};
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), shown_.width() * scale, shown_.height() * scale, 8, 0, &map));

    constexpr std::string_view kLooping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), static_cast<int>(kLooping.size()), kLooping.data()));
    check(EGifPutExtensionBlock(gif_.get(), static_cast<int>(kForEver.size()), kForEver.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
  }
  /// The encoder holds the address of `bytes_`.
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;

  void add(const gfx::Image& frame, int hundredths) {
    if (size() > kMostGifBytes) throw std::length_error("the GIF is too large");
    // Near the limit, growing by doubling would need three times the room.
    if (size() > kMostGifBytes / 8) bytes_.reserve(kMostGifBytes + kMostGifBytes / 64);
    const std::vector<std::uint8_t> changes = changesIn(frame);
    const int width = frame.width();
    gfx::Rect area = gfx::Image::painted(width, frame.height(), [&](int x, int y) {
                       return changes[y * width + x] == kUnchanged ? Colour{} : gfx::rgb(0);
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

  [[nodiscard]] std::size_t size() const { return bytes_.size(); }

  /// The file. Nothing can be added after it.
  [[nodiscard]] std::string finish() {
    gif_.reset();
    return std::move(bytes_);
  }

 private:
  struct Close {
    void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
  };

  void check(int status) const {
    if (status != GIF_OK)
      throw std::runtime_error("cannot encode the GIF: error " + std::to_string(gif_ ? gif_->Error : 0));
  }

  /// Palette indices, or `kUnchanged`.
  [[nodiscard]] std::vector<std::uint8_t> changesIn(const gfx::Image& frame) {
    std::vector<std::uint8_t> changes(frame.pixels().size(), kUnchanged);
    for (std::size_t at = 0; at < changes.size(); ++at) {
      const Colour wanted = frame.pixels()[at];
      std::int16_t& index = indices_[binOf(wanted)];
      if (index < 0) index = static_cast<std::int16_t>(nearestIn(palette_, wanted));
      const Colour nearest = palette_[index];
      Colour& shown = shown_.pixels()[at];
      if (shown.a != 0 && colourGap(shown, wanted) <= colourGap(nearest, wanted) + kUnseenChange) continue;
      shown = nearest;
      changes[at] = static_cast<std::uint8_t>(index);
    }
    return changes;
  }

  std::vector<Colour> palette_;
  /// The nearest of the palette to each bin; -1 until asked.
  std::vector<std::int16_t> indices_ = std::vector<std::int16_t>(kColourBins, -1);
  int scale_;
  /// What a viewer shows so far.
  gfx::Image shown_ = gfx::Image(gfx::kScreen.width, gfx::kScreen.height);
  std::string bytes_;
  std::unique_ptr<GifFileType, Close> gif_;
};

}  // namespace

std::string gifOf(const GifFrames& frames, const GifFrames& samples, int scale) {
  GifWriter writer(paletteFor(coloursIn(samples)), scale);
  frames([&](const gfx::Image& frame, int hundredths) { writer.add(frame, hundredths); });
  return writer.finish();
}

std::size_t usualBytesOfFrame(const GifFrames& pairs, int scale) {
  GifWriter writer(paletteFor(coloursIn(pairs)), scale);
  std::size_t frames = 0;
  std::size_t bytes = 0;
  pairs([&](const gfx::Image& frame, int hundredths) {
    const std::size_t before = writer.size();
    writer.add(frame, hundredths);
    if (++frames % 2 == 0) bytes += writer.size() - before;
  });
  return bytes / std::max<std::size_t>(frames / 2, 1);
}

}  // namespace echoes::cli
