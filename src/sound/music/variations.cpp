#include "sound/music/variations.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace echoes::sound {

namespace {

constexpr int kLowestDegree = -3;
constexpr int kHighestDegree = 8;

MelodyNote fitted(MelodyNote tone, const Changes& changes) {
  tone.degree = std::clamp(tone.degree, kLowestDegree, kHighestDegree);
  if (isWeighty(tone)) tone.degree = changes[tone.bar()].nearest(tone.degree);
  // It may not hang over into a chord that it was not fitted to.
  const int next = tone.bar() + 1;
  if (next < kPhraseBars && !changes[next].has(tone.degree)) {
    tone.length = std::min(tone.length, static_cast<float>(next) - tone.start);
  }
  return tone;
}

Melody ornamented(const Melody& tune, NoiseSource& random) {
  const float shortest = std::ranges::min(tune, {}, &MelodyNote::length).length;
  Melody result;
  for (std::size_t index = 0; index < tune.size(); ++index) {
    const MelodyNote& tone = tune[index];
    result.add(tone);
    if (index + 1 == tune.size() || tone.length < 1.4F * shortest || !random.percent(65)) continue;
    const MelodyNote& next = tune[index + 1];
    if (next.start > tone.end() + 0.01F) continue;
    // A dotted note gives up its dot.
    const float step = tone.length < 1.9F * shortest ? tone.length / 3 : shortest;
    result.back().length -= step;
    const int side = next.degree > tone.degree ? -1 : 1;
    if (std::abs(next.degree - tone.degree) == 2) {
      result.add({tone.end() - step, step, next.degree + side});
    } else {
      // A run into a leap, or a turn on the way to a step.
      result.add({tone.end() - step, step / 2, next.degree + 2 * side});
      result.add({tone.end() - step / 2, step / 2, next.degree + side});
    }
  }
  return result;
}

Melody mirrored(Melody tune, const Changes& changes) {
  // About the third, which maps the tonic chord onto itself.
  for (MelodyNote& tone : tune) tone = fitted({tone.start, tone.length, 4 - tone.degree}, changes);
  return tune;
}

Melody backwards(Melody tune, const Changes& changes) {
  std::ranges::reverse(tune);
  for (MelodyNote& tone : tune) {
    tone.start = kPhraseBars - tone.end();
    // A rounding error would put the first note of a bar in the bar before.
    if (std::abs(tone.start - std::round(tone.start)) < 0.001F) tone.start = std::round(tone.start);
  }
  return fittedTo(tune, changes);
}

Melody sequenced(const Melody& tune, const Changes& changes) {
  constexpr int kCadenceBar = kPhraseBars - 2;
  Melody result;
  for (int bar = 0; bar < kCadenceBar; bar += 2) {
    const int shift = withinOctave(changes[bar].root - changes[0].root + 3) - 3;
    for (const MelodyNote& tone : tune) {
      if (tone.bar() >= 2) break;
      result.add(fitted({tone.start + static_cast<float>(bar), tone.length, tone.degree + shift}, changes));
    }
  }
  for (const MelodyNote& tone : tune) {
    if (tone.bar() >= kCadenceBar) result.add(tone);
  }
  return result;
}

Melody improvised(Melody tune, const Changes& changes, NoiseSource& random) {
  // The line heads for these in turn, two bars each: an arch.
  const std::array<int, 3> goals{2 + random.below(3), 5 + random.below(3), random.below(4)};
  int degree = random.below(5) - 1;
  for (MelodyNote& tone : tune) {
    if (tone.bar() >= kPhraseBars - 2) break;
    const int toward = degree < goals[tone.bar() / 2] ? 1 : -1;
    const int direction = random.percent(78) ? toward : -toward;
    tone.degree = degree + direction * (random.percent(25) ? 2 : 1);
    // Carrying on to the next note of the chord keeps the line from sticking.
    while (isWeighty(tone) && !changes[tone.bar()].has(tone.degree)) tone.degree += direction;
    tone = fitted(tone, changes);
    degree = tone.degree;
  }
  return tune;
}

Melody sparse(const Melody& tune) {
  Melody result;
  for (const MelodyNote& tone : tune) {
    if (tone.bar() % 2 == 0) result.add(tone);
  }
  return result;
}

}  // namespace

Melody develop(const Melody& tune, Treatment treatment, const Changes& changes, NoiseSource& random) {
  switch (treatment) {
    case Treatment::Plain: return tune;
    case Treatment::Ornamented: return ornamented(tune, random);
    case Treatment::Mirrored: return mirrored(tune, changes);
    case Treatment::Backwards: return backwards(tune, changes);
    case Treatment::Sequenced: return sequenced(tune, changes);
    case Treatment::Improvised: return improvised(tune, changes, random);
    case Treatment::Sparse: return sparse(tune);
  }
  return tune;
}

Melody fittedTo(Melody line, const Changes& changes) {
  for (MelodyNote& tone : line) tone = fitted(tone, changes);
  return line;
}

Melody shadowOf(const Melody& tune, const Changes& changes) {
  Melody shadow;
  for (const MelodyNote& tone : tune) {
    if (!isWeighty(tone) || !changes[tone.bar()].has(tone.degree)) continue;
    if (shadow.size() > 0 && shadow.back().bar() == tone.bar()) {
      if (shadow.back().degree == tone.degree) continue;
      shadow.back().length = tone.start - shadow.back().start;
    }
    shadow.add({tone.start, static_cast<float>(tone.bar() + 1) - tone.start, tone.degree});
  }
  return shadow;
}

Melody counterTo(const Melody& tune, const Changes& changes) {
  const auto degreeAt = [&](float time) {
    int degree = tune[0].degree;
    for (const MelodyNote& tone : tune) {
      if (tone.start <= time) degree = tone.degree;
    }
    return degree;
  };
  Melody counter;
  int degree = 2;
  for (int bar = 0; bar < kPhraseBars; ++bar) {
    const auto start = static_cast<float>(bar);
    const int above = degreeAt(start);
    const int direction = above > degreeAt(start - 1) ? -1 : 1;
    const auto cost = [&](int candidate) {
      const bool doubles = withinOctave(candidate - above) == 0;
      return std::abs(2 * (candidate - degree) - direction) + (doubles ? 8 : 0) +
             (changes[bar].has(candidate) ? 0 : 99);
    };
    degree = std::ranges::min({-1, 0, 1, 2, 3, 4, 5}, {}, cost);
    counter.add({start, 0.95F, degree});
  }
  return counter;
}

}  // namespace echoes::sound
