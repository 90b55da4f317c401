#include <ranges>
#include <regex>
#include <set>

#include "content/share/share_code.hpp"
#include "game/menus.hpp"
#include "storage/transfer/zip.hpp"
#include "support/handhelds.hpp"
#include "support/pseudo_language.hpp"
#include "support/translations.hpp"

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
    if (machine.handheld) {
      choose("touch");
      visit("options-touch");
      choose("gamepad");
    }
    choose("left.0");
    visit("options-listening");
    enter(Key::Escape);
    visit("options-binding");
    choose("game");
    choose("erase");
    visit("options-erase");

    start(ToMap{"ash"});
    visit("map");
    enter(Key::Enter);
    visit("map-actions");
    enter(Key::Escape, Key::H);
    visit("map-places");
    start(ToMap{"elm"});
    visit("map-shut");
    start(ToLevelSelect{.purpose = SelectPurpose::Watch});
    visit("replays");
    start(ToLevelSelect{});
    visit("levels-own");

    machine.copied.clear();
    start(ToShareCode{});
    visit("share-ask");
    pasteWithKeys(support::valueOf(content::makeShareCode(campaign.levels[0].file.value())));
    visit("share-offer");
    visitFileMenus(visit);

    start(ToPause{.levelName = "Ash",
                  .levelKey = "ash",
                  .roomHints = {{"Ash"}, 3},
                  .emberHints = {{"Ash"}, 1, true},
                  .canSkip = true});
    visit("pause-menu");
    choose("hints");
    visit("pause-hints");
    choose("ember");
    visit("pause-ember");
    choose("back");
    choose("skip");
    visit("pause-skip");
    start(ToLevelClear{.levelName = "Ash",
                       .levelKey = "ash",
                       .par = 3,
                       .run = progress().of("ash").maps.at(0).fastest.value(),
                       .timeToBeat = 9000,
                       .ember = false,
                       .leadsOn = true,
                       .replay = ToReplay{}});
    visit("clear");
    start(ToReplay{.replay =
                       std::make_shared<const content::Replay>(replayOf(campaign.levels[0].file.value()))});
    visit("replay");

    context().writes.post("never", [] {
      throw storage::FileError(storage::FileAction::Write, "Ash", std::errc::no_space_on_device);
    });
    send(platform::WindowEvent::CloseAsked);
    visit("quit");
  }

  /// Every file here is called Ash, which needs no translating.
  void visitFileMenus(const std::function<void(const std::string&)>& visit) {
    const auto arrive = [this](std::string bytes) {
      send(platform::FileEvent{"Ash", std::make_shared<const std::string>(std::move(bytes))});
    };
    files.put("/home/deleted/levels/Ash", "");
    start(ToFiles{});
    visit("files");
    choose("open-file");
    visit("files-open");
    enter(Key::Escape);
    choose("deleted");
    visit("files-deleted");
    arrive(printReplay(replayOf(campaign.levels[0].file.value())));
    visit("replay-card");
    choose("back");
    const std::string zip =
        storage::zipOf(std::vector<storage::NamedFile>{{"replays/notes", ""}, {"notes", ""}});
    arrive(zip.substr(0, 9));
    visit("restore-refused");
    choose("back");
    arrive(zip);
    visit("restore");
    choose("restore");
    visit("restore-done");
    arrive(storage::zipOf(std::vector<storage::NamedFile>{{"Ash/act.toml", "author = 'Elm'\nstory = 'Ash'"},
                                                          {"Ash/Ash.toml", strollNamed("Ash")}}));
    choose("back");
    visit("pack-offer");
    choose("add");
    start(ToLevelSelect{"levels/Ash"});
    visit("levels-pack");
    choose("card.0");
    visit("pack-actions");
    choose("file");
    visit("pack-file");
    choose("delete");
    visit("pack-delete");
    start(ToFileActions{"Ash", {{"Ash", "/home/levels/Ash", campaign.levels[0].file}}});
    visit("file-actions");
    choose("delete");
    visit("file-delete");
  }

  void expectAllWellLaidOut(const std::string& screen) {
    visitAll([&](const std::string& name) {
      if (machine.handheld)
        send(platform::PointerButtonEvent{
            .at = {-1, -1}, .down = false, .pointer = platform::Pointer::Finger});
      EXPECT_EQ(layout().metrics.finger, machine.handheld);
      expectWellLaidOut(layout());
      photograph(std::string(name).append("-").append(screen));
      if (machine.handheld) expectMadeForFingers(name);
    });
  }

  void expectMadeForFingers(const std::string& name) {
    const double pointsPerPixel = machine.screen().pointsPerPixel(game().viewport());
    EXPECT_GE(layout().metrics.leastTarget * pointsPerPixel, 44);
    EXPECT_TRUE(game().touchButtons().empty());
    const bool aboutKeys =
        name == "options-keyboard" || name == "options-listening" || name == "options-binding";
    const std::regex key("\\b(Enter|Esc|Ctrl|F11|Space|Shift)\\b");
    for (const ui::Widget& widget : layout().widgets) {
      EXPECT_TRUE(aboutKeys || name == "options-gamepad" ||
                  !std::regex_search(widget.label + " " + widget.tip, key))
          << widget.name;
    }
  }
};

TEST_F(EveryMenu, FitsADesktop) { expectAllWellLaidOut("desktop"); }

TEST_F(EveryMenu, FitsADesktopInALongerLanguage) {
  const test::PseudoLanguage longer(40);
  expectAllWellLaidOut("desktop-long");
}

class EveryMenuInTheHand : public EveryMenu, public testing::WithParamInterface<support::Handheld> {};

TEST_P(EveryMenuInTheHand, Fits) {
  GetParam().become(machine);
  expectAllWellLaidOut(std::string(GetParam().name));
}

TEST_P(EveryMenuInTheHand, FitsInALongerLanguage) {
  const test::PseudoLanguage longer(40);
  GetParam().become(machine);
  expectAllWellLaidOut(std::string(GetParam().name) + "-long");
}

INSTANTIATE_TEST_SUITE_P(On, EveryMenuInTheHand, testing::ValuesIn(support::kHandhelds),
                         testing::PrintToStringParamName());

class EveryMenuTranslated : public EveryMenu, public testing::WithParamInterface<std::string> {
 protected:
  EveryMenuTranslated() { machine.systemLanguages = {GetParam()}; }
};

TEST_P(EveryMenuTranslated, FitsADesktop) { expectAllWellLaidOut(GetParam()); }

TEST_P(EveryMenuTranslated, FitsEveryHandheld) {
  support::kSideways.become(machine);
  visitAll([&](const std::string& name) {
    for (const support::Handheld& each : support::kHandhelds | std::views::reverse) {
      SCOPED_TRACE(each.name);
      each.become(machine);
      send(platform::PointerButtonEvent{.at = {-1, -1}, .down = false, .pointer = platform::Pointer::Finger});
      expectWellLaidOut(layout());
      if (each.name == support::kUpright.name) photograph(name + "-upright-" + GetParam());
    }
  });
}

INSTANTIATE_TEST_SUITE_P(Into, EveryMenuTranslated, support::everyTranslation(), support::nameOfTag);

TEST_F(EveryMenu, TakesAllItsWordsFromTheLookup) {
  const test::PseudoLanguage language;
  // What the campaign calls things, and the letters on keys and tabs.
  const std::regex names("Ash|Elm|Grove|Marsh|[A-Z]");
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
