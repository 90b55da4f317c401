#include <algorithm>
#include <string>
#include <vector>

#include "editor/scene/pages.hpp"
#include "gfx/text/layout.hpp"

namespace echoes::editor {
namespace {

/// A heading has no keys.
struct KeyLine {
  std::string does;
  std::string keys;
};

std::vector<KeyLine> linesFor(std::string heading, Command first, Command last,
                              const std::vector<KeyLine>& more = {}) {
  std::vector<KeyLine> lines{{std::move(heading)}};
  for (const CommandInfo& info : allCommands()) {
    if (info.command >= first && info.command <= last)
      lines.push_back({std::string(info.name), keysOf(info.command)});
  }
  lines.insert(lines.end(), more.begin(), more.end());
  lines.emplace_back();
  return lines;
}

}  // namespace

void drawKeySheet(gfx::Canvas& canvas, const gfx::Art& art) {
  using enum Command;
  using gfx::keyCap;
  constexpr int kColumnWidth = 178;
  constexpr int kGutter = 20;
  constexpr int kPitch = 14;
  const std::vector<std::vector<KeyLine>> groups{
      linesFor("Tools", Brush, Hand,
               {{"Tiles", keyCap("1") + "…" + keyCap("0") + " or with " + keyCap("Shift")},
                {"Tile before, after", keyCap("[") + keyCap("]")},
                {"Erase", "right button"}}),
      linesFor("Trying", Play, Audit),
      linesFor("Editing", Undo, FlipOver,
               {{"Nudge, or pan", keyCap("Arrows")},
                {"Grow a side", keyCap("Ctrl") + keyCap("Arrows")},
                {"Shrink it", keyCap("Ctrl") + keyCap("Shift") + keyCap("Arrows")}}),
      {},
      linesFor("View", Grid, Fit, {{"Pan", keyCap("Space") + " and drag"}}),
      linesFor("Level", Leave, Help)};

  const int width = 3 * (kColumnWidth + kGutter) + kGutter;
  const int height = game::kPanelTitleHeight + 18 * kPitch + 16;
  const gfx::Rect panel{(canvas.bounds().width - width) / 2, (canvas.bounds().height - height) / 2, width,
                        height};
  game::drawDimming(canvas);
  canvas.fill(panel, kWellColour);
  game::drawPanel(canvas, panel);
  game::drawPanelTitle(canvas, art, panel, "Keys");
  gfx::Pixel at;
  for (int group = 0; group < std::ssize(groups); ++group) {
    if (group % 2 == 0) {
      at = panel.corner() +
           gfx::Pixel{kGutter + group / 2 * (kColumnWidth + kGutter), game::kPanelTitleHeight + 8};
    }
    for (const KeyLine& line : groups[group]) {
      art.font().draw(canvas, line.does, at,
                      {.colour = line.keys.empty() ? gfx::palette::kBronze[3] : game::kTextColour});
      art.font().draw(canvas, line.keys, at + gfx::Pixel{kColumnWidth, 0},
                      {.colour = game::kQuietColour, .align = gfx::Align::Right});
      at.y += kPitch;
    }
  }
}

}  // namespace echoes::editor
