#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

#include "sound/measures.hpp"
#include "sound/render.hpp"

namespace echoes::sound {
namespace {

/// In dB, around each of some octaves.
std::vector<double> colourOf(Heard samples) {
  std::vector<double> levels;
  for (const double hertz : {100, 200, 400, 800, 1600, 3200}) {
    double power = 0;
    for (int part = 0; part < 16; ++part)
      power += std::pow(levelAt(between(samples, part * 0.18, part * 0.18 + 0.04), hertz), 2);
    levels.push_back(10 * std::log10(power));
  }
  return levels;
}

TEST(Ambiences, EachIsQuietAndHasAColourOfItsOwn) {
  std::vector<std::vector<double>> others;
  for (const Ambience ambience : kAmbiences) {
    SCOPED_TRACE(nameOf(ambience));
    const Samples samples = render(ambience, 3);
    EXPECT_NEAR(loudnessOf(samples), -43, 5);
    EXPECT_LT(peakOf(samples), 0.1);
    const std::vector<double> colour = colourOf(samples);
    for (const std::vector<double>& other : others) {
      double furthest = 0;
      for (std::size_t band = 0; band < colour.size(); ++band)
        furthest = std::max(furthest, std::abs(colour[band] - other[band]));
      EXPECT_GT(furthest, 5);
    }
    others.push_back(colour);
  }
}

TEST(Ambiences, AreSilentWithEitherVolumeAboveThemDownAndOnceLeft) {
  const auto peakWith = [](Volumes volumes) {
    Mixer mixer;
    mixer.setVolumes(volumes);
    mixer.setAmbience(kAmbiences.front());
    return peakOf(listen(mixer, 0.5));
  };
  EXPECT_GT(peakWith({.music = 0}), 1e-3);
  for (const Volumes volumes : std::to_array<Volumes>({{.master = 0}, {.effects = 0}, {.ambience = 0}}))
    EXPECT_LT(peakWith(volumes), 1e-6);

  Mixer mixer;
  mixer.setAmbience(kAmbiences.back());
  EXPECT_GT(peakOf(listen(mixer, 0.5)), 1e-3);
  mixer.setAmbience(std::nullopt);
  EXPECT_LT(peakOf(between(listen(mixer, 0.8), 0.7, 0.8)), 1e-5);
}

}  // namespace
}  // namespace echoes::sound
