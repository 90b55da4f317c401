#include <random>
#include <set>

#include "game/campaign_order.hpp"
#include "game/pack_order.hpp"
#include "game/stages.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::game {
namespace {

using platform::Scancode;

/// Seeded, and the same with every standard library.
class Monkey {
 public:
  explicit Monkey(unsigned seed) : rng_(seed) {}

  int below(int count) { return static_cast<int>(rng_() % count); }

  platform::Event event() {
    const platform::PointerPosition at{below(520) - 20, below(310) - 20};
    const bool down = below(5) < 3;
    const auto pointer = static_cast<platform::Pointer>(below(2));
    switch (below(16)) {
      case 0: return platform::PointerMoveEvent{.at = at, .pointer = pointer};
      case 1:
        return platform::PointerButtonEvent{
            at, static_cast<platform::MouseButton>(below(3)), down, {}, pointer};
      case 2: return platform::WheelEvent{at, below(5) - 2, below(3) - 1};
      case 3: return mishap();
      case 4:
      case 5: return anyKey(down);
      case 6:
      case 7:
      case 8: return platform::PadEvent{static_cast<platform::PadButton>(below(kButtons)), down, below(2)};
      default: return platform::KeyEvent{kFavourites[below(kFavourites.size())], down};
    }
  }

  static constexpr int kButtons = static_cast<int>(platform::PadButton::Count);

 private:
  static constexpr std::array kFavourites{Scancode::Left, Scancode::Right, Scancode::Up, Scancode::Down,
                                          Scancode::Z,    Scancode::X,     Scancode::C,  Scancode::H,
                                          Scancode::R,    Scancode::Enter};

  platform::Event anyKey(bool down) {
    const auto key = static_cast<Scancode>(below(static_cast<int>(Scancode::KeypadEnter)));
    const int letter = static_cast<int>(key) - static_cast<int>(Scancode::A);
    const char symbol = letter >= 0 && letter < 26 ? static_cast<char>('a' + letter) : '\0';
    return platform::KeyEvent{key, down, below(8) == 0, platform::Modifiers::fromBits(below(2) * below(8)),
                              symbol};
  }

  platform::Event mishap() {
    switch (below(10)) {
      case 0: return platform::PadUnpluggedEvent{below(2)};
      case 1: return platform::TextEvent{"é{\"\n"};
      case 2: return platform::FileDropEvent{"/nowhere.toml"};
      case 3: return platform::LinkEvent{"echoes1-"};
      case 4: return platform::FileEvent{"a.toml", std::make_shared<const std::string>(kTwoRooms)};
      // Any but the first, which closes the window.
      default: return static_cast<platform::WindowEvent>(1 + below(6));
    }
  }

  std::mt19937 rng_;
};

class AMonkey : public InALevel {
 protected:
  /// One for each kind of scene.
  std::vector<game::Request> everyScene() {
    open();
    const game::ChosenLevel own = level();
    reachWaystone();
    clearFromWaystone();
    const game::ToLevelClear clear = *showing<game::ToLevelClear>();
    const auto replay = clear.replay.value().replay;
    const std::string zip =
        storage::zipOf(std::vector<storage::NamedFile>{{"levels/a.toml", std::string(kTwoRooms)}});
    files.put("/home/levels/b.toml", std::string(kTwoRooms));
    files.put("/home/levels/p/act.toml", "title = 'P'\nstory = ['Once.']\n");
    files.put("/home/levels/p/c.toml", std::string(kTwoRooms));
    const SharedPack pack = playedPack(context(), "/home/levels/p");
    return {game::ToTitle{},
            game::ToPackStory{pack},
            game::ToPackOffer{"a.zip", std::make_shared<const std::string>(zip)},
            game::ToPackActions{pack},
            game::ToMap{},
            game::ToLevelSelect{},
            game::ToActCard{0},
            game::ToLastClimb{},
            game::ToEnding{},
            game::ToEnding{game::ToEnding::Kind::LastLevel},
            game::ToCredits{},
            game::ToOptions{},
            clear.replay.value(),
            game::ToShareCode{},
            game::ToReplayCard{replay, std::make_shared<const std::string>(printReplay(*replay))},
            game::ToFiles{},
            game::ToRestore{"a.zip", std::make_shared<const std::string>(zip)},
            game::ToFileActions{"B", {{"b.toml", "/home/levels/b.toml", own.file}}},
            game::ToEditor{kPath},
            game::ToTryOut{.level = own.file, .show = own.file.solution},
            game::ToPlay{own, game::ToPlay::Start::Race},
            game::ToPause{
                .levelName = "Paused", .roomHints = {own.file.hints, 3, true}, .emberHints = {{}, 2, true}},
            clear};
  }

  void rampage(Monkey& monkey) {
    for (int move = 0; move < 500 && !game().finished(); ++move) {
      send(monkey.event());
      wait(monkey.below(4));
      if (move % 25 == 0) game().draw();
    }
    // It lets go of the pads, whose directions would otherwise repeat for ever.
    for (int button = 0; button < Monkey::kButtons; ++button) {
      for (const platform::PadId pad : {0, 1}) {
        machine.events.emplace_back(platform::PadEvent{static_cast<platform::PadButton>(button), false, pad});
      }
    }
  }

  /// With only the keys that no setting can take away.
  bool leaves(Monkey& monkey) {
    constexpr std::array kFixedKeys{Key::Escape, Key::Escape, Key::Enter, Key::Down, Key::Right};
    settle();
    const std::size_t scene = game().sceneStack().showing().index();
    for (int press = 0; press < 80; ++press) {
      if (game().finished() || game().sceneStack().showing().index() != scene) return true;
      tap(kFixedKeys[monkey.below(kFixedKeys.size())]);
      settle();
    }
    return false;
  }
};

TEST_F(AMonkey, BreaksNoSceneAndIsTrappedInNone) {
  const std::vector<game::Request> scenes = everyScene();
  std::set<std::size_t> kinds;
  for (const game::Request& scene : scenes) kinds.insert(scene.index());
  ASSERT_EQ(kinds.size(), std::variant_size_v<game::Request> - 3) << "all but Back, Quit and Exit";
  // With --gtest_shuffle --gtest_repeat=N, each round has a seed of its own.
  const int seed = GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 1;
  Monkey monkey(seed);
  for (const game::Request& scene : scenes) {
    SCOPED_TRACE("starting in scene " + std::to_string(scene.index()));
    launch(scene);
    ASSERT_EQ(game().sceneStack().showing().index(), scene.index());
    rampage(monkey);
    EXPECT_TRUE(leaves(monkey)) << "trapped in scene " << game().sceneStack().showing().index();
  }
}

}  // namespace
}  // namespace echoes::game
