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
  const auto flips = [this](std::string_view section, text::Option option, bool Settings::* setting) {
    Settings expected = settings();
    expected.*setting = !(expected.*setting);
    choose(section);
    choose(option.label);
    EXPECT_EQ(settings(), expected) << option.label;
  };
  openSection("Game");
  flips("Game", text::kTimer, &Settings::timer);
  flips("Game", text::kRumble, &Settings::rumble);
  flips("Picture", text::kFullscreen, &Settings::fullscreen);
  flips("Picture", text::kFillWindow, &Settings::fit);
  flips("Picture", text::kScreenShake, &Settings::shake);
  flips("Picture", text::kFlashes, &Settings::flashes);
  flips("Picture", text::kHighContrast, &Settings::highContrast);
  EXPECT_TRUE(machine.display.fullscreen);
  choose(text::kBack);
  EXPECT_EQ(storage::ProfileStore(files, kHome).settings(), settings());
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
  openSection("Picture");
  const auto nearlyBlack = [this] {
    const gfx::Image preview = picture().cropped({140, 145, 100, 30});
    return std::ranges::count_if(preview.pixels(), [](gfx::Colour colour) { return luma(colour) < 20; });
  };
  const auto before = nearlyBlack();
  choose(text::kHighContrast.label);
  EXPECT_GT(nearlyBlack(), before + 1000);
  wait(600);
  EXPECT_EQ(progress(), content::Progress{});
}

TEST_F(TheOptions, OpenFromThePauseMenuAndGoBackToIt) {
  start(ToPlay{campaignLevel(campaign, 0)});
  enter(Key::Escape);
  choose(text::kOptions);
  EXPECT_TRUE(showing<ToOptions>());
  enter(Key::Escape);
  EXPECT_TRUE(showing<ToPause>());
}

TEST_F(TheOptions, AKeyThatClashesSwapsAndAResetUndoesIt) {
  openSection("Keyboard");
  choose("Jump");
  enter(Key::X);
  EXPECT_EQ(keyOf(Action::Jump), Key::X);
  EXPECT_EQ(keyOf(Action::Cast), Key::Z);
  EXPECT_TRUE(sees("was taken from Cast"));
  openSection("Keyboard");
  EXPECT_EQ(keyOf(Action::Jump), Key::X);
  choose(text::kResetBindings);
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
  openSection("Keyboard");
  choose("Jump");
  enter(Key::Escape, Key::K);
  enter(Key::Enter);
  EXPECT_TRUE(sees("Press a key for Jump"));
  wait(300);
  enter(Key::K);
  EXPECT_EQ(bindings(), platform::Bindings{});
}

TEST_F(TheOptions, KeysAreAddedAndRemovedButNoActionIsLeftBare) {
  openSection("Keyboard");
  choose("Cast");
  enter(Key::Escape, Key::Delete, Key::Right, Key::Enter, Key::R);
  EXPECT_EQ(bindings(), platform::Bindings{});
  EXPECT_TRUE(sees("is all that Retry room has."));
  enter(Key::Enter, Key::K, Key::Left, Key::Delete);
  EXPECT_EQ(keyOf(Action::Cast), Key::K);
  EXPECT_EQ(bindings().keys.of(Action::Cast).size(), 1U);
}

TEST_F(TheOptions, ErasingAsksFirstAndLeavesTheOldSaveBesideTheNew) {
  haveCleared(0);
  start(ToPlay{campaignLevel(campaign, 1)});
  enter(Key::Escape);
  choose(text::kOptions);
  choose(text::kErase.label);
  enter(Key::Enter);
  EXPECT_TRUE(progress().of("ash").cleared);
  const std::string old = files.at("/home/save.toml");
  enter(Key::Enter, Key::Down, Key::Enter);
  EXPECT_TRUE(sees(text::kBegin));
  EXPECT_EQ(files.at("/home/save.toml.erased"), old);
  start();
  EXPECT_EQ(progress(), content::Progress{});
}

TEST_F(TheOptions, AnEraseThatFailsAtAnyFileCallErasesAllOrNothing) {
  haveCleared(0);
  const testing_support::FakeFiles before = files;
  for (int call = 0; call < 20; ++call) {
    files = before;
    storage::ProfileStore profile(files, kHome);
    files.failingCall = files.calls + call;
    const bool erased = profile.eraseProgress();
    files.mend();
    EXPECT_EQ(profile.progress().levels.empty(), erased) << call;
    EXPECT_EQ(storage::ProfileStore(files, kHome).progress(), profile.progress()) << call;
    EXPECT_TRUE(!erased || files.has("/home/save.toml.erased")) << call;
  }
}

}  // namespace
}  // namespace echoes::game
