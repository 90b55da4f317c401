#include "sound/mixing/sample_overrides.hpp"

namespace echoes::sound {

void SampleOverrides::put(std::size_t slot, std::unique_ptr<const Pcm16> pcm) {
  auto old = std::exchange(owned_[slot], std::move(pcm));
  shown_[slot] = owned_[slot].get();

  // Only a reading that was under way when samples were taken down can still hold them.
  const std::uint32_t turn = turns_;
  std::erase_if(retired_, [turn](const Retired& retired) { return retired.turn != turn; });
  if (turn % 2 == 1) retired_.push_back({std::move(old), turn});
}

}  // namespace echoes::sound
