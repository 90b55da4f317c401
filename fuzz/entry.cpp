#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using echoes::fuzz::Target;
  constexpr Target kTarget = *std::ranges::find(echoes::fuzz::kTargets, ECHOES_FUZZ_TARGET, &Target::name);
  kTarget.check({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
