#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/gif/gif_palette.hpp"

struct GifFileType;

namespace echoes::cli {

/// An animated GIF that loops. A frame holds only the pixels that have changed enough to be seen.
/// Throws `std::runtime_error` if the encoder fails.
class GifWriter {
 public:
  /// Each frame has this size before it is enlarged by `scale`.
  GifWriter(GifPalette palette, int width, int height, int scale);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter() = default;

  void add(const gfx::Image& frame, int hundredths);
  /// The file. Nothing can be added after it.
  [[nodiscard]] std::string finish();

 private:
  struct Close {
    void operator()(GifFileType* gif) const;
  };

  /// Palette indices, or `kUnchanged`.
  [[nodiscard]] std::vector<std::uint8_t> changesIn(const gfx::Image& frame);
  void check(int status) const;

  GifPalette palette_;
  int scale_;
  /// What a viewer shows so far.
  gfx::Image shown_;
  std::string bytes_;
  std::unique_ptr<GifFileType, Close> gif_;
};

}  // namespace echoes::cli
