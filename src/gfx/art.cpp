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

const Sprite& Art::use(Kept& kept) const {
  kept.used = trims_;
  return kept.sprite;
}

const Sprite& Art::keep(std::string name, Image sheet, int frameWidth) const {
  keptPixels_ += sheet.pixels().size();
  return use(sprites_.emplace(std::move(name), Kept{{std::move(sheet), frameWidth}}).first->second);
}

const Sprite& Art::sprite(std::string_view name) const {
  if (const auto made = sprites_.find(name); made != sprites_.end()) return use(made->second);
  const Slot* slot = findSlot(name);
  if (slot == nullptr) throw std::invalid_argument("there is no art slot " + std::string(name));
  const Image* own = overrideOf(name);
  return keep(slot->name, own ? *own : slot->builtInSheet(tints_), slot->width);
}

const Sprite& Art::derived(std::string_view name, char mark, const Repainter& repaint) const {
  const std::string key = std::string(name) + '/' + mark;
  if (const auto made = sprites_.find(key); made != sprites_.end()) return use(made->second);
  const Sprite& source = sprite(name);
  const Image& sheet = source.sheet().image();
  Image image = Image::painted(sheet.width(), sheet.height(),
                               [&](int x, int y) { return repaint(sheet.at(x, y), x, y); });
  return keep(key, std::move(image), source.width());
}

const Sprite& Art::dissolved(std::string_view name, int stage) const {
  if (stage <= 0) return sprite(name);
  stage = std::min(stage, kDissolveStages);
  return derived(name, static_cast<char>('0' + stage), [stage](Colour colour, int x, int y) {
    return bayer(x, y) + .5F < toFloat(stage) / kDissolveStages ? palette::kClear : colour;
  });
}

const Sprite& Art::silhouette(std::string_view name) const {
  return derived(name, 's',
                 [](Colour colour, int /*x*/, int /*y*/) { return Colour{255, 255, 255, colour.a}; });
}

void Art::trim() {
  while (keptPixels() > kMostKeptPixels) {
    const auto oldest =
        std::ranges::min_element(sprites_, {}, [](const auto& each) { return each.second.used; });
    if (oldest->second.used == trims_) break;
    keptPixels_ -= oldest->second.sprite.sheet().image().pixels().size();
    sprites_.erase(oldest);
  }
  ++trims_;
}

const Image* Art::overrideOf(std::string_view name) const {
  const auto found = overrides_.find(name);
  return found == overrides_.end() ? nullptr : &found->second;
}

void Art::setOverrides(SpriteOverrides overrides) {
  for (const auto& [name, sheet] : overrides) {
    const Slot* slot = findSlot(name);
    if (slot == nullptr || !slot->fits(sheet.width(), sheet.height())) {
      throw std::invalid_argument(name + " fits no art slot");
    }
  }
  if (overrides == overrides_) return;
  overrides_ = std::move(overrides);
  forgetSprites();
}

void Art::setTints(const base::Tints& tints) {
  if (std::exchange(tints_, tints) != tints) forgetSprites();
}

void Art::forgetSprites() {
  sprites_.clear();
  keptPixels_ = 0;
  ++revision_;
}

}  // namespace echoes::gfx
