#include "content/level/frame_offset.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <sstream>

#include "content/toml/toml_reader.hpp"

namespace echoes::content {
namespace {

std::optional<int> tilesIn(const std::string& word) {
  int tiles = 0;
  const char* const end = word.data() + word.size();
  const auto read = std::from_chars(word.data(), end, tiles);
  const bool sound = read.ec == std::errc() && read.ptr == end;
  return sound && tiles >= 0 && tiles <= world::TileGrid::kMaxSide ? std::optional(tiles) : std::nullopt;
}

std::optional<FrameOffset> parseFrameOffset(std::string text) {
  std::ranges::replace(text, ',', ' ');
  std::istringstream words(lowerCase(text));
  std::optional<int> right;
  std::optional<int> down;
  for (std::string way; words >> way;) {
    std::string count;
    words >> count;
    const std::optional<int> tiles = tilesIn(count);
    const bool across = way == "left" || way == "right";
    std::optional<int>& axis = across ? right : down;
    if (!tiles || axis || !(across || way == "up" || way == "down")) return std::nullopt;
    axis = way == "left" || way == "up" ? -*tiles : *tiles;
  }
  if (!right && !down) return std::nullopt;
  return FrameOffset{right.value_or(0), down.value_or(0)};
}

}  // namespace

std::vector<std::optional<FrameOffset>> readFrameOffsets(TomlReader& file) {
  constexpr std::string_view kKey = "room_frames";
  std::vector<std::optional<FrameOffset>> offsets;
  for (const std::string& text : file.texts(kKey)) {
    offsets.push_back(parseFrameOffset(text));
    if (offsets.back() || isBlank(text)) continue;
    file.complainOfItem(kKey, offsets.size() - 1,
                        tr(R"({written} is no frame; say how many tiles the view's middle is from where )"
                           R"(the room begins, as in "right 12, up 3", or "" for the usual view)",
                           {{"written", quote(text)}}));
  }
  return offsets;
}

std::string printFrameOffset(std::optional<FrameOffset> offset) {
  if (!offset) return "";
  return fmt::format("{} {}, {} {}", offset->right < 0 ? "left" : "right", std::abs(offset->right),
                     offset->down > 0 ? "down" : "up", std::abs(offset->down));
}

}  // namespace echoes::content
