#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "content/script/script_player.hpp"
#include "game/play/event_feedback.hpp"
#include "game/stages.hpp"
#include "support/levels.hpp"

namespace echoes::game {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// For each effect, the steps that called for it, and those on which it was to be felt.
struct CuesOfRun {
  std::map<Effect, std::vector<world::Steps>> heard;
  std::map<Effect, std::vector<world::Steps>> felt;

  void add(const world::Level& level, const content::Script& script) {
    content::ScriptPlayer player(level, script, world::makeWorld(level));
    for (world::Events events; player.advance(events);) {
      for (const SoundCue& cue : cuesOfStep(level, player.world(), events)) {
        heard[cue.effect].push_back(player.world().clock);
        if (cue.felt) felt[cue.effect].push_back(player.world().clock);
      }
    }
  }
};

CuesOfRun cuesOfRun(const std::string& row, std::string_view script) {
  CuesOfRun cues;
  cues.add(support::levelOf(std::string(row.size(), '.') + "\n" + row + "\n" + std::string(row.size(), '#')),
           support::scriptOf(script));
  return cues;
}

TEST(SoundCues, AnEchoTicksThreeTimesInItsLastSecond) {
  CuesOfRun cues = cuesOfRun("P....", "wait for 10\npress cast\nwait for 400");
  const world::Steps gone = cues.heard[Effect::Fade].at(0);
  EXPECT_THAT(cues.heard[Effect::FadeWarning], ElementsAre(gone - 60, gone - 40, gone - 20));
  EXPECT_THAT(cues.felt[Effect::FadeWarning], IsEmpty());
  EXPECT_THAT(cues.heard[Effect::VeilCatch], IsEmpty());
}

TEST(SoundCues, AVeilIsHeardOnceAsItCatches) {
  CuesOfRun cues = cuesOfRun("P..~.....", "hold right for 60\npress cast\nwait for 400");
  EXPECT_THAT(cues.heard[Effect::VeilCatch],
              ElementsAre(cues.heard[Effect::Fade].at(0) - world::kHoldSteps - 1));
}

TEST(SoundCues, EachKindOfCastHasItsOwn) {
  for (const auto& [row, effect] : std::map<std::string, Effect>{{"P..", Effect::Cast},
                                                                 {"PM.", Effect::CastMirrored},
                                                                 {"P.H", Effect::CastReversed},
                                                                 {"PMH", Effect::CastMirroredReversed}})
    EXPECT_THAT(cuesOfRun(row, "press cast").heard[effect], ElementsAre(1)) << row;
}

TEST(SoundCues, ARowOfIceIsFeltOnlyAtItsEnds) {
  CuesOfRun cues = cuesOfRun("Pf...IIII...........", "hold right for 200");
  EXPECT_EQ(cues.heard[Effect::IceMelt].size(), 4);
  EXPECT_THAT(cues.felt[Effect::IceMelt], ElementsAre(cues.heard[Effect::IceMelt].front()));
  EXPECT_THAT(cues.felt[Effect::IceFreeze], ElementsAre(cues.heard[Effect::IceFreeze].back()));
}

TEST(SoundCues, AFlameThatIsOnlyToppedUpMakesNoSound) {
  CuesOfRun cues = cuesOfRun("Pf.f......f.........", "hold right for 300");
  EXPECT_EQ(cues.heard[Effect::FlameLit].size(), 1);
  EXPECT_EQ(cues.heard[Effect::FlameRelit].size(), 1);
  EXPECT_EQ(cues.heard[Effect::FlameOut].size(), 1);
}

TEST(SoundCues, AnEchoThatHopsOutOfABeamLosesItsShadowAndThrowsItAgain) {
  CuesOfRun cues = cuesOfRun(">.P...", "wait for 10\nhold jump for 40\npress cast\nwait for 100");
  EXPECT_EQ(cues.heard[Effect::ShadowOn].size(), 2);
  EXPECT_EQ(cues.heard[Effect::ShadowOff].size(), 1);
}

TEST(SoundCues, TheRoomsOfTheMechanicsCallForEachOfTheirSounds) {
  CuesOfRun cues = cuesOfRun("P.O..", "hold right for 40");
  for (const std::string& name : support::rigNames()) {
    if (!name.starts_with("mechanics/")) continue;
    const content::LevelFile file = support::loadRig(name);
    cues.add(world::Level(file.grid), file.solution.value());
  }
  using enum Effect;
  for (const Effect effect : {ShadowOn, MistIn, MistOut, Blink, RiftWake, RiftDark, FadeSpent})
    EXPECT_TRUE(cues.heard.contains(effect)) << nameOf(effect);
}

TEST_F(InALevel, TheAmbienceIsHeardAtItsOwnVolumeUntilTheLevelIsLeft) {
  const auto peakAfter = [this](int tenths) {
    sound::Samples samples(sound::kSampleRate * sound::kChannels / 10);
    for (int tenth = 0; tenth < tenths; ++tenth) context().mixer.fill(samples);
    return std::ranges::max(samples);
  };
  open();
  settings().musicVolume = 0;
  wait();
  EXPECT_GT(peakAfter(4), 1e-3);
  settings().ambienceVolume = 0;
  wait();
  EXPECT_LT(peakAfter(6), 1e-5);
  settings().ambienceVolume = 100;
  wait();
  EXPECT_GT(peakAfter(4), 1e-3);
  pause();
  choose("to-title");
  EXPECT_LT(peakAfter(25), 1e-4);
}

}  // namespace
}  // namespace echoes::game
