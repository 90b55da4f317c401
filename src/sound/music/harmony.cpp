#include "sound/music/harmony.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace echoes::sound {

Changes readChanges(std::string_view text) {
  const Melody roots = readMelody(text);
  Changes changes;
  for (std::size_t bar = 0; bar < changes.size(); ++bar) changes[bar] = {roots[bar].degree};
  return changes;
}

bool isWeighty(const MelodyNote& tone) {
  return tone.start == static_cast<float>(tone.bar()) || tone.length > 0.4F;
}

Changes reharmonised(Changes changes, const Melody& tune, const MusicalKey& key, NoiseSource& random) {
  for (int bar = 1; bar < kPhraseBars - 2; ++bar) {
    const Triad other{withinOctave(changes[bar].root + (random.percent(60) ? -2 : 2))};
    const bool fits = std::ranges::all_of(tune, [&](const MelodyNote& tone) {
      const bool heard = tone.bar() <= bar && tone.end() > static_cast<float>(bar) + 0.01F;
      return !heard || !isWeighty(tone) || other.has(tone.degree);
    });
    if (fits && other.restsIn(key) && random.percent(60)) changes[bar] = other;
  }
  return changes;
}

Voicing leadVoices(const Voicing& from, Triad chord) {
  Voicing best = from;
  int least = std::numeric_limits<int>::max();
  for (int lowest = -6; lowest <= 0; ++lowest) {
    if (!chord.has(lowest)) continue;
    const int middle = chord.has(lowest + 2) ? lowest + 2 : lowest + 3;
    const Voicing voicing{lowest, middle, chord.has(middle + 2) ? middle + 2 : middle + 3};
    int moved = 0;
    for (std::size_t voice = 0; voice < from.size(); ++voice) moved += std::abs(voicing[voice] - from[voice]);
    if (moved >= least) continue;
    least = moved;
    best = voicing;
  }
  return best;
}

}  // namespace echoes::sound
