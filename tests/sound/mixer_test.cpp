#include "sound/mixer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <functional>
#include <limits>
#include <set>
#include <thread>
#include <vector>

#include "sound/measures.hpp"
#include "sound/mixing/music_stream.hpp"
#include "sound/music/score.hpp"
#include "sound/render.hpp"

namespace echoes::sound {

namespace {

constexpr double kSilence = 1e-6;
/// The edge of a step 54 dB below full scale.
constexpr double kClick = 0.006;

void refill(MusicStream& stream, const Samples& loop) {
  while (stream.room() >= loop.size() / kChannels) stream.write(loop);
}

/// As much of a loop as a stream holds.
std::shared_ptr<MusicStream> streamOf(const Samples& loop) {
  auto stream = std::make_shared<MusicStream>();
  Block none;
  EXPECT_FALSE(stream->read(none));  // It has room only once it is wanted.
  refill(*stream, loop);
  return stream;
}

Samples heardAlone(Effect effect, Placement placement = {}) {
  Mixer mixer;
  mixer.play(effect, placement);
  return listen(mixer, 0.6);
}

TEST(Effects, AreCleanAndEvenlyLoud) {
  for (const Effect effect : kEffects) {
    SCOPED_TRACE(nameOf(effect));
    const Samples samples = render(effect);
    EXPECT_LT(peakOf(samples), 0.8);
    EXPECT_GT(loudnessOf(samples), -35);
    EXPECT_LT(loudnessOf(samples), -20);
    EXPECT_NEAR(meanOf(samples), 0, 1e-4);
    EXPECT_LT(peakOf(Heard(samples).first(4)), 0.002);
    EXPECT_LT(peakOf(Heard(samples).last(40)), 1e-4);
    EXPECT_EQ(effectNamed(nameOf(effect)), effect);
  }
}

TEST(Effects, NoTwoAreTheSame) {
  std::set<Samples> heard;
  for (const Effect effect : kEffects) EXPECT_TRUE(heard.insert(render(effect)).second) << nameOf(effect);
}

TEST(Effects, AMirroredCastIsLower) {
  EXPECT_LT(strongestPitch(render(Effect::CastMirrored)), strongestPitch(render(Effect::Cast)) - 6);
}

TEST(Effects, PitchedOnesFollowTheKey) {
  Mixer mixer;
  mixer.setVolumes({.music = 0});
  for (const Music piece : kPieces) {
    mixer.setMusic(piece);
    mixer.play(Effect::MenuMove);
    EXPECT_EQ(strongestPitch(between(listen(mixer, 0.4), 0, 0.1)), scoreOf(piece).key.tonic + 12)
        << nameOf(piece);
  }
}

TEST(Effects, AreHeardFromTheirSideAndRingOn) {
  const Samples left = heardAlone(Effect::Jump, {.pan = -1});
  EXPECT_GT(loudnessOf(left, 0), loudnessOf(left, 1) + 5);
  EXPECT_GT(loudnessOf(between(left, 0.4, 0.6)), -65);
}

TEST(Effects, AnEchosAreFainter) {
  EXPECT_NEAR(loudnessOf(heardAlone(Effect::Jump)) - loudnessOf(heardAlone(Effect::Jump, {.echo = true})), 7,
              3);
}

TEST(Effects, VaryFromOneTimeToTheNext) {
  Mixer mixer;
  mixer.play(Effect::Footstep);
  const double first = levelAt(between(listen(mixer, 2), 0, 0.1), 250);
  mixer.play(Effect::Footstep);
  EXPECT_GT(std::abs(levelAt(listen(mixer, 0.1), 250) / first - 1), 0.02);
}

TEST(Effects, ACastThatIsReversedGrowsWhereAnotherDiesAway) {
  const auto growthOf = [](Effect effect) {
    const Samples samples = render(effect);
    return loudnessOf(between(samples, 0.3, 0.42)) - loudnessOf(between(samples, 0.06, 0.18));
  };
  EXPECT_LT(std::max(growthOf(Effect::Cast), growthOf(Effect::CastMirrored)), -3);
  EXPECT_GT(std::min(growthOf(Effect::CastReversed), growthOf(Effect::CastMirroredReversed)), 3);
}

TEST(Effects, ABurstIsAFewSoundsThatGrowFainter) {
  for (const Effect effect :
       {Effect::IceMelt, Effect::IceFreeze, Effect::ShadowOn, Effect::MistIn, Effect::FlameRelit}) {
    Mixer mixer;
    mixer.replace(effect, sine(2000, 0.004));
    std::vector<double> peaks;
    for (int step = 0; step < 60; ++step) {
      mixer.play(effect);
      if (const double peak = peakOf(listen(mixer, 1.0 / 60)); peak > 0.08) peaks.push_back(peak);
    }
    ASSERT_EQ(peaks.size(), 4) << nameOf(effect);
    EXPECT_LT(peaks.back(), peaks.front() * 0.6) << nameOf(effect);
  }
}

TEST(Mixer, MufflingTakesTheTrebleAndGivesItBack) {
  Mixer mixer;
  mixer.replace(Music::Title, streamOf(sine(4000, 0.1)));
  mixer.setMusic(Music::Title);
  mixer.setMuffled(true);
  EXPECT_NEAR(levelAt(between(listen(mixer, 0.4), 0.3, 0.4), 4000), 0.06, 0.02);
  mixer.setMuffled(false);
  EXPECT_GT(levelAt(between(listen(mixer, 0.4), 0.3, 0.4), 4000), 0.24);
}

TEST(Mixer, APileUpNeitherClipsNorAllocates) {
  Mixer mixer;
  mixer.replace(musicOf(base::Theme::Cistern), streamOf(sine(100, 0.1, 1)));
  Samples out(4800);
  const std::size_t before = allocations();
  double peak = 0;
  for (int round = 0; round < 21; ++round) {
    for (const Effect effect : kEffects) mixer.play(effect, {.gain = 2});
    mixer.setMusic(kPieces[round * kPieces.size() / 21]);
    mixer.setAmbience(kAmbiences[round % kAmbiences.size()]);
    mixer.setEchoes(round % 4);
    mixer.setRewinding(round % 5 == 0);
    mixer.fill(out);
    peak = std::max(peak, peakOf(out));
  }
  EXPECT_EQ(allocations(), before);
  EXPECT_GT(before, 0U);
  EXPECT_NEAR(peak, 0.93, 0.02);
}

TEST(Mixer, TheSizeOfTheBufferChangesNothing) {
  Mixer whole;
  Mixer pieces;
  for (Mixer* mixer : {&whole, &pieces}) {
    mixer->setMusic(Music::Title);
    mixer->play(Effect::Cast);
  }
  Samples out(9600);
  for (std::size_t at = 0; at < out.size(); at += 75) pieces.fill(std::span(out).subspan(at, 75));
  EXPECT_TRUE(out == listen(whole, 0.1));
}

TEST(Mixer, EachSliderSilencesItsOwnPart) {
  const auto peakWith = [](Volumes volumes, std::optional<Music> piece, float gain) {
    Mixer mixer;
    mixer.setVolumes(volumes);
    mixer.setMusic(piece);
    mixer.play(Effect::Death, {.gain = gain});
    return peakOf(listen(mixer, 0.2));
  };
  EXPECT_LT(peakWith({.master = 0}, Music::Title, 1), kSilence);
  EXPECT_LT(peakWith({.music = 0}, Music::Title, 0), kSilence);
  EXPECT_LT(peakWith({.effects = 0}, std::nullopt, 1), kSilence);
  EXPECT_GT(peakWith({.effects = 0}, Music::Title, 0), 0.02);
}

TEST(Mixer, SurvivesNonsense) {
  constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
  Mixer mixer;
  mixer.replace(Effect::Jump, Samples{kNan, HUGE_VALF, -1e9F});
  mixer.replace(Effect::Land, {});
  mixer.replace(Music::Title, streamOf({kNan, 1e9F}));
  mixer.setMusic(Music::Title);
  mixer.setEchoes(-5);
  mixer.setVolumes({.music = kNan});
  for (int count = 0; count < 500; ++count) mixer.play(kEffects[count % 4], {count < 9 ? 7 : kNan, 1e9F});
  const double peak = peakOf(listen(mixer, 0.2));
  EXPECT_GT(peak, 0.1);
  EXPECT_LT(peak, 1);
}

TEST(Mixer, TakesOrdersWhileAnotherThreadFills) {
  Mixer mixer;
  std::atomic<bool> done = false;
  double peak = 0;
  std::thread device([&] {
    for (int fill = 0; fill < 100; ++fill) peak = std::max(peak, peakOf(listen(mixer, 0.005)));
    done = true;
  });
  const Samples tone = sine(440, 0.01);
  mixer.setMusic(Music::Title);
  while (!done) {
    mixer.replace(Effect::Jump, tone);
    mixer.replace(Music::Title, streamOf(tone));
    mixer.play(Effect::Jump);
  }
  device.join();
  EXPECT_LT(peak, 1);
}

TEST(SampleOverrides, AnExportedEffectChangesNothing) {
  Mixer plain;
  Mixer replaced;
  for (const Effect effect : kEffects) {
    replaced.replace(effect, toSamples(toPcm16(render(effect))));
    for (Mixer* mixer : {&plain, &replaced}) {
      mixer->setMusic(musicOf(base::Theme::MirrorCourt));
      mixer->play(effect);
    }
    EXPECT_TRUE(listen(plain, 0.05) == listen(replaced, 0.05)) << nameOf(effect);
  }
}

TEST(SampleOverrides, AnEffectKeepsItsOwnPitchUntilRestored) {
  Mixer mixer;
  mixer.setVolumes({.music = 0});
  mixer.setMusic(musicOf(base::Theme::MirrorCourt));
  mixer.replace(Effect::MenuMove, sine(220, 1));
  mixer.play(Effect::MenuMove);
  EXPECT_EQ(strongestPitch(listen(mixer, 0.1)), 57);
  mixer.restore(Effect::MenuMove);
  mixer.play(Effect::MenuMove);
  EXPECT_EQ(strongestPitch(listen(mixer, 0.1)), 77);
}

TEST(SampleOverrides, AStreamReplacesItsPieceUntilRestored) {
  Mixer mixer;
  mixer.replace(Music::Title, streamOf(sine(200, 0.1)));
  mixer.setMusic(Music::Title);
  const Samples heard = listen(mixer, 1.5);
  EXPECT_NEAR(levelAt(between(heard, 1.25, 1.45), 200), 0.25, 0.01);
  EXPECT_LT(levelAt(between(heard, 0.1, 0.3), 440), 0.001);
  EXPECT_LT(sharpestEdge(heard), 0.03);
  mixer.restore(Music::Title);
  EXPECT_EQ(strongestPitch(between(listen(mixer, 0.4), 0.1, 0.4)), 69);
}

TEST(SampleOverrides, AStreamThatRunsDryStopsAndGoesOnWithNoClick) {
  Mixer mixer;
  const auto stream = std::make_shared<MusicStream>();
  mixer.replace(Music::Title, stream);
  mixer.setMusic(Music::Title);
  EXPECT_LT(peakOf(listen(mixer, 0.1)), kSilence);
  for (int time = 0; time < 2; ++time) {
    stream->write(sine(100, 0.3025));  // It ends on a crest.
    const Samples heard = listen(mixer, 0.5);
    EXPECT_NEAR(levelAt(between(heard, 0.15, 0.25), 100), 0.25, 0.01);
    EXPECT_LT(peakOf(between(heard, 0.4, 0.5)), kSilence);
    EXPECT_LT(sharpestEdge(heard), 0.03);
  }
}

TEST(Music, EveryPieceIsCleanAndEvenlyLoud) {
  for (const Music piece : kPieces) {
    SCOPED_TRACE(nameOf(piece));
    const Samples samples = render(piece, 6);
    EXPECT_LT(peakOf(samples), 0.6);
    EXPECT_NEAR(loudnessOf(samples), -25.5, 2.5);
    EXPECT_NEAR(meanOf(samples), 0, 1e-3);
    EXPECT_LT(sharpestEdge(samples), kClick);
    EXPECT_LT(peakOf(Heard(samples).last(20)) + peakOf(Heard(samples).first(20)), 1e-4);
  }
}

TEST(Music, ChoosingThePieceAgainDoesNotRestartIt) {
  Mixer once;
  Mixer twice;
  once.setMusic(musicOf(base::Theme::Mossgate));
  for (int time = 0; time < 2; ++time) {
    twice.setMusic(musicOf(base::Theme::Mossgate));
    EXPECT_TRUE(listen(once, 0.3) == listen(twice, 0.3));
  }
}

TEST(Music, PiecesCrossfade) {
  Mixer mixer;
  mixer.replace(Music::Title, streamOf(sine(200, 0.1)));
  mixer.replace(Music::Ending, streamOf(sine(500, 0.1)));
  mixer.setMusic(Music::Title);
  EXPECT_GT(peakOf(listen(mixer, 0.2)), 0.2);
  mixer.setMusic(Music::Ending);
  const Samples heard = listen(mixer, 2.2);
  EXPECT_GT(levelAt(between(heard, 0.6, 0.8), 200), 0.1);
  EXPECT_GT(levelAt(between(heard, 0.6, 0.8), 500), 0.1);
  EXPECT_LT(levelAt(between(heard, 2, 2.2), 200), 0.001);
  EXPECT_LT(sharpestEdge(heard), kClick);
}

TEST(Music, AnEchoRepeatsTheTuneThreeSecondsLater) {
  Mixer alone;
  Mixer echoed;
  alone.setMusic(Music::Title);
  echoed.setMusic(Music::Title);
  echoed.setEchoes(1);
  const Samples plain = listen(alone, 6);
  Samples added = listen(echoed, 6);
  std::ranges::transform(added, plain, added.begin(), std::minus());
  EXPECT_LT(peakOf(between(added, 0, 3)), kSilence);
  double start = 3.2;
  for (const int pitch : {69, 74, 76, 81}) {
    EXPECT_EQ(strongestPitch(between(added, start, start + 0.2)), pitch);
    EXPECT_GT(loudnessOf(between(added, start, start + 0.2)), -36);
    start += 0.75;
  }
}

TEST(Music, PausingMufflesItAndRewindingSpeedsItUp) {
  Mixer mixer;
  const Samples tone = sine(1500, 0.1);
  const auto stream = streamOf(tone);
  mixer.replace(Music::Title, stream);
  mixer.setMusic(Music::Title);
  mixer.setPaused(true);
  EXPECT_LT(levelAt(between(listen(mixer, 0.5), 0.4, 0.5), 1500), 0.04);
  mixer.setPaused(false);
  EXPECT_GT(levelAt(between(listen(mixer, 2), 1.9, 2), 1500), 0.24);
  refill(*stream, tone);
  mixer.setRewinding(true);
  const Samples heard = listen(mixer, 0.4);
  EXPECT_LT(levelAt(between(heard, 0.3, 0.4), 1500), 0.001);
  EXPECT_GT(levelAt(between(heard, 0.3, 0.4), 3000), 0.05);
}

}  // namespace

}  // namespace echoes::sound
