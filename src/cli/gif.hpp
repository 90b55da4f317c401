#pragma once

#include <functional>
#include <string>

#include "gfx/paint/image.hpp"

namespace echoes::cli {

/// Takes a picture of the whole screen, and how long it shows.
using GifFrameSink = std::function<void(const gfx::Image& frame, int hundredths)>;
/// Gives one frame or more, each in turn, so that they need not all be in memory.
using GifFrames = std::function<void(const GifFrameSink&)>;

/// It is held in memory, so that its file can be replaced in one step.
inline constexpr std::size_t kMostGifBytes = std::size_t{512} << 20U;

/// An animated GIF that loops, enlarged by `scale`, in the colours that best suit `samples`. A frame holds
/// only the pixels that have changed enough to be seen. Throws `std::runtime_error` if the encoder fails,
/// and `std::length_error` once it is over `kMostGifBytes`.
[[nodiscard]] std::string gifOf(const GifFrames& frames, const GifFrames& samples, int scale);

/// About the bytes that a frame adds to a GIF. `pairs` gives a frame and the one after it, again and again.
[[nodiscard]] std::size_t usualBytesOfFrame(const GifFrames& pairs, int scale);

}  // namespace echoes::cli
