#include "sound/music/notation.hpp"

#include <algorithm>

namespace echoes::sound {

namespace {

bool isDegree(char sign) { return sign >= '1' && sign <= '7'; }
bool takesTime(char sign) { return isDegree(sign) || sign == '-' || sign == '.'; }

void readBar(std::string_view text, int bar, Melody& melody) {
  const auto steps = static_cast<float>(std::ranges::count_if(text, takesTime));
  float step = 0;
  for (const char sign : text) {
    if (isDegree(sign)) melody.add({static_cast<float>(bar) + step / steps, 1 / steps, sign - '1'});
    if (takesTime(sign)) ++step;
    if (melody.size() == 0) continue;
    if (sign == '-') melody.back().length += 1 / steps;
    if (sign == ',') melody.back().degree -= 7;
    if (sign == '\'') melody.back().degree += 7;
  }
}

}  // namespace

Melody readMelody(std::string_view text) {
  Melody melody;
  for (int bar = 0; !text.empty(); ++bar) {
    const std::size_t end = std::min(text.find('|'), text.size() - 1);
    readBar(text.substr(0, end + 1), bar, melody);
    text.remove_prefix(end + 1);
  }
  return melody;
}

}  // namespace echoes::sound
