#include "gfx/art.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace echoes::gfx {

Art::Art(std::vector<Slot> slots) : slots_(std::move(slots)) {}

const Slot* Art::findSlot(std::string_view name) const {
  const auto found = std::ranges::find(slots_, name, &Slot::name);
  return found == slots_.end() ? nullptr : &*found;
}

const Sprite& Art::sprite(std::string_view name) const {
  if (const auto made = sprites_.find(name); made != sprites_.end()) return made->second;
  const Slot* slot = findSlot(name);
  if (slot == nullptr) throw std::invalid_argument("there is no art slot " + std::string(name));
  const Image* own = overrideOf(name);
  return sprites_.try_emplace(slot->name, own ? *own : slot->builtInSheet(), slot->width).first->second;
}

const Image* Art::overrideOf(std::string_view name) const {
  const auto found = overrides_.find(name);
  return found == overrides_.end() ? nullptr : &found->second;
}

void Art::setOverrides(Overrides overrides) {
  for (const auto& [name, sheet] : overrides) {
    const Slot* slot = findSlot(name);
    if (slot == nullptr || !slot->fits(sheet.width(), sheet.height())) {
      throw std::invalid_argument(name + " fits no art slot");
    }
  }
  overrides_ = std::move(overrides);
  sprites_.clear();
  ++revision_;
}

}  // namespace echoes::gfx
