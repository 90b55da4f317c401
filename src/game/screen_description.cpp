#include "game/screen_description.hpp"

#include <nlohmann/json.hpp>

namespace echoes::game {
namespace {

using nlohmann::json;

/// In CSS pixels, from the corner of the window.
json boxOnPage(Game& game, gfx::Rect box) {
  const platform::Viewport& viewport = game.viewport();
  const double density = game.context().machine.screen().density;
  const double scale = viewport.scale();
  return {{"x", (viewport.x + box.x * scale) / density},
          {"y", (viewport.y + box.y * scale) / density},
          {"width", box.width * scale / density},
          {"height", box.height * scale / density}};
}

json linesOf(Game& game) {
  json lines = json::array();
  game.canvas().onText = [&](std::string_view line, gfx::Rect box) {
    lines.push_back({{"text", line}, {"box", boxOnPage(game, box)}});
  };
  game.draw();
  game.canvas().onText = {};
  return lines;
}

json widgetsOf(Game& game) {
  json widgets = json::array();
  const ui::Form* form = game.sceneStack().form();
  if (form == nullptr) return widgets;
  const ui::Layout layout = form->layout();
  for (const ui::Widget& widget : layout.widgets) {
    if (widget.name.empty() || !widget.responds()) continue;
    widgets.push_back(
        {{"name", widget.name},
         {"label", widget.label},
         {"tip", widget.tip},
         {"box", boxOnPage(game, widget.box)},
         {"window", boxOnPage(game, widget.area < 0 ? layout.screen : layout.areas.at(widget.area).window)}});
  }
  return widgets;
}

json buttonsOf(Game& game) {
  json buttons = json::object();
  for (const TouchButton& button : game.touchButtons())
    buttons[std::string(nameOf(button.action))] = boxOnPage(game, button.box);
  return buttons;
}

json spiritOf(const world::World& world) {
  return {{"x", world.player.feet.x / world::kUnitsPerPixel},
          {"y", world.player.feet.y / world::kUnitsPerPixel},
          {"grounded", world.player.state == world::State::Ground},
          {"casts", world.casts},
          {"clock", world.clock}};
}

}  // namespace

std::string describeScreen(Game& game, const std::optional<world::World>& played) {
  const json screen{{"changing", game.sceneStack().changing()},
                    {"saved", game.context().writes.idle()},
                    {"lines", linesOf(game)},
                    {"widgets", widgetsOf(game)},
                    {"buttons", buttonsOf(game)},
                    {"spirit", played ? spiritOf(*played) : json()}};
  return screen.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace echoes::game
