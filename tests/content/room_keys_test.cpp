#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "content/level/campaign.hpp"
#include "content/level/hint_lists.hpp"
#include "content/level/room_frames.hpp"
#include "content/script/script_player.hpp"
#include "content/share/share_code.hpp"
#include "content/toml/toml_writer.hpp"
#include "support/levels.hpp"

namespace echoes::content {
namespace {

using support::valueOf;
using testing::ElementsAre;
using testing::HasSubstr;

Parsed<LevelFile> parseHallWith(const std::string& keys) {
  return parseLevel(keys + "\nsolution = 'hold right until cleared'\nmap = '''\n" + std::string(40, '.') +
                        "P" + std::string(20, '.') + "W" + std::string(37, '.') + "G\n" +
                        std::string(100, '#') + "\n'''\n",
                    "hall.toml");
}

const std::string kEveryRoomKey = R"(teaches = true
hints = ["shared"]
room_hints = [["one", "two"], []]
ember_hints = "warm"
room_frames = ["", "Up 2,LEFT  3"])";

TEST(RoomKeys, AreReadPrintedAndShared) {
  const LevelFile level = valueOf(parseHallWith(kEveryRoomKey));
  EXPECT_TRUE(level.teaches);
  EXPECT_THAT(level.roomFrames, ElementsAre(std::nullopt, FrameOffset{-3, -2}));
  EXPECT_THAT(hintsIn(level, hintListOf(level, 1)), ElementsAre("one", "two"));
  EXPECT_THAT(hintsIn(level, hintListOf(level, 2)), ElementsAre("shared"));
  EXPECT_EQ(hintListOf(level, 3), hintListOf(level, 2));
  EXPECT_THAT(hintsIn(level, HintList::ofEmber()), ElementsAre("warm"));
  EXPECT_EQ(valueOf(parseLevel(printLevel(level), "hall.toml")), level);
  LevelFile shared = valueOf(readShareCode(valueOf(makeShareCode(level))));
  shared.id = level.id;
  EXPECT_EQ(shared, level);
}

TEST(RoomKeys, EachFaultIsNamedWhereItIs) {
  std::string tooMany = "room_hints = [";
  for (int room = 0; room < 501; ++room) tooMany += "['a', 'b'],";
  for (const auto& [keys, message] : std::vector<std::pair<std::string, std::string>>{
           {"room_hints = [['a'], [3]]", "f:1:23: 'room_hints' must be a list of lists"},
           {"room_hints = [['a'], ['b', '{cats}']]", "f:1:28: warning: '{cats}' names no key"},
           {tooMany + "]", "1002 entries, over the limit"},
           {"ember_hints = ['" + std::string(10'001, 'w') + "']", "over the limit of 10000"},
           {"room_frames = ['', 'right']", "f:1:20: 'right' is no frame"},
           {"room_frames = ['left 1, right 2']", "is no frame"},
           {"room_frames = ['up 99999999999']", "is no frame"},
           {"room_hints = ['a', 'b', 'c']", "warning: 'room_hints' has hints for room 3"},
           {"ember_hints = ['a']", "warning: there are 'ember_hints', but the map has no ember"},
           {"teaches = 'yes'", "must be true or false"},
       }) {
    EXPECT_THAT(describe(parseHallWith(keys).problems, "f"), HasSubstr(message));
  }
}

TEST(RoomKeys, AllHintsGiveWayToAChatMessageButFramesStay) {
  LevelFile level = valueOf(parseHallWith(kEveryRoomKey));
  std::mt19937 rng(1);
  while (level.roomHints[0][0].size() < 4000) level.roomHints[0][0] += static_cast<char>('a' + rng() % 26);
  const LevelFile shared = valueOf(readShareCode(makeShareCode(level).value.value()));
  EXPECT_TRUE(shared.hints.empty() && shared.roomHints.empty() && shared.emberHints.empty());
  EXPECT_EQ(shared.roomFrames, level.roomFrames);
  EXPECT_TRUE(holdsSharedLevel(level, shared));
}

TEST(RoomKeys, AnEditOfOneHintKeepsEveryOtherByte) {
  const std::string text = "room_hints = [\n  # first\n  [\n    'a', # why\n    'b',\n  ],\n]\n";
  const auto edited = [](std::string_view from, std::size_t list, std::size_t index, std::string_view words) {
    return withInnerListItem(from, "room_hints", list, index, words);
  };
  EXPECT_EQ(edited(text, 0, 1, "c"), "room_hints = [\n  # first\n  [\n    'a', # why\n    \"c\",\n  ],\n]\n");
  EXPECT_EQ(edited(text, 0, 1, ""), "room_hints = [\n  # first\n  [\n    'a', # why\n  ],\n]\n");
  EXPECT_EQ(edited(text, 2, 0, "c"), text.substr(0, text.size() - 2) + "  [],\n  [\"c\"],\n]\n");
  EXPECT_EQ(edited("par = 1\n", 1, 0, "c"), "par = 1\nroom_hints = [\n  [],\n  [\"c\"],\n]\n");
  EXPECT_THAT(valueOf(parseHallWith(edited("room_hints = ['a', ['b']]", 0, 1, "c"))).roomHints,
              ElementsAre(ElementsAre("a", "c"), ElementsAre("b")));
}

TEST(RoomFrames, LookTheWayThatTheSolutionGoesUnlessTheLevelSaysOtherwise) {
  const auto firstColumnsSeen = [](const std::string& keys) {
    const LevelFile level = valueOf(parseHallWith(keys));
    std::vector<int> columns;
    for (const RoomFrame& frame : framesOf(level, roomsOf(level)))
      columns.push_back(world::tileIndex(frame.view.left));
    return columns;
  };
  EXPECT_THAT(firstColumnsSeen(""), ElementsAre(35, 58));
  EXPECT_THAT(firstColumnsSeen("room_frames = ['left 5']"), ElementsAre(20, 58));
  EXPECT_THAT(firstColumnsSeen("room_frames = ['right 500', 'left 500']"), ElementsAre(38, 33))
      << "the start is seen";
}

TEST(RoomFrames, ShowEveryPlateThatACampaignRoomsSolutionPresses) {
  for (const PackLevel& each : loadCampaign().levels) {
    const LevelFile& file = each.file.value();
    const world::Level level(file.grid);
    const std::vector<Room> rooms = roomsOf(file);
    const std::vector<RoomFrame> frames = framesOf(file, rooms);
    for (const Room& room : rooms) {
      const Script script = solutionOf(file, room).value();
      int unseen = 0;
      const auto look = [&](const world::World& now, const world::Events& /*events*/) {
        for (const world::Echo& echo : now.echoes) {
          const world::Box cell = world::cellOfFeet(echo.pose.feet()).box();
          if (!echo.plates.empty() && !frames[room.number - 1].view.overlaps(cell)) ++unseen;
        }
      };
      static_cast<void>(runScript(level, script, room.freshWorld(), {room.endWaystone, look}));
      EXPECT_EQ(unseen, 0) << each.id << ", room " << room.number;
    }
  }
}

TEST(RoomKeys, EveryCampaignRoomAndEmberHasTwoOrThreeHints) {
  const auto twoOrThree = testing::SizeIs(testing::AnyOf(2U, 3U));
  for (const PackLevel& each : loadCampaign().levels) {
    const LevelFile& file = each.file.value();
    EXPECT_EQ(file.roomHints.size(), roomsOf(file).size()) << each.id;
    // A trial's first hint is shown unasked, so it only sets the scene.
    const bool isTrial = each.path.find("/trials/") != std::string::npos;
    for (const auto& hints : file.roomHints)
      EXPECT_THAT(std::span(hints).subspan(isTrial ? 1 : 0), twoOrThree) << each.id;
    const bool hasEmber = !file.grid.cellsOf(world::Tile::Ember).empty();
    EXPECT_EQ(testing::Value(file.emberHints, twoOrThree), hasEmber) << each.id;
  }
}

/// Its solution jumps from a faint echo, as only the first rules allow.
std::string wallOfTenSource() {
  std::string map = std::string(20, '#') + "\n";
  for (int row = 1; row < 16; ++row) {
    std::string line = row < 6 ? "#..................#" : "#............#######";
    if (row == 5) line[16] = 'G';
    if (row == 15) line[2] = 'P';
    map += line + "\n";
  }
  return "map = '''\n" + map + std::string(20, '#') + R"(
'''
solution = '''
hold right for 72, then hold right jump for 36, then hold left jump for 37, then wait for 34
hold right for 25, then hold right jump cast for 43, then press right, then hold right jump for 82
hold right cast for 2, then wait for 29, then hold left jump for 16, then hold right jump for 3
wait for 26, then hold right jump for 26, then hold right for 13, then hold right jump for 42
hold right cast for 23, then wait for 131, then hold right jump for 46
'''
)";
}

TEST(CodesAndRules, ACodeIsCheckedUnderTheRulesThatItWasMadeUnder) {
  const auto read = [](const std::string& rules) {
    return readShareCode("echoes1-" + packText(rules + wallOfTenSource()));
  };
  const Parsed<LevelFile> old = read("");
  ASSERT_TRUE(old.value);
  EXPECT_THAT(describe(old.problems, "f"), HasSubstr("warning: Its solution worked under older rules"));
  EXPECT_THAT(describe(makeShareCode(*old.value).problems, "f"),
              HasSubstr("only under the rules of Echoes 1.0"));
  EXPECT_FALSE(read("rules = 2\n").value);
  EXPECT_THAT(describe(read("rules = 2\n").problems, "f"), HasSubstr("does not clear it"));
  EXPECT_THAT(describe(read("rules = 3\n").problems, "f"), HasSubstr("rules version 3 is newer"));
}

TEST(CodesAndRules, ANewCodeSaysItsRulesAndCarriesEveryTileAndCondition) {
  for (const std::string& name : support::rigNames()) {
    if (!name.starts_with("mechanics/")) continue;
    const LevelFile level = support::loadRig(name);
    const std::string code = valueOf(makeShareCode(level), name);
    EXPECT_THAT(valueOf(unpackText(code.substr(code.find('-') + 1))), testing::StartsWith("rules = 2\n"));
    const Parsed<LevelFile> shared = readShareCode(code);
    EXPECT_TRUE(shared.problems.empty()) << name;
    EXPECT_TRUE(holdsSharedLevel(level, shared.value.value())) << name;
  }
}

}  // namespace
}  // namespace echoes::content
