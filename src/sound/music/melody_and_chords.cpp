#include "sound/music/melody_and_chords.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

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
