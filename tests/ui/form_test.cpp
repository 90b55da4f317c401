#include "ui/form.hpp"

#include <gtest/gtest.h>

namespace echoes::ui {
namespace {

using gfx::Pixel;
using platform::Pointer;
using enum platform::MenuAction;

class AForm : public testing::Test {
 protected:
  Widget button(const std::string& name) {
    return {.kind = Kind::Button, .name = name, .label = name, .press = [this, name] { pressed += name; }};
  }
  /// Rows "0", "1" and so on, in a window that shows five.
  void openList(int rows) {
    form.emplace(host, [this, rows](Layout& layout) {
      const gfx::Rect window{0, 0, 100, 5 * layout.metrics.rowHeight};
      layout.scroll("list", window, [&] {
        Column column(layout, window, 0);
        for (int index = 0; index < rows; ++index) {
          const std::string name = std::to_string(index);
          column.add(row(name, name, button(name).press));
        }
      });
    });
  }
  void openRow(const std::function<Widget()>& make) {
    form.emplace(host, [make](Layout& layout) { Column(layout, {0, 0, 300, 0}).add(make()); });
  }

  template <typename... Actions>
  std::string focusAfter(Actions... actions) {
    (form->handle({.menu = actions}), ...);
    return form->layout().focus;
  }
  bool press(Pixel at, bool down, Pointer pointer = Pointer::Mouse) {
    return form->handle({platform::PointerButtonEvent{.at = {at.x, at.y}, .down = down, .pointer = pointer}});
  }
  void move(Pixel at, Pointer pointer = Pointer::Mouse) {
    form->handle({platform::PointerMoveEvent{.at = {at.x, at.y}, .pointer = pointer}});
  }
  gfx::Rect boxOf(std::string_view name) { return form->layout().find(name)->box; }
  Pixel on(std::string_view name) { return boxOf(name).corner() + Pixel{2, 2}; }

  gfx::Font font;
  std::vector<Cue> cues;
  Host host{.font = font, .screen = {0, 0, 480, 270}, .play = [this](Cue cue) { cues.push_back(cue); }};
  std::optional<Form> form;
  std::string pressed;
};

TEST_F(AForm, MovesItsFocusByDirectionThroughAGridAndRemembersTheColumn) {
  form.emplace(host, [this](Layout& layout) {
    Column column(layout, {0, 0, 200, 0});
    column.add(button("top"));
    column.sideBySide({button("a"), button("b")});
    column.sideBySide({button("c"), button("d")});
  });
  EXPECT_EQ(focusAfter(), "top");
  EXPECT_EQ(focusAfter(Down), "a");
  EXPECT_EQ(focusAfter(Right, Right, Down), "d");
  EXPECT_EQ(focusAfter(Down), "top");
  EXPECT_EQ(focusAfter(Down), "b");
  EXPECT_EQ(focusAfter(Left, Up, Up, Confirm), "c");
  EXPECT_EQ(pressed, "c");
}

TEST_F(AForm, ActsWhenAPointerComesUpOnTheWidgetThatItWentDownOn) {
  openList(3);
  for (const Pointer pointer : {Pointer::Mouse, Pointer::Finger}) {
    pressed.clear();
    press(on("1"), true, pointer);
    press(on("2"), false, pointer);
    press(on("2"), false, pointer);
    press(on("1"), true, pointer);
    EXPECT_EQ(pressed, "");
    press(on("1"), false, pointer);
    EXPECT_EQ(pressed, "1");
    EXPECT_FALSE(press({300, 200}, true, pointer));
  }
}

TEST_F(AForm, ForgetsAPressWhenTheWindowLosesFocus) {
  openList(3);
  press(on("1"), true);
  form->handle({platform::WindowEvent::FocusLost});
  press(on("1"), false);
  EXPECT_EQ(pressed, "");
}

TEST_F(AForm, IsScrolledByAFingerThatDragsAndThenPressesNothing) {
  openList(20);
  const Pixel from = on("4");
  press(from, true, Pointer::Finger);
  move(from - Pixel{0, 42}, Pointer::Finger);
  press(from - Pixel{0, 42}, false, Pointer::Finger);
  EXPECT_EQ(boxOf("3").y, 0);
  EXPECT_EQ(pressed, "");
}

TEST_F(AForm, RunsOnAfterAFlickButNotAfterADragThatHasStopped) {
  const auto scrolledAfter = [this](int restingSteps) {
    openList(100);
    Pixel at = on("4");
    press(at, true, Pointer::Finger);
    for (int step = 0; step < 5 + restingSteps; ++step) {
      if (step < 5) at.y -= 10;
      move(at, Pointer::Finger);
      form->step();
    }
    press(at, false, Pointer::Finger);
    for (int step = 0; step < 120; ++step) form->step();
    return -boxOf("0").y;
  };
  EXPECT_EQ(scrolledAfter(10), 50);
  EXPECT_GT(scrolledAfter(0), 120);
}

TEST_F(AForm, DoesNotActForAFingerThatIsCancelled) {
  openList(3);
  const Pixel at = on("1");
  press(at, true, Pointer::Finger);
  form->handle({platform::PointerButtonEvent{
      .at = {at.x, at.y}, .down = false, .pointer = Pointer::Finger, .cancelled = true}});
  EXPECT_EQ(pressed, "");
  EXPECT_FALSE(form->pressed());
}

TEST_F(AForm, KeepsClearOfANotch) {
  host.screen = {30, 20, 400, 200};
  openList(3);
  EXPECT_EQ(boxOf("0").corner(), (Pixel{30, 20}));
  EXPECT_EQ(form->layout().areas.front().window.corner(), (Pixel{30, 20}));
}

TEST_F(AForm, IsHoveredOverByAMouseButNotByAFinger) {
  openList(3);
  move(on("2"), Pointer::Finger);
  EXPECT_EQ(focusAfter(), "0");
  move(on("2"));
  EXPECT_EQ(focusAfter(), "2");
  EXPECT_EQ(cues, std::vector{Cue::Move});
}

TEST_F(AForm, KeepsItsFocusInViewAndHidesWhatIsScrolledAway) {
  openList(20);
  EXPECT_FALSE(form->layout().at(on("7")));
  EXPECT_EQ(focusAfter(Up), "19");
  EXPECT_EQ(boxOf("19").bottom(), 70);
  form->focus("2");
  form->step();
  EXPECT_EQ(boxOf("2").y, 0);
}

TEST_F(AForm, HasASliderThatKeysAndADragBothWork) {
  int volume = 50;
  openRow([&] {
    return Widget{
        .kind = Kind::Row, .name = "volume", .control = Slider{volume, 0, [&](int to) { volume = to; }}};
  });
  focusAfter(Right, Right, Left);
  EXPECT_EQ(volume, 60);
  const Pixel start = controlBoxOf(*form->layout().find("volume")).corner();
  press(start, true, Pointer::Finger);
  EXPECT_EQ(volume, 60) << "a finger may be about to scroll";
  press(start, false, Pointer::Finger);
  EXPECT_EQ(volume, 0);
  press(start, true, Pointer::Finger);
  move({900, 20}, Pointer::Finger);
  EXPECT_EQ(volume, 100);
  press({900, 20}, false, Pointer::Finger);
  move({0, 0});
  focusAfter(Right);
  EXPECT_EQ(volume, 100);
}

TEST_F(AForm, HasAChoiceThatWrapsRoundAndWhoseLeftArrowGoesBack) {
  int chosen = 0;
  openRow([&] {
    return Widget{.kind = Kind::Row, .name = "size", .control = Choice{{"a", "b", "c"}, chosen, [&](int to) {
                                                                         chosen = to;
                                                                       }}};
  });
  focusAfter(Left);
  EXPECT_EQ(chosen, 2);
  for (const bool down : {true, false}) press(controlBoxOf(*form->layout().find("size")).corner(), down);
  EXPECT_EQ(chosen, 1);
  for (const bool down : {true, false}) press(on("size"), down);
  EXPECT_EQ(chosen, 2);
}

TEST_F(AForm, RefusesADisabledWidget) {
  openRow([this] {
    Widget widget = button("a");
    widget.enabled = false;
    return widget;
  });
  EXPECT_EQ(focusAfter(Confirm), "a");
  EXPECT_EQ(pressed, "");
  EXPECT_EQ(cues, std::vector{Cue::Refuse});
}

TEST_F(AForm, OfToolsHasNoFocusUntilItIsAskedFor) {
  form.emplace(
      host, [this](Layout& layout) { Column(layout, {0, 0, 50, 0}).add(button("a")); }, FormStyle::Tools);
  EXPECT_EQ(focusAfter(Confirm), "");
  EXPECT_EQ(focusAfter(Down), "a");
  move({400, 200});
  EXPECT_EQ(focusAfter(), "");
}

TEST_F(AForm, MayBeDestroyedByItsOwnWidget) {
  form.emplace(host, Dialog{.rows = {row("close", "Close", [this] { form.reset(); })}});
  EXPECT_TRUE(form->handle({.menu = Confirm}));
  EXPECT_FALSE(form);
}

TEST_F(AForm, GrowsItsRowsForFingersAndForLongLabels) {
  openList(1);
  EXPECT_EQ(boxOf("0").height, 14);
  host.metrics = kFingerMetrics;
  EXPECT_EQ(boxOf("0").height, kFingerMetrics.rowHeight);
  openRow([] { return row("long", std::string(200, 'w'), [] {}); });
  EXPECT_EQ(std::ranges::count(form->layout().find("long")->lines, 'w'), 200);
  EXPECT_LE(gfx::textWidth(form->layout().find("long")->lines), 300);
}

TEST_F(AForm, FlowsButtonsOntoAsManyLinesAsTheyNeed) {
  form.emplace(host, [this](Layout& layout) {
    Column(layout, {0, 0, 80, 0}).flow({button("one"), button("two"), button("three")});
  });
  EXPECT_EQ(boxOf("two").y, boxOf("one").y);
  EXPECT_EQ(boxOf("three").corner(), (Pixel{0, boxOf("one").bottom() + 3}));
}

TEST_F(AForm, LetsKeysReadAllOfAMessageThatIsTooLongForItsDialog) {
  form.emplace(host, Dialog{.message = std::string(40, '\n') + "end", .rows = {row("ok", "OK", [] {})}});
  const auto showsStart = [this] { return boxOf("message").y == form->layout().areas.front().window.y; };
  form->focus("ok");
  form->step();
  EXPECT_FALSE(showsStart());
  for (int presses = 0; presses < 12; ++presses) focusAfter(Up);
  EXPECT_TRUE(showsStart());
}

}  // namespace
}  // namespace echoes::ui
