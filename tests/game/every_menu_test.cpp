#include <regex>
#include <set>

#include "content/share/share_code.hpp"
#include "game/menus.hpp"
#include "support/pseudo_language.hpp"

namespace echoes::game {
namespace {

std::string withoutSpaces(std::string text) {
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
  return text;
}

void expectInReach(const ui::Layout& layout, const ui::Widget& widget) {
  gfx::Rect room = layout.screen;
  if (widget.area >= 0) {
    const ui::ScrollArea& area = layout.areas[widget.area];
    EXPECT_EQ(area.window.clippedTo(layout.screen), area.window);
    EXPECT_GE(area.window.height, std::min(widget.box.height, 2 * layout.metrics.rowHeight));
    room = {area.window.x - area.offset.x, area.window.y - area.offset.y, area.window.width + area.range.x,
            area.window.height + area.range.y};
  }
  EXPECT_EQ(widget.box.clippedTo(room), widget.box) << "is out of reach";
  if (widget.responds()) {
    EXPECT_GE(std::min(widget.box.width, widget.box.height), layout.metrics.leastTarget);
  }
}

void expectWellLaidOut(const ui::Layout& layout) {
  std::set<std::string> names;
  for (const ui::Widget& widget : layout.widgets) {
    SCOPED_TRACE(widget.name + ": " + widget.label);
    EXPECT_TRUE(!widget.responds() || !widget.name.empty());
    // The cross that removes a binding lies on its slot.
    if (widget.name.empty() || widget.name == "remove") continue;
    EXPECT_TRUE(names.insert(widget.name).second) << "is not the only one of its name";
    EXPECT_EQ(withoutSpaces(widget.lines), withoutSpaces(widget.label));
    expectInReach(layout, widget);
    for (const ui::Widget& other : layout.widgets) {
      if (&other == &widget) break;
      const gfx::Rect shared = other.area == widget.area
                                   ? other.box.clippedTo(widget.box)
                                   : layout.visiblePartOf(other).clippedTo(layout.visiblePartOf(widget));
      EXPECT_TRUE(other.name.empty() || other.name == "remove" || shared.empty())
          << "overlaps " << other.name;
    }
  }
}

class EveryMenu : public InTheMenus {
 protected:
  /// Calls `look` with each menu open in turn.
  void visitAll(const std::function<void(const std::string&)>& look) {
    const auto visit = [&](const std::string& name) {
      SCOPED_TRACE(name);
      wait(40);
      look(name);
    };
    haveCleared(0, true, {.speed = 70, .harmlessSpikes = true});
    start(ToTitle{TitleRow::Continue});
    visit("title");
    choose("options");
    for (const std::string page : {"game", "assists", "sound", "picture", "keyboard", "gamepad"}) {
      choose(page);
      visit("options-" + page);
    }
    choose("left.0");
    visit("options-listening");
    enter(Key::Escape);
    visit("options-binding");
    choose("game");
    choose("erase");
    visit("options-erase");

    start(ToLevelSelect{});
    visit("levels");
    enter(Key::Enter);
    visit("levels-actions");
    enter(Key::Escape, Key::Up);
    visit("levels-own");

    machine.copied.clear();
    start(ToShareCode{});
    visit("share-ask");
    pasteWithKeys(support::valueOf(content::makeShareCode(campaign.levels[0].file.value())));
    visit("share-offer");

    start(ToPause{.levelName = "Ash", .levelKey = "ash", .hints = {"Ash"}, .hintCount = 3, .canSkip = true});
    visit("pause-menu");
    choose("hints");
    visit("pause-hints");
    start(ToLevelClear{.levelName = "Ash",
                       .levelKey = "ash",
                       .par = 3,
                       .run = progress().of("ash").fastest.value(),
                       .ember = false,
                       .leadsOn = true,
                       .replay = ToReplay{}});
    visit("clear");
  }

  /// With a mouse and then with a finger.
  void expectWellLaidOutOnEveryScreen(const std::string& language) {
    for (const platform::Size size : {platform::kCanvasSize, {270, 480}, {640, 270}, {640, 360}}) {
      screen = size;
      const std::string shape = std::to_string(size.width) + "x" + std::to_string(size.height) + language;
      SCOPED_TRACE(shape);
      visitAll([&](const std::string& name) {
        for (const platform::Pointer pointer : {platform::Pointer::Finger, platform::Pointer::Mouse}) {
          const bool finger = pointer == platform::Pointer::Finger;
          send(platform::PointerButtonEvent{.at = {-1, -1}, .down = false, .pointer = pointer});
          EXPECT_EQ(layout().metrics.rowHeight == ui::kFingerMetrics.rowHeight, finger);
          expectWellLaidOut(layout());
          photograph(std::string(name).append("-").append(shape).append(finger ? "-finger" : ""));
        }
      });
    }
  }
};

TEST_F(EveryMenu, FitsEveryScreen) { expectWellLaidOutOnEveryScreen(""); }

TEST_F(EveryMenu, FitsEveryScreenInALongerLanguage) {
  const test::PseudoLanguage longer(40);
  expectWellLaidOutOnEveryScreen("-long");
}

TEST_F(EveryMenu, TakesAllItsWordsFromTheLookup) {
  const test::PseudoLanguage language;
  // What the campaign calls things, and the letters on keys and tabs.
  const std::regex names("Ash|Grove|[A-Z]");
  visitAll([&](const std::string& /*name*/) {
    for (const ui::Widget& widget : layout().widgets) {
      EXPECT_EQ(
          std::regex_replace(test::PseudoLanguage::untranslatedIn(widget.label + widget.tip), names, ""), "")
          << widget.name;
    }
  });
}

TEST_F(EveryMenu, IsTheSamePictureHoweverOftenItIsDrawn) {
  visitAll([&](const std::string& /*name*/) {
    const gfx::Image first = picture();
    EXPECT_TRUE(picture() == first);
  });
}

}  // namespace
}  // namespace echoes::game
