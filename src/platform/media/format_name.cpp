#include "platform/media/format_name.hpp"

#include <array>

namespace echoes::platform {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view format;
  std::string_view bytes;
  std::size_t offset = 0;
};

/// The first that matches counts.
constexpr auto kSignatures = std::to_array<Signature>({
    {"PNG", "\x89PNG\r\n\x1a\n"},
    {"JPEG", "\xff\xd8\xff"},
    {"WebP", "WEBP", 8},
    {"GIF", "GIF8"},
    {"BMP", "BM"},
    {"TIFF", "II*\0"sv},
    {"TIFF", "MM\0*"sv},
    {"Photoshop", "8BPS"},
    {"XCF", "gimp xcf"},
    {"SVG", "<svg"},
    {"AVIF", "ftypavif", 4},
    {"HEIC", "ftypheic", 4},
    {"MP4", "ftyp", 4},
    {"RF64", "RF64"},
    {"RIFX", "RIFX"},
    {"WAV", "WAVE", 8},
    {"AIFF", "AIF", 8},
    {"Ogg", "OggS"},
    {"Opus", "OpusHead"},
    {"Speex", "Speex"},
    {"FLAC", "fLaC"},
    {"FLAC", "FLAC", 1},
    {"MP3", "ID3"},
    {"MP3", "\xff\xfb"},
    {"MP3", "\xff\xfa"},
    {"MP3", "\xff\xf3"},
    {"MP3", "\xff\xe3"},
    {"AAC", "\xff\xf1"},
    {"MIDI", "MThd"},
    {"WebM", "\x1a\x45\xdf\xa3"},
    {"ZIP", "PK\3\4"},
});

}  // namespace

std::optional<std::string_view> formatNameOf(std::string_view start) {
  for (const auto& [format, bytes, offset] : kSignatures) {
    if (start.size() > offset && start.substr(offset).starts_with(bytes)) return format;
  }
  return std::nullopt;
}

}  // namespace echoes::platform
