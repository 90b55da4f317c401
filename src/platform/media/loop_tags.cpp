#include "platform/media/loop_tags.hpp"

#include <cctype>
#include <charconv>

namespace echoes::platform {
namespace {

constexpr AudioFrames kNotAFrame = -1;

/// Programs also write "LoopStart" and "LOOP_START", and people type spaces.
std::string plainTag(std::string_view tag) {
  constexpr std::size_t kLongestOfInterest = 64;
  std::string plain;
  for (const unsigned char letter : tag.substr(0, kLongestOfInterest)) {
    if (letter != '_' && std::isspace(letter) == 0) plain += static_cast<char>(std::toupper(letter));
  }
  return plain;
}

std::optional<AudioFrames> framesInTag(std::span<const std::string_view> tags, std::string_view prefix) {
  for (const std::string_view tag : tags) {
    const std::string plain = plainTag(tag);
    if (!plain.starts_with(prefix)) continue;
    const char* last = plain.data() + plain.size();
    std::uint32_t frames = 0;
    const auto [stop, error] = std::from_chars(plain.data() + prefix.size(), last, frames);
    return error == std::errc() && stop == last ? AudioFrames{frames} : kNotAFrame;
  }
  return std::nullopt;
}

}  // namespace

std::optional<AudioLoop> loopOfTags(std::span<const std::string_view> tags) {
  const AudioFrames start = framesInTag(tags, "LOOPSTART=").value_or(0);
  // Zero is how some programs say that they have none to give.
  const AudioFrames length = framesInTag(tags, "LOOPLENGTH=").value_or(0);
  const AudioFrames end = length != 0 ? start + length : framesInTag(tags, "LOOPEND=").value_or(0);
  if (start == kNotAFrame || length == kNotAFrame) return std::nullopt;
  if (end == 0) return AudioLoop{start};
  return end > start ? std::optional(AudioLoop{start, end}) : std::nullopt;
}

}  // namespace echoes::platform
