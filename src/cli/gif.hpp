#pragma once

#include <functional>
#include <string>

#include "gfx/paint/image.hpp"

namespace echoes::cli {

/// Takes a picture of the whole screen, and how long it shows.
using GifFrameSink = std::function<void(const gfx::Image& frame, int hundredths)>;
/// Gives one frame or more, each in turn, so that they need not all be in memory.
using GifFrames = std::function<void(const GifFrameSink&)>;

/// An animated GIF that loops, enlarged by `scale`, in the colours that best suit `samples`. A frame holds
/// only the pixels that have changed enough to be seen. Throws `std::runtime_error` if the encoder fails.
[[nodiscard]] std::string gifOf(const GifFrames& frames, const GifFrames& samples, int scale);

}  // namespace echoes::cli
