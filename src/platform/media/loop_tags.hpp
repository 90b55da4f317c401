#pragma once

#include <span>

#include "platform/media/audio_decoder.hpp"

namespace echoes::platform {

/// The loop that LOOPSTART and LOOPLENGTH or LOOPEND give, in frames, among tags of the form "NAME=value".
/// With none of them it is the whole sound. Nothing if they make no sense.
[[nodiscard]] std::optional<AudioLoop> loopOfTags(std::span<const std::string_view> tags);

}  // namespace echoes::platform
