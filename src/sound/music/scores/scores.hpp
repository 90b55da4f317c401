#pragma once

#include "sound/music/score.hpp"

/// Every piece quotes the title's first four notes, 5, 1 2 5.
namespace echoes::sound::scores {

using enum PhraseKind;
using enum Treatment;
using enum Density;
using enum Duet;

extern const Score kTitleScore;
extern const Score kMossgateScore;
extern const Score kCisternScore;
extern const Score kMirrorCourtScore;
extern const Score kCinderDeepScore;
extern const Score kFirstLightScore;
extern const Score kEndingScore;
extern const Score kSandfallScore;
extern const Score kPlayhouseScore;
extern const Score kCloudGardenScore;
extern const Score kRimeholdScore;
extern const Score kFarSideScore;

}  // namespace echoes::sound::scores
