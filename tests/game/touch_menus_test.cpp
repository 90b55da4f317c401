#include "game/menus.hpp"
#include "support/handhelds.hpp"

namespace echoes::game {
namespace {

using platform::FingerPhase;

class ByFinger : public InTheMenus {
 protected:
  ByFinger() { support::kSideways.become(machine); }

  void tapAt(gfx::Pixel at) {
    finger(0, FingerPhase::Down, at);
    finger(0, FingerPhase::Up, at);
  }
  void tapTheMiddle() { tapAt({game().viewport().canvas.width / 2, game().viewport().canvas.height / 2}); }
  void pauseAsh() {
    start(ToPlay{campaignLevel(campaign, 0)});
    tapAt(control(Action::Pause));
    settle();
  }
};

TEST_F(ByFinger, GoesFromTheTitleThroughAnActCardToALevel) {
  start();
  EXPECT_TRUE(sees("tap to begin"));
  finger(0, FingerPhase::Down, {100, 100});
  EXPECT_FALSE(layout().find("continue")) << "it acts when the finger lifts";
  finger(0, FingerPhase::Up, {100, 100});
  pick("continue");
  ASSERT_TRUE(showing<ToActCard>());
  EXPECT_TRUE(game().touchButtons().empty());
  for (int taps = 0; taps < 4; ++taps) tapTheMiddle();
  settle();
  EXPECT_EQ(playing(), "Ash");
}

TEST_F(ByFinger, HasAWayBackFromEveryScreen) {
  const auto replay = std::make_shared<const content::Replay>(replayOf(campaign.levels[0].file.value()));
  const std::vector<std::pair<Request, std::string>> screens{
      {ToActCard{}, "back"},   {ToCredits{}, "back"}, {ToOptions{}, "back"},
      {ToShareCode{}, "back"}, {ToMap{}, "leave"},    {ToReplay{.replay = replay}, "leave"}};
  for (const auto& [request, name] : screens) {
    start(request);
    pick(name);
    EXPECT_TRUE(showing<ToTitle>()) << request.index();
  }
}

TEST_F(ByFinger, IsAskedBeforeALevelIsSkipped) {
  pauseAsh();
  pick("hints");
  pick("skip");
  EXPECT_TRUE(sees("Skip this level?"));
  pick("back");
  EXPECT_FALSE(progress().of("ash").skipped);
  pick("skip");
  pick("skip-it");
  EXPECT_EQ(playing(), "Birch");
}

TEST_F(ByFinger, DoesNotPressWhatTheFirstTapOfTwoPutBeneathIt) {
  start(ToTitle{TitleRow::Continue});
  const gfx::Pixel quit = reach("quit");
  start();
  tapAt(quit);
  wait(8);
  tapAt(quit);
  settle();
  EXPECT_FALSE(game().finished());
  tapAt(quit);
  settle();
  EXPECT_TRUE(game().finished());
}

TEST_F(ByFinger, MayTapOneWidgetAsFastAsItLikes) {
  start(ToOptions{});
  for (int taps = 0; taps < 3; ++taps) {
    touch("timer");
    EXPECT_EQ(settings().timer, taps % 2 == 0);
  }
}

TEST_F(ByFinger, PressesNothingIfTheScreenTurnsBeneathIt) {
  start(ToOptions{});
  finger(0, FingerPhase::Down, reach("timer"));
  support::kUpright.become(machine);
  wait();
  finger(0, FingerPhase::Up, reach("timer"));
  EXPECT_FALSE(settings().timer);
}

TEST_F(ByFinger, SkipsTheEndingOnlyByItsButton) {
  start(ToEnding{});
  tapTheMiddle();
  tapTheMiddle();
  wait(60);
  EXPECT_FALSE(sees("Embers"));
  pick("skip");
  wait(120);
  EXPECT_TRUE(sees("Embers"));
}

TEST_F(ByFinger, PausesStepsAndScrubsAReplay) {
  const content::Replay replay = replayOf(campaign.levels[0].file.value());
  start(ToReplay{.replay = std::make_shared<const content::Replay>(replay)});
  const auto isAt = [&](world::Steps step) { return widget("time").label.starts_with(clockText(step)); };
  tapTheMiddle();
  const gfx::Rect timeline = widget("timeline").box;
  finger(0, FingerPhase::Down, reach("timeline"));
  finger(0, FingerPhase::Move, timeline.corner());
  finger(0, FingerPhase::Up, timeline.corner());
  for (const char* name : {"later", "later", "later", "earlier"}) pick(name);
  EXPECT_TRUE(isAt(2)) << widget("time").label;
  pick("speed");
  EXPECT_EQ(widget("speed").label, "200%");
}

class EveryCutscene : public ByFinger, public testing::WithParamInterface<support::Handheld> {
 protected:
  void expectAllWordsApartAndOnScreen(const std::string& name) {
    SCOPED_TRACE(name);
    photograph(name + "-" + std::string(GetParam().name));
    const std::vector<DrawnText> all = texts();
    for (const DrawnText& text : all) {
      EXPECT_EQ(text.box.clippedTo(context().host.screen), text.box) << text.line;
      for (const DrawnText& other : all) {
        EXPECT_TRUE(&other == &text || other.box.clippedTo(text.box).empty())
            << text.line << " overlaps " << other.line;
      }
    }
  }
};

TEST_P(EveryCutscene, FitsEvenIfItBeganOnAScreenOfAnotherShape) {
  const content::Pack real = content::loadCampaign();
  const auto visit = [&](const std::string& name, Request request) {
    support::kSideways.become(machine);
    launch(std::move(request), real);
    GetParam().become(machine);
    wait(200);
    if (name == "act-card") tapTheMiddle();
    if (name == "ending") {
      expectAllWordsApartAndOnScreen("ending-night");
      tapTheMiddle();
      pick("skip");
    }
    wait(name == "credits" ? 0 : 120);
    expectAllWordsApartAndOnScreen(name);
  };
  visit("greeting", ToTitle{});
  visit("act-card", ToActCard{});
  visit("credits", ToCredits{});
  visit("ending", ToEnding{});
}

TEST_F(ByFinger, SeesTheSunriseAcrossTheWholeScreen) {
  for (const support::Handheld& phone : {support::kSideways, support::kUpright}) {
    phone.become(machine);
    start(ToEnding{});
    tapTheMiddle();
    pick("skip");
    const gfx::Image sky = picture();
    const int left = (sky.width() - gfx::kScreen.width) / 2;
    const int top = (sky.height() - gfx::kScreen.height) / 2;
    // Across the edges of the 480 x 270 that a desktop shows, along a stretch long enough to even out the
    // dither.
    const auto redAlong = [&](gfx::Pixel from, gfx::Pixel way) {
      int sum = 0;
      for (int count = 0; count < 64; ++count, from = from + way) sum += sky.at(from.x, from.y).r;
      return sum / 64;
    };
    EXPECT_NEAR(redAlong({std::max(left, 0), top - 2}, {1, 0}),
                redAlong({std::max(left, 0), top + 1}, {1, 0}), 4)
        << phone;
    if (left > 0) {
      EXPECT_NEAR(redAlong({left - 2, top + 60}, {0, 1}), redAlong({left + 1, top + 60}, {0, 1}), 4);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(On, EveryCutscene, testing::ValuesIn(support::kHandhelds),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace echoes::game
