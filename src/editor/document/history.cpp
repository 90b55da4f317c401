#include "editor/document/history.hpp"

#include <zlib.h>

#include <algorithm>
#include <new>

namespace echoes::editor {
namespace {

/// As they are, unless compression makes them fewer.
std::string squeezed(std::string_view bytes) {
  constexpr std::size_t kFewestWorthIt = 64;
  if (bytes.size() < kFewestWorthIt) return std::string(bytes);
  auto size = static_cast<uLongf>(bytes.size() - 1);
  std::string packed(size, '\0');
  const int status = compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                               reinterpret_cast<const Bytef*>(bytes.data()), size + 1, Z_BEST_SPEED);
  return status == Z_OK ? packed.substr(0, size) : std::string(bytes);
}

std::string unsqueezed(const std::string& packed, std::size_t size) {
  if (packed.size() == size) return packed;
  std::string bytes(size, '\0');
  auto room = static_cast<uLongf>(size);
  if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &room, reinterpret_cast<const Bytef*>(packed.data()),
                 static_cast<uLong>(packed.size())) != Z_OK) {
    throw std::bad_alloc();
  }
  return bytes;
}

}  // namespace

void History::change(std::string_view next) {
  const std::string_view now = text_;
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(now, next).in1 - now.begin());
  next.remove_prefix(same);
  std::size_t length = now.size() - same;
  while (length > 0 && next.ends_with(now[same + length - 1])) {
    next.remove_suffix(1);
    --length;
  }
  while (canRedo()) forgetFarthest(undone_);
  replace(same, length, next, done_);
}

void History::joinLastTwo() {
  const std::string latest = text_;
  undo();
  undo();
  change(latest);
}

void History::replace(std::size_t at, std::size_t length, std::string_view bytes, Steps& opposites) {
  opposites.push_back({at, bytes.size(), length, squeezed(std::string_view(text_).substr(at, length))});
  bytesHeld_ += opposites.back().cost();
  text_.replace(at, length, bytes);
  while (bytesHeld_ > limit_) forgetFarthest(done_.size() >= undone_.size() ? done_ : undone_);
}

void History::pass(Steps& from, Steps& to) {
  if (from.empty()) return;
  const Splice splice = std::move(from.back());
  from.pop_back();
  bytesHeld_ -= splice.cost();
  replace(splice.at, splice.length, unsqueezed(splice.bytes, splice.size), to);
}

void History::forgetFarthest(Steps& steps) {
  bytesHeld_ -= steps.front().cost();
  steps.pop_front();
}

}  // namespace echoes::editor
