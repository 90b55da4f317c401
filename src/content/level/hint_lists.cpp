#include "content/level/hint_lists.hpp"

namespace echoes::content {
namespace {

bool hasOwnHints(const LevelFile& file, int room) {
  return room >= 1 && room <= std::ssize(file.roomHints) && !file.roomHints[room - 1].empty();
}

}  // namespace

HintList hintListOf(const LevelFile& file, int room) {
  if (hasOwnHints(file, room)) return {room};
  HintList shared;
  while (hasOwnHints(file, shared.room)) ++shared.room;
  return shared;
}

std::span<const std::string> hintsIn(const LevelFile& file, HintList list) {
  if (list == HintList::ofEmber()) return file.emberHints;
  return hasOwnHints(file, list.room) ? file.roomHints[list.room - 1] : file.hints;
}

int freeHintsIn(const LevelFile& file, HintList list) {
  return list == HintList{} && !hintsIn(file, list).empty() ? 1 : 0;
}

}  // namespace echoes::content
