#include "sound/music/scores/scores.hpp"

#include <algorithm>

namespace echoes::sound {

const Score& scoreOf(Music piece) {
  using namespace scores;
  if (piece == Music::Title) return kTitleScore;
  if (piece == Music::Ending) return kEndingScore;
  constexpr base::PerTheme kScores{&kMossgateScore,   &kCisternScore,  &kMirrorCourtScore, &kCinderDeepScore,
                                   &kFirstLightScore, &kSandfallScore, &kPlayhouseScore,   &kCloudGardenScore,
                                   &kRimeholdScore,   &kFarSideScore};
  return *kScores[*std::ranges::find(base::kThemes, piece, musicOf)];
}

}  // namespace echoes::sound
