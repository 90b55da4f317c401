#include <fmt/core.h>
#include <gmock/gmock.h>

#include <functional>
#include <regex>

#include "editing.hpp"
#include "gfx/text/layout.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "support/pseudo_language.hpp"
#include "support/translations.hpp"

namespace echoes::editor {
namespace {

using platform::Scancode;

/// What each page and dialog of the editor looks like.
class EditorScreens : public Editing {
 protected:
  /// Its own words are all digits, so that they are not taken for the editor's.
  static constexpr const char* kDoorLevel = R"(name = '1'
par = 2
hints = ['2']
map = '''
##########
#......#.#
#......A.#
#aP....AG#
##########
'''
)";

  void visitEach(const std::function<void(const std::string&)>& look) {
    const auto lookAndClose = [&](const std::string& name, std::string_view answer) {
      settle();
      look(name);
      choose(answer);
    };
    open(kDoorLevel);
    look("solver");
    ask(EditorCommand::Details);
    look("typing");
    tap(Scancode::Escape);
    look("details");
    choose("tab.Rooms");
    look("rooms");
    choose("tab.Audit");
    look("audit-before");
    ask(EditorCommand::Keep);
    look("kept");
    ask(EditorCommand::Audit);
    look("audit");
    choose("others");
    choose("finding.0");
    look("finding");
    ask(EditorCommand::Keep);
    lookAndClose("replace", "cancel");
    ask(EditorCommand::Help);
    lookAndClose("keys", "close");
    ask(EditorCommand::Leave);
    lookAndClose("unsaved", "cancel");
    files.put(kFile, kLevel);
    lookAndClose("changed-outside", "mine");
    files.put(kFile, "map = 'P'");
    ask(EditorCommand::Save);
    lookAndClose("save-over", "cancel");
    launch(game::ToEditor{kFile});
    lookAndClose("recovered", "discard");
    ask(EditorCommand::SaveAs);
    lookAndClose("save-as", "cancel");
    files.readOnlyFiles.insert(kFile);
    ask(EditorCommand::Redo);
    ask(EditorCommand::Save);
    lookAndClose("read-only", "cancel");
    ask(EditorCommand::Undo);
    open("P#G\n###\n", "/maps/b.txt");
    ask(EditorCommand::Details);
    lookAndClose("only-a-map", "cancel");
    open("map = '''\n###\nP#G\n###\n'''\n");
    look("no-win");
    open("map = '''\n..A..\n#####\n'''\n");
    look("problems");
    ask(EditorCommand::Size);
    lookAndClose("size", "cancel");
    visitPack(look);
  }

  void visitPack(const std::function<void(const std::string&)>& look) {
    files.put("/home/levels/1/act.toml", "story = '2'");
    files.put("/home/levels/1/3/4.toml", kDoorLevel);
    launch(game::ToEditor{.file = "/home/levels/1", .wholePack = true});
    look("pack");
    for (const char* button : {"act.1", "level.1", "rename", "cancel", "add-file"}) {
      choose(button);
      look(std::string("pack-") + button);
    }
  }

  void expectAllToFit(const std::string& screenName) {
    SCOPED_TRACE(screenName);
    const ui::Layout now = layout();
    std::vector<ui::Widget> seen;
    for (ui::Widget each : now.widgets) {
      each.box = now.visiblePartOf(each);
      if ((each.label.empty() && !each.press) || each.box.empty()) continue;
      EXPECT_EQ(each.box.clippedTo(now.screen), each.box) << each.name << each.label;
      if (!each.label.ends_with("…")) {
        EXPECT_THAT(each.lines, testing::Not(testing::EndsWith("…")));
      }
      for (const ui::Widget& other : seen) {
        EXPECT_TRUE(each.box.clippedTo(other.box).empty()) << each.label << " is over " << other.label;
      }
      seen.push_back(std::move(each));
    }
  }
};

TEST_F(EditorScreens, AllFitsInEnglish) {
  visitEach([&](const std::string& name) {
    expectAllToFit(name);
    photograph("editor-" + name);
  });
}

TEST_F(EditorScreens, EveryWordIsLookedUpAndLongerOnesFitTheSmallestScreen) {
  const test::PseudoLanguage longer(40);
  // What is printed on a key and the name of a file are the same in every language.
  const std::regex asTheyAre(gfx::keyCap(".*?") + "|a\\.toml|b\\.txt|a-2");
  machine.window = {480, 300};
  visitEach([&](const std::string& name) {
    for (const ui::Widget& each : layout().widgets) {
      for (const std::string& words : {each.label, each.tip}) {
        EXPECT_EQ(test::PseudoLanguage::untranslatedIn(std::regex_replace(words, asTheyAre, "")), "")
            << words;
      }
    }
    expectAllToFit(name);
    photograph("editor-longer-" + name);
  });
}

TEST_F(EditorScreens, OnATabletEveryTargetSuitsAFingerAndNoWordNamesAKey) {
  for (const auto& [width, height, density] :
       {std::array{1024, 768, 1}, {1024, 690, 2}, {768, 950, 1}, {768, 950, 2}}) {
    machine.window = {width * density, height * density};
    machine.density = density;
    open(kDoorLevel);
    touch("Brush");
    for (const char* button : {"tab.Solver", "tab.Audit", "tab.Details", "Help", "close", "Save as"}) {
      settle();
      touch(button);
      settle();
      const std::string name = fmt::format("editor-{}x{}@{}-{}", width, height, density, button);
      expectAllToFit(name);
      photograph(name);
      const double points = machine.screen().pointsPerPixel(machine.viewport);
      EXPECT_GE(points, platform::kLeastPointsPerPixel) << name;
      for (const ui::Widget& each : layout().widgets) {
        EXPECT_THAT(each.label + each.tip,
                    testing::Not(testing::ContainsRegex(gfx::keyCap(".*") + "|[Cc]lick|wheel")))
            << name;
        if (each.press) {
          EXPECT_GE(std::min(each.box.width, each.box.height) * points, 44) << name << each.name;
        }
      }
    }
  }
}

class EditorTranslated : public EditorScreens, public testing::WithParamInterface<std::string> {};

TEST_P(EditorTranslated, FitsEverySize) {
  machine.systemLanguages = {GetParam()};
  const platform::Size usual = machine.window;
  visitEach([&](const std::string& name) {
    for (const platform::Size size :
         {platform::Size{480, 300}, {360, 450}, {1366, 650}, {1280, 720}, {768, 950}, usual}) {
      machine.window = size;
      wait();
      expectAllToFit(fmt::format("{} at {} x {}", name, size.width, size.height));
      if (size.width == 1280) photograph(fmt::format("editor-{}-{}", name, GetParam()));
    }
  });
}

INSTANTIATE_TEST_SUITE_P(Into, EditorTranslated, support::everyTranslation(), support::nameOfTag);

TEST_F(EditorScreens, ALowWindowHasLargeText) {
  machine.window = {1366, 650};
  visitEach([&](const std::string& name) {
    EXPECT_EQ(layout().screen, (gfx::Rect{0, 0, 683, 325}));
    expectAllToFit(name);
    photograph("editor-low-" + name);
  });
}

TEST_F(EditorScreens, AFrameIsTheSameWhetherOrNotEarlierOnesWereDrawn) {
  const auto lastFrame = [&](bool drawsEach) {
    files.put(kFile, kDoorLevel);
    launch(game::ToEditor{kFile});
    for (const EditorCommand command :
         {EditorCommand::Jumps, EditorCommand::ZoomIn, EditorCommand::FlipAcross, EditorCommand::Save,
          EditorCommand::Details}) {
      ask(command);
      if (drawsEach) static_cast<void>(picture());
    }
    send(platform::PointerMoveEvent{{middleTile().x, middleTile().y}});
    return picture();
  };
  EXPECT_TRUE(lastFrame(true) == lastFrame(false));
}

TEST_F(EditorScreens, EachTileThatActsAtADistanceShowsItsReachInItsOwnColour) {
  for (const char glyph : std::string_view("MH><:fO")) {
    open(fmt::format("{0}{0}{0}", fmt::format(".....{}.....\n", glyph)), "/maps/c.txt");
    const gfx::Image shown = picture();
    ask(EditorCommand::Reach);
    const gfx::Image plain = picture();
    const gfx::Colour colour = gfx::lookOf(world::tileOfGlyph(glyph).value()).colour;
    int marks = 0;
    for (int y = 0; y < shown.height(); ++y) {
      for (int x = 0; x < shown.width(); ++x)
        marks += shown.at(x, y) == colour && plain.at(x, y) != colour ? 1 : 0;
    }
    // Mist and rifts have one dot to a tile.
    EXPECT_GE(marks, glyph == ':' || glyph == 'O' ? 12 : 100) << glyph;
  }
}

TEST_F(EditorScreens, ThickIceIsFlaggedAndTheLevelIsStillSolved) {
  open(R"(map = '''
########################
#:::.............#.....#
>:::....I........#.....#
#:t:..........O..#.....#
#.....P..H.G..OM.#...f.#
###III##################
###III##################
########################
'''
)");
  EXPECT_THAT(widget("problem.0").label, testing::HasSubstr("thick enough to shut the player in"));
  EXPECT_TRUE(widget("Watch").enabled);
  expectAllToFit("thick-ice");
  photograph("editor-reach");
}

}  // namespace
}  // namespace echoes::editor
