#include "sound/music/bar_order.hpp"

#include <algorithm>
#include <cstddef>

namespace echoes::sound {

Melody spliced(const Melody& line, BarOrder bars) {
  Melody result;
  for (std::size_t place = 0; place < bars.size(); ++place) {
    std::size_t cut = place + 1;
    while (cut < bars.size() && bars[cut] == bars[cut - 1] + 1) ++cut;
    for (const MelodyNote& tone : line) {
      if (tone.bar() != bars[place] - '1') continue;
      const float start = static_cast<float>(place) + (tone.start - static_cast<float>(tone.bar()));
      result.add({start, std::min(tone.length, static_cast<float>(cut) - start), tone.degree});
    }
  }
  return result;
}

SectionChords spliced(const Changes& changes, BarOrder bars) {
  SectionChords chords;
  Triad chord = changes.front();
  for (const char bar : bars) {
    if (bar != '.') chord = changes[bar - '1'];
    chords.add(chord);
  }
  return chords;
}

}  // namespace echoes::sound
