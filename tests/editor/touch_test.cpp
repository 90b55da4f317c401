#include <gmock/gmock.h>

#include "editing.hpp"
#include "editor/map/map_controller.hpp"

namespace echoes::editor {
namespace {

using enum platform::FingerPhase;
using gfx::Pixel;
using testing::HasSubstr;
using world::Cell;

/// The editor on a tablet, with no key pressed.
class EditingByTouch : public Editing {
 protected:
  EditingByTouch() {
    machine.window = {2048, 1536};
    machine.density = 2;
    machine.handheld = true;
    open();
    touch("Brush");
  }

  /// The middle of a cell of `kLevel`, while the whole map is shown.
  [[nodiscard]] Pixel at(Cell cell) const {
    MapCamera camera;
    camera.frame(widget("map").box, {{}, 5, 5}, handleMargin(layout().metrics));
    return camera.place(cell.centre());
  }
  void swipe(Pixel from, Pixel to) {
    finger(1, Down, from);
    finger(1, Move, to);
    finger(1, Up, to);
  }
  void tapAt(Pixel place) { swipe(place, place); }
  void press(std::string_view name) {
    touch(name);
    settle();
  }
  /// The map as it is saved, with a slash before and after each row.
  std::string rows() {
    press("Save");
    std::string text = files.at(kFile);
    std::ranges::replace(text, '\n', '/');
    const std::size_t first = text.find("'''") + 3;
    return text.substr(first, text.rfind("'''") - first);
  }
  [[nodiscard]] std::string facts() const { return widget("facts").label; }

  static constexpr const char* kUntouched = "/...../...../P...G/#####/#####/";
};

TEST_F(EditingByTouch, AFingerPaintsErasesAndUndoes) {
  swipe(at({1, 0}), at({3, 0}));
  EXPECT_EQ(rows(), "/.###./...../P...G/#####/#####/");
  press("Eraser");
  tapAt(at({2, 0}));
  EXPECT_EQ(rows(), "/.#.#./...../P...G/#####/#####/");
  press("Undo");
  press("Undo");
  EXPECT_EQ(rows(), kUntouched);
}

TEST_F(EditingByTouch, ATapThatRollsOverAnEdgePaintsOneTile) {
  const Pixel edge{(at({1, 0}).x + at({2, 0}).x) / 2, at({1, 0}).y};
  swipe(edge - Pixel{2, 0}, edge + Pixel{1, 0});
  EXPECT_EQ(rows(), "/.#.../...../P...G/#####/#####/");
}

TEST_F(EditingByTouch, TheEmptyTileClearsABlockOrAShape) {
  press("Rectangle");
  press("tile.empty");
  swipe(at({1, 3}), at({2, 4}));
  EXPECT_EQ(rows(), "/...../...../P...G/#..##/#..##/");
  press("Fill");
  tapAt(at({4, 4}));
  EXPECT_EQ(rows(), "/...../...../P...G/#..../#..../");
}

TEST_F(EditingByTouch, ASelectionIsMovedAndErased) {
  press("Select");
  swipe(at({0, 4}), at({1, 4}));
  swipe(at({0, 4}), at({2, 0}));
  EXPECT_EQ(rows(), "/..##./...../P...G/#####/..###/");
  press("Erase the selection");
  EXPECT_EQ(rows(), "/...../...../P...G/#####/..###/");
}

TEST_F(EditingByTouch, AHandleIsAsLargeAsAButton) {
  const int tile = at({1, 0}).x - at({0, 0}).x;
  const int target = layout().metrics.leastTarget;
  const Pixel corner = at({4, 2}) + Pixel{tile / 2 + target - 1, target / 2};
  swipe(corner, corner + Pixel{tile, 0});
  EXPECT_THAT(facts(), HasSubstr("6 × 5"));
}

TEST_F(EditingByTouch, TwoFingersPanAndLeaveNoMarkWhateverTheTool) {
  for (const char* tool : {"Brush", "Eraser", "Rectangle", "Fill", "Pick", "Select"}) {
    SCOPED_TRACE(tool);
    press("Show the whole map");
    press(tool);
    const Pixel down = at({0, 1}) - at({0, 0});
    finger(1, Down, at({0, 3}));
    finger(1, Move, at({1, 2}));
    finger(2, Down, at({4, 2}));
    finger(1, Move, at({1, 2}) + down);
    finger(2, Move, at({4, 2}) + down);
    finger(2, Up, at({4, 2}) + down);
    finger(1, Move, at({3, 1}));
    finger(1, Up, at({3, 1}));
    EXPECT_FALSE(widget("Undo").enabled);
    EXPECT_FALSE(widget("Cut").enabled) << "nothing is selected";
    EXPECT_TRUE(widget(tool).chosen);
    finger(1, Down, at({0, 3}));
    EXPECT_THAT(facts(), HasSubstr("start at 0,2"));
    finger(1, Cancel, at({0, 3}));
  }
}

TEST_F(EditingByTouch, APinchZoomsAboutThePlaceBetweenTheFingers) {
  ASSERT_THAT(facts(), HasSubstr("200%"));
  const Pixel goal = at({4, 2});
  for (const int side : {-1, 1}) finger(side, Down, goal + Pixel{30 * side, 0});
  for (const int side : {-1, 1}) finger(side, Move, goal + Pixel{60 * side, 0});
  for (const int side : {-1, 1}) finger(side, Up, goal + Pixel{60 * side, 0});
  finger(1, Down, goal);
  EXPECT_THAT(facts(), testing::AllOf(HasSubstr("400%"), HasSubstr("goal at 4,2")));
}

TEST_F(EditingByTouch, AStrokeThatTheSystemTakesAwayIsNotKept) {
  finger(1, Down, at({0, 0}));
  finger(1, Move, at({3, 0}));
  finger(1, Cancel, at({3, 0}));
  EXPECT_EQ(rows(), kUntouched);
}

TEST_F(EditingByTouch, PlayFromHereAsksForATileThoughOneWasJustTouched) {
  tapAt(at({0, 0}));
  press("Play from here");
  ASSERT_TRUE(sees("Tap where you want to play from."));
  tapAt(at({2, 2}));
  settle();
  ASSERT_NE(showing<game::ToTryOut>(), nullptr);
  EXPECT_EQ(showing<game::ToTryOut>()->from, (Cell{2, 2}));
}

TEST_F(EditingByTouch, ThePagesFieldLiesOverTheGamesAndGivesItsWholeText) {
  press("tab.Details");
  EXPECT_EQ(machine.typedField, std::nullopt);
  press("field.0");
  const gfx::Rect box = widget("field.0").box;
  EXPECT_EQ(machine.typedField,
            (platform::TypedField{"field.0", "A", {box.x, box.y}, {box.width, box.height}}));
  for (const char* text : {"ni", "に", "日本"}) send(platform::TextEvent{.text = text, .replacesAll = true});
  tapAt(at({0, 0}));
  EXPECT_EQ(machine.typedField, std::nullopt);
  EXPECT_EQ(rows(), kUntouched) << "a tap that leaves a field does not paint";
  EXPECT_THAT(files.at(kFile), HasSubstr("日本"));
}

TEST_F(EditingByTouch, AKeyboardThatTakesTheRoomLeavesItsField) {
  press("tab.Details");
  press("field.0");
  machine.window.height /= 2;
  settle();
  EXPECT_TRUE(widget("field.0").chosen);
}

TEST_F(EditingByTouch, AWindowThatShrinksKeepsTheWorkAndItsUndo) {
  tapAt(at({0, 0}));
  finger(1, Down, at({2, 0}));
  finger(1, Move, at({3, 0}));
  machine.window.width /= 2;
  settle();
  EXPECT_TRUE(sees("Your work is still here."));
  finger(1, Up, {});
  machine.window = {1536, 2048};
  settle();
  EXPECT_EQ(rows(), "/#.##./...../P...G/#####/#####/");
  press("Undo");
  EXPECT_EQ(rows(), "/#..../...../P...G/#####/#####/");
}

TEST_F(EditingByTouch, OnAPhoneItAsksForRoomAndTheWayBackOffersToSave) {
  tapAt(at({0, 0}));
  for (const platform::Size points : {platform::Size{932, 430}, {390, 844}}) {
    machine.window = {2 * points.width, 2 * points.height};
    settle();
    EXPECT_TRUE(sees("The editor needs more room"));
    photograph("editor-phone-" + std::to_string(points.width));
  }
  press("leave");
  press("save");
  EXPECT_NE(showing<game::ToTitle>(), nullptr);
  EXPECT_THAT(files.at(kFile), HasSubstr("\n#....\n"));
}

}  // namespace
}  // namespace echoes::editor
