#pragma once

#include <ogg/ogg.h>

namespace echoes::platform {

/// Throws `MediaError` for a header that asks for far more memory than any encoder's does. libvorbis grants
/// whatever the format allows, which lets a few kilobytes take gigabytes.
void checkVorbisHeaderIsModest(const ogg_packet& header);

}  // namespace echoes::platform
