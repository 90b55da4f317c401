// Prints "NAME:X Y" for each widget and each cell of a new level, in a window of the given size, so that
// `real-window` can click them. Usage: editor_places WIDTH HEIGHT
#include <iostream>

#include "editor/map/map_controller.hpp"
#include "support/harness.hpp"

int main(int count, char** arguments) {
  using namespace echoes;
  if (count != 3) return 2;
  support::Harness game;
  game.machine.window = {std::atoi(arguments[1]), std::atoi(arguments[2])};
  game.launch(game::ToEditor{});
  const ui::Layout layout = game.layout();
  const int scale = game.machine.window.width / layout.screen.width;
  const auto print = [scale](const std::string& name, gfx::Rect box) {
    std::cout << name << ':' << (box.x + box.width / 2) * scale << ' ' << (box.y + box.height / 2) * scale
              << '\n';
  };
  for (const ui::Widget& widget : layout.widgets) print(widget.name, widget.box);
  editor::MapCamera camera;
  camera.frame(layout.find("map")->box, editor::kScreenOfTiles, editor::handleMargin(layout.metrics));
  editor::kScreenOfTiles.forEachCell([&](world::Cell cell) {
    print(std::to_string(cell.column) + "," + std::to_string(cell.row), camera.place(cell));
  });
}
