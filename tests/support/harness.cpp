#include "support/harness.hpp"

#include <algorithm>
#include <cstdlib>

#include "content/script/script_cursor.hpp"
#include "editor/editor_scene.hpp"
#include "game/campaign_order.hpp"
#include "storage/assets/png_image.hpp"
#include "storage/files/disk.hpp"
#include "support/levels.hpp"
#include "world/step.hpp"

namespace echoes::support {
namespace {

/// Rounded up, so that every frame runs one step.
constexpr platform::Duration kFrame(16'666'667);

/// The pixels that a line of text has in its own colour, and those among them that it leaves alone.
struct Stencil {
  std::vector<gfx::Pixel> lit;
  std::vector<gfx::Pixel> unlit;

  [[nodiscard]] bool matches(const gfx::Image& screen, gfx::Pixel at) const {
    const auto colourAt = [&](gfx::Pixel offset) { return screen.at(at.x + offset.x, at.y + offset.y); };
    const gfx::Colour colour = colourAt(lit.front());
    return colourAt(unlit.front()) != colour &&
           std::ranges::all_of(lit, [&](gfx::Pixel pixel) { return colourAt(pixel) == colour; }) &&
           std::ranges::none_of(unlit, [&](gfx::Pixel pixel) { return colourAt(pixel) == colour; });
  }
};

Stencil stencilOf(std::string_view words, gfx::TextSize size) {
  // A font of its own, so that the game's stays on the game's canvas.
  const gfx::Font font;
  gfx::Canvas canvas(gfx::textWidth(words, size) + 2, gfx::capitalHeight(size));
  canvas.clear(gfx::palette::kInk);
  font.draw(canvas, words, {1, 0}, {.colour = gfx::palette::kWhite, .size = size});
  const gfx::Image image = canvas.read();
  Stencil stencil;
  for (int x = 0; x < image.width(); ++x) {
    for (int y = 0; y < image.height(); ++y) {
      if (image.at(x, y) == gfx::palette::kWhite) stencil.lit.push_back({x, y});
      if (image.at(x, y) == gfx::palette::kInk) stencil.unlit.push_back({x, y});
    }
  }
  return stencil;
}

}  // namespace

void Harness::launch(game::Request first, content::Pack campaign) {
  game_.reset();
  profile_ = std::make_unique<storage::ProfileStore>(files, kHome);
  const game::Listeners listeners{
      .step =
          [this](const world::World& after, const world::Events& happened) {
            world = after;
            events.insert(events.end(), happened.begin(), happened.end());
          },
      .warning = [this](std::string_view warning) { warnings.emplace_back(warning); }};
  game_ = std::make_unique<game::Game>(machine, *profile_,
                                       game::GameSetup{std::move(first), listeners, std::move(campaign)},
                                       editor::makeEditorScene);
  settle();
}

void Harness::launchFile(const storage::Path& path, std::string text) {
  content::LevelFile file = valueOf(content::parseLevel(text, storage::utf8Of(path)));
  files.put(path, std::move(text));
  launch(game::ToPlay{game::levelOfFile(std::move(file), path, kHome)}, {});
}

void Harness::wait(int frames) {
  for (int frame = 0; frame < frames && !game_->finished(); ++frame) {
    machine.time += kFrame;
    game_->update();
  }
}

void Harness::settle() {
  constexpr int kFadeFrames = 20;
  do {
    while (game_->sceneStack().changing() && !game_->finished()) wait();
    wait(kFadeFrames);
  } while (game_->sceneStack().changing() && !game_->finished());
}

void Harness::send(platform::Event event) {
  machine.events.push_back(std::move(event));
  wait();
}

void Harness::tap(platform::Scancode key) {
  machine.tap(key);
  wait();
}

void Harness::tap(platform::PadButton button) {
  machine.events.emplace_back(platform::PadEvent{button, true});
  send(platform::PadEvent{button, false});
}

void Harness::click(gfx::Pixel at, platform::MouseButton button) {
  machine.events.emplace_back(platform::PointerMoveEvent{{at.x, at.y}});
  machine.events.emplace_back(platform::PointerButtonEvent{{at.x, at.y}, button, true});
  send(platform::PointerButtonEvent{{at.x, at.y}, button, false});
}

void Harness::hold(platform::Scancode key, int frames) {
  machine.press(key);
  wait(frames);
  machine.release(key);
}

void Harness::choose(std::string_view words) {
  const std::optional<gfx::Pixel> at = find(words);
  if (!at) throw std::runtime_error("not on screen: " + std::string(words));
  click(*at);
  settle();
}

void Harness::perform(const content::Script& script, const world::Level& level, world::World from) {
  using Kind = content::ScriptStep::Kind;
  const auto keyOf = [this](platform::Action action) {
    return context().controls.bindings().keys.of(action).front();
  };
  world::Keys down;
  const auto holdOnly = [&](world::Keys keys) {
    for (const world::Key key : world::kAllKeys) {
      if (keys.has(key) == down.has(key)) continue;
      machine.events.emplace_back(
          platform::KeyEvent{keyOf(static_cast<platform::Action>(key)), keys.has(key)});
    }
    down = keys;
  };
  content::ScriptCursor cursor(script);
  world::Events unused;
  for (content::ScriptStep move = cursor.next(from); move.kind != Kind::End; move = cursor.next(from)) {
    if (move.kind == Kind::Respawn) {
      from = respawned(from);
      machine.tap(keyOf(platform::Action::Respawn));
    } else {
      world::step(level, from, move.keys, unused);
      holdOnly(move.keys);
      wait();
    }
  }
  holdOnly({});
}

std::optional<gfx::Pixel> Harness::find(std::string_view words) {
  const std::string said = context().say(words);
  const gfx::Image screen = picture();
  for (const gfx::TextSize size : {gfx::TextSize::Body, gfx::TextSize::Heading}) {
    const Stencil stencil = stencilOf(said, size);
    const int width = gfx::textWidth(said, size);
    for (int y = 0; y < screen.height(); ++y) {
      for (int x = 0; x + width < screen.width(); ++x) {
        if (stencil.matches(screen, {x, y}))
          return gfx::Pixel{x + width / 2, y + gfx::capitalHeight(size) / 2};
      }
    }
  }
  return std::nullopt;
}

gfx::Image Harness::picture() {
  game_->draw();
  return game_->canvas().read();
}

void Harness::photograph(std::string_view name) {
  const char* folder = std::getenv("ECHOES_SHOTS");
  if (!folder) return;
  storage::Disk disk;
  disk.makeFolders(folder);
  disk.write(storage::Path(folder) / (std::string(name) + ".png"), storage::pngOf(picture().enlarged(2)));
}

int Harness::count(world::EventKind kind) const {
  return static_cast<int>(std::ranges::count(events, kind, &world::Event::kind));
}

}  // namespace echoes::support
