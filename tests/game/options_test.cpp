#include <gmock/gmock.h>

#include "game/menus.hpp"

namespace echoes::game {
namespace {

using platform::Action;

class TheOptions : public InTheMenus {
 protected:
  void openSection(std::string_view section) {
    start(ToOptions{});
    choose(section);
  }
  [[nodiscard]] const platform::Bindings& bindings() { return context().controls.bindings(); }
  [[nodiscard]] Key keyOf(Action action) { return bindings().keys.of(action).front(); }
};

TEST_F(TheOptions, EachSwitchChangesItsOwnSettingWithTheMouseAndIsKept) {
  using content::Settings;
  const auto flips = [this](std::string_view section, std::string_view option, bool Settings::* setting) {
    Settings expected = settings();
    expected.*setting = !(expected.*setting);
    choose(section);
    choose(option);
    EXPECT_EQ(settings(), expected) << option;
  };
  openSection("game");
  flips("game", "timer", &Settings::timer);
  flips("game", "rumble", &Settings::rumble);
  flips("picture", "fullscreen", &Settings::fullscreen);
  flips("picture", "fill-window", &Settings::fit);
  flips("picture", "shake", &Settings::shake);
  flips("picture", "flashes", &Settings::flashes);
  flips("picture", "high-contrast", &Settings::highContrast);
  EXPECT_TRUE(machine.display.fullscreen);
  choose("back");
  EXPECT_EQ(storage::Stores(files, kHome).settings.values(), settings());
}

TEST_F(TheOptions, SetAssistsVolumesAndScaleWithAPad) {
  start(ToOptions{});
  enter(Pad::Down, Pad::South);
  for (int press = 0; press < 9; ++press) tap(Pad::Left);
  enter(Pad::Down, Pad::South, Pad::East);
  EXPECT_EQ(settings().assists, (content::Assists{50, true}));
  enter(Pad::Down, Pad::Right, Pad::Left, Pad::Down, Pad::Left, Pad::Down, Pad::Left, Pad::Left, Pad::East);
  EXPECT_EQ(std::tuple(settings().masterVolume, settings().musicVolume, settings().effectsVolume),
            std::tuple(90, 70, 80));
  enter(Pad::Down, Pad::South, Pad::Down, Pad::Right, Pad::East, Pad::East);
  EXPECT_EQ(machine.display.scale, 3);
  EXPECT_TRUE(showing<ToTitle>());
}

TEST_F(TheOptions, ShowAChangeInTheirPreviewAndCountNoPlayInIt) {
  openSection("picture");
  const auto nearlyBlack = [this] {
    const gfx::Image preview =
        picture().cropped(gfx::Rect{31, 6, 100, 30}.movedBy(widget("preview").box.corner()));
    return std::ranges::count_if(preview.pixels(), [](gfx::Colour colour) { return luma(colour) < 20; });
  };
  const auto before = nearlyBlack();
  choose("high-contrast");
  EXPECT_GT(nearlyBlack(), before + 1000);
  wait(600);
  EXPECT_EQ(progress(), content::Progress{});
}

TEST_F(TheOptions, OpenFromThePauseMenuAndGoBackToIt) {
  start(ToPlay{campaignLevel(campaign, 0)});
  enter(Key::Escape);
  choose("options");
  EXPECT_TRUE(showing<ToOptions>());
  enter(Key::Escape);
  EXPECT_TRUE(showing<ToPause>());
}

TEST_F(TheOptions, AKeyThatClashesSwapsAndAResetUndoesIt) {
  openSection("keyboard");
  choose("jump.0");
  enter(Key::X);
  EXPECT_EQ(keyOf(Action::Jump), Key::X);
  EXPECT_EQ(keyOf(Action::Cast), Key::Z);
  EXPECT_TRUE(sees("was taken from Cast"));
  openSection("keyboard");
  EXPECT_EQ(keyOf(Action::Jump), Key::X);
  choose("reset");
  EXPECT_EQ(bindings(), platform::Bindings{});
}

TEST_F(TheOptions, AButtonIsReboundWithThePadAloneEvenToTheOneThatGoesBack) {
  start(ToOptions{});
  enter(Pad::Up, Pad::Up, Pad::South, Pad::Down, Pad::Down, Pad::South, Pad::East);
  EXPECT_EQ(bindings().buttons.of(Action::Jump).front(), Pad::East);
  EXPECT_EQ(bindings().buttons.actionOf(Pad::South), Action::Cast);
  enter(Pad::East, Pad::East);
  EXPECT_TRUE(showing<ToTitle>());
}

TEST_F(TheOptions, ListeningEndsWithNoChangeOnEscapeOrByItself) {
  openSection("keyboard");
  choose("jump.0");
  enter(Key::Escape, Key::K);
  enter(Key::Enter);
  EXPECT_TRUE(sees("Press a key for Jump"));
  wait(300);
  enter(Key::K);
  EXPECT_EQ(bindings(), platform::Bindings{});
}

TEST_F(TheOptions, KeysAreAddedAndRemovedButNoActionIsLeftBare) {
  openSection("keyboard");
  choose("cast.0");
  enter(Key::Escape, Key::Delete, Key::Right, Key::Enter, Key::R);
  EXPECT_EQ(bindings(), platform::Bindings{});
  EXPECT_TRUE(sees("is all that Retry room has."));
  enter(Key::Enter, Key::K, Key::Left, Key::Delete);
  EXPECT_EQ(keyOf(Action::Cast), Key::K);
  EXPECT_EQ(bindings().keys.of(Action::Cast).size(), 1U);
}

TEST_F(TheOptions, ALongKeyNameKeepsClearOfTheCrossThatRemovesIt) {
  openSection("keyboard");
  choose("hint.1");
  enter(Key::RightShift);
  const auto expectClear = [this](std::string_view device) {
    EXPECT_LE(widget("hint.1").box.right(), widget("remove").box.x) << device;
    EXPECT_EQ(widget("hint.1").lines.find("…"), std::string::npos) << device;
    photograph("options-long-key-" + std::string(device));
  };
  expectClear("mouse");
  // The first touch makes the rows grow.
  for (const std::string_view name : {"keyboard", "hint.1", "hint.1"}) touch(name);
  settle();
  expectClear("finger");
}

TEST_F(TheOptions, AreWorkedByFingersAlone) {
  start(ToOptions{});
  for (const std::string_view name : {"keyboard", "hint.1"}) touch(name);
  tap(Key::J);
  EXPECT_EQ(bindings().keys.actionOf(Key::J), Action::Hint);
  for (const std::string_view name : {"hint.1", "hint.1", "remove", "assists", "harmless-spikes", "back"})
    touch(name);
  EXPECT_EQ(bindings(), platform::Bindings{});
  EXPECT_TRUE(settings().assists.harmlessSpikes);
  EXPECT_TRUE(showing<ToTitle>());
}

TEST_F(TheOptions, LeftLeavesAPageForItsOwnSection) {
  openSection("keyboard");
  enter(Key::Right);
  EXPECT_EQ(layout().focus, "left.0");
  enter(Key::Left);
  EXPECT_EQ(layout().focus, "keyboard");
  enter(Key::Down);
  EXPECT_EQ(widget("jump.0").label, "A");
}

TEST_F(TheOptions, ErasingAsksFirstAndCanBeUndoneFromTheMenu) {
  haveCleared(0);
  start(ToPlay{campaignLevel(campaign, 1)});
  enter(Key::Escape);
  choose("options");
  choose("erase");
  enter(Key::Enter);
  EXPECT_TRUE(progress().of("ash").cleared());
  const content::LevelProgress won = progress().of("ash");
  enter(Key::Enter, Key::Down, Key::Enter);
  EXPECT_TRUE(sees("Begin"));
  start();
  EXPECT_EQ(progress(), content::Progress{});
  start(ToLevelSelect{.purpose = SelectPurpose::Watch});
  EXPECT_TRUE(sees("None yet"));

  start(ToTitle{TitleRow::Options});
  choose("options");
  focus("restore");
  photograph("restore");
  choose("restore");
  EXPECT_EQ(progress().of("ash"), won);
  start(ToMap{"ash"});
  enter(Key::Enter);
  EXPECT_TRUE(sees("Watch your fastest"));
}

TEST_F(TheOptions, AreOnTheDiskAsTheyChangeAndSaySoOnlyThen) {
  start(ToTitle{TitleRow::Options});
  choose("options");
  choose("timer");
  EXPECT_TRUE(storage::Stores(files, kHome).settings.values().timer);
  files.readOnly = true;
  choose("rumble");
  EXPECT_THAT(widget("back").tip, testing::HasSubstr("not saved yet"));
  files.mend();
  wait(150);
  EXPECT_EQ(widget("back").tip, "Every change is kept.");
  EXPECT_FALSE(storage::Stores(files, kHome).settings.values().rumble);
}

}  // namespace
}  // namespace echoes::game
