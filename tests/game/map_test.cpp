#include <queue>

#include "game/map/map_news.hpp"
#include "game/menus.hpp"
#include "support/handhelds.hpp"

namespace echoes::game {
namespace {

using content::Road;

/// The real campaign.
class TheMap : public InTheMenus {
 protected:
  void open(Request first = ToMap{}) { launch(std::move(first), mountain); }

  /// Saves clears of the first `count` levels, each with its ember if `embers` says so.
  void haveClimbed(std::size_t count, bool embers = false, std::string_view lesson = "") {
    storage::Stores stores(files, kHome);
    stores.progress.change([=, this](content::Progress& progress) {
      for (const content::PackLevel& level : std::span(mountain.levels).first(count)) {
        const content::LevelFile& file = level.file.value();
        const bool ember = embers && !file.grid.cellsOf(world::Tile::Ember).empty();
        progress.clear({level.id, {content::mapHashOf(file.grid)}},
                       {{.steps = 5000, .casts = file.par.value()}, ember});
        progress.current = level.id;
      }
      if (!lesson.empty()) progress.lessons.emplace(lesson);
    });
    ASSERT_TRUE(stores.progress.saved());
  }

  [[nodiscard]] std::string chosen() const { return widget("title").label; }
  [[nodiscard]] const content::PackLevel& firstOnRoad(std::size_t road) const {
    return mountain.levels[content::Roads(mountain).all()[road].levels.front()];
  }

  const content::Pack mountain = content::loadCampaign();
};

TEST_F(TheMap, BeginsAtTheFootWithTheSideRoadsUnderCloud) {
  open();
  photograph("map-new");
  EXPECT_EQ(chosen(), "Wake");
  EXPECT_TRUE(layout().find("level." + firstOnRoad(1).id));
  EXPECT_FALSE(layout().find("level." + mountain.levels[23].id));
  choose("level." + firstOnRoad(1).id);
  photograph("map-shut");
  EXPECT_TRUE(sees("This road opens after level 10, Ferry."));
  EXPECT_TRUE(showing<ToMap>());
}

TEST_F(TheMap, AtAForkShowsTheNewRoadOnceAndOffersTheMainOne) {
  haveClimbed(10);
  open();
  wait(70);
  photograph("map-fork");
  EXPECT_TRUE(sees("A side road is open: " + mountain.acts[5].title));
  EXPECT_EQ(chosen(), "Three Seconds");
  open();
  wait(70);
  EXPECT_FALSE(sees("A side road is open"));
  enter(Key::Enter);
  ASSERT_TRUE(showing<ToActCard>());
  EXPECT_EQ(showing<ToActCard>()->campaignIndex, 10U);
}

TEST_F(TheMap, ChangesWithEmbersAndOnceTheLanternIsLit) {
  const auto pictureAt = [this](const std::string& id) {
    open(ToMap{id});
    open(ToMap{id});
    return picture().cropped({0, 30, 480, 150});
  };
  haveClimbed(22);
  const gfx::Image dark = pictureAt("halfway");
  photograph("map-night");
  haveClimbed(22, false, kLanternLit);
  const gfx::Image lit = pictureAt("halfway");
  EXPECT_FALSE(lit == dark);
  haveClimbed(mountain.levels.size(), true);
  EXPECT_FALSE(pictureAt("halfway") == lit);
  photograph("map-all");
  static_cast<void>(pictureAt("the-great-lantern"));
  enter(Key::Up);
  wait(60);
  photograph("map-summit");
}

TEST_F(TheMap, KeepsTheLastLevelUntilTheLanternIsLit) {
  haveClimbed(46, false);
  open(ToMap{"vigil"});
  EXPECT_TRUE(sees("It opens once you have lit the great lantern."));
  haveClimbed(46, false, kLanternLit);
  open(ToMap{"vigil"});
  EXPECT_FALSE(sees("It opens once you have lit the great lantern."));
}

TEST_F(TheMap, HasABeaconForEveryFiveEmbers) {
  open();
  EXPECT_EQ(totalsOf(context(), Scope::Whole).embers / kEmbersForABeacon,
            std::ssize(gfx::mountain::kBeacons));
}

TEST_F(TheMap, KeepsItsStopsAFingerApart) {
  open();
  const std::vector<MapStop> stops = mapStopsOf(context());
  for (const MapStop& stop : stops) {
    EXPECT_TRUE(gfx::mountain::kCountry.grownBy(-gfx::mountain::kStopSpacing / 2).contains(stop.look.at))
        << stop.name;
    for (const MapStop& other : stops) {
      if (&other == &stop) break;
      const gfx::Pixel way = other.look.at - stop.look.at;
      EXPECT_GE(std::max(std::abs(way.x), std::abs(way.y)), gfx::mountain::kStopSpacing)
          << stop.name << ", " << other.name;
    }
  }
}

TEST_F(TheMap, IsWalkedAlongItsPaths) {
  open();
  const std::vector<MapStop> stops = mapStopsOf(context());
  EXPECT_EQ(wayBetween(stops, 23, 11), (std::vector<StopIndex>{22, 9, 10, 11}));
  EXPECT_EQ(wayBetween(stops, 3, 1), (std::vector<StopIndex>{2, 1}));
  EXPECT_TRUE(wayBetween(stops, 3, 3).empty());
}

TEST_F(TheMap, HasEveryStopWithinAFewPressesOfAPad) {
  haveClimbed(mountain.levels.size());
  open();
  const std::vector<MapStop> stops = mapStopsOf(context());
  // The presses from the nearest way into an act, which "Go to…" and the shoulder buttons lead to.
  std::map<StopIndex, int> presses;
  std::queue<StopIndex> waiting;
  for (const StopIndex way : waysIntoActs(stops)) {
    presses[way] = 0;
    waiting.push(way);
  }
  for (; !waiting.empty(); waiting.pop()) {
    for (const gfx::Pixel direction : {gfx::Pixel{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const std::optional<StopIndex> next = stopTowards(stops, waiting.front(), direction);
      if (next && presses.emplace(*next, presses[waiting.front()] + 1).second) waiting.push(*next);
    }
  }
  ASSERT_EQ(presses.size(), stops.size());
  for (const auto& [stop, count] : presses) EXPECT_LE(count, 4) << stops[stop].name;
}

TEST_F(TheMap, IsCrossedWithAPad) {
  haveClimbed(14);
  open(ToMap{"wake"});
  enter(Pad::Right, Pad::Right);
  EXPECT_EQ(chosen(), "Stairway");
  enter(Pad::RightShoulder);
  EXPECT_EQ(chosen(), "Other Side");
  enter(Pad::LeftShoulder, Pad::LeftShoulder);
  EXPECT_EQ(chosen(), firstOnRoad(2).file.value().name);
  enter(Pad::Select);
  photograph("map-places");
  choose("act.4");
  EXPECT_EQ(chosen(), "Bellows");
  enter(Pad::East);
  EXPECT_TRUE(showing<ToTitle>());
}

TEST_F(TheMap, StaysStillUnderAMouse) {
  haveClimbed(3);
  open(ToMap{"wake"});
  const gfx::Rect before = widget("level.ferry").box;
  focus("level.ferry");
  wait(30);
  EXPECT_EQ(chosen(), "Ferry");
  EXPECT_EQ(widget("level.ferry").box, before);
  choose("level.two-minds");
  EXPECT_EQ(playing(), "Two Minds");
}

TEST_F(TheMap, TakesOneTapToChooseAndAnotherToPlay) {
  for (const support::Handheld& handheld : support::kHandhelds) {
    handheld.become(machine);
    haveClimbed(10, true);
    open(ToMap{"leap-of-faith"});
    pick("level.upstairs");
    wait(60);
    photograph("map-" + std::string(handheld.name));
    ASSERT_TRUE(showing<ToMap>());
    EXPECT_EQ(chosen(), "Upstairs");
    pick("level.upstairs");
    EXPECT_FALSE(showing<ToMap>());
  }
}

TEST_F(TheMap, ShowsALevelsRecordsAndItsAssists) {
  haveCleared(0, true, {.speed = 70, .harmlessSpikes = true});
  start(ToMap{"ash"});
  const std::string time = clockText(replayOf(campaign.levels[0].file.value()).steps);
  EXPECT_EQ(widget("time").label, time);
  EXPECT_TRUE(sees("to beat " + time));
  for (const std::string_view words : {"✓ cleared", "★ par", "found"}) EXPECT_TRUE(sees(words)) << words;
  EXPECT_EQ(widget("speed").label, "70% speed");
  EXPECT_EQ(widget("harmless-spikes").label, "harmless spikes");
  enter(Key::Right);
  EXPECT_FALSE(sees("✓ cleared"));
  EXPECT_FALSE(sees("to beat"));
  EXPECT_TRUE(sees("still out there"));
}

TEST_F(TheMap, OpensThreeLevelsAtOnceAndAnotherForOneSkipped) {
  start(ToMap{});
  choose("level.dogwood");
  EXPECT_TRUE(sees("Not open yet."));
  context().progress.change([](content::Progress& progress) { progress.skip({"ash"}); });
  start(ToMap{"ash"});
  EXPECT_TRUE(sees("▶▶ skipped"));
  choose("level.dogwood");
  EXPECT_EQ(playing(), "Dogwood");
}

TEST_F(TheMap, RacesAndWatchesTheBestRun) {
  haveCleared(0);
  start(ToMap{"ash"});
  enter(Key::Enter);
  choose("watch.fewest-casts");
  ASSERT_TRUE(showing<ToReplay>());
  EXPECT_EQ(showing<ToReplay>()->replay->levelId, "ash");
  enter(Key::Escape);
  choose("race");
  ASSERT_EQ(playing(), "Ash");
  EXPECT_TRUE(sees("The moth flies your best run."));
}

TEST_F(TheMap, RacesTheTimeToBeatAndSaysWhenItIsBeaten) {
  haveCleared(0);
  start(ToMap{"ash"});
  enter(Key::Enter);
  choose("race-target");
  EXPECT_TRUE(sees("The moth flies the time to beat."));
  machine.press(Key::Right);
  for (int frame = 0; frame < 300 && count(world::EventKind::Clear) == 0; ++frame) wait();
  wait(30);
  EXPECT_TRUE(sees("★ beaten"));
  start(ToMap{"ash"});
  EXPECT_TRUE(sees("★ beats"));
}

}  // namespace
}  // namespace echoes::game
