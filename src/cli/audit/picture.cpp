#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "cli/audit/outputs.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "gfx/view/still_map_view.hpp"
#include "storage/assets/png_image.hpp"

namespace echoes::cli {
namespace {

using gfx::Colour;
using gfx::Pixel;

constexpr Colour kSolutionInk = gfx::rgb(0xffcb58);
constexpr Colour kEmberInk = gfx::rgb(0xf2e8d4);
constexpr Colour kSearchInk = gfx::rgb(0x3cdc94);
constexpr Colour kFaultInk = gfx::rgb(0xff4a4a);

constexpr int kPictureMargin = 8;
constexpr int kLegendRowHeight = 13;
/// A larger map is shrunk to this, and one of up to half of it is doubled.
constexpr int kLongestPictureSide = 4096;

enum class LegendMark : std::uint8_t { Line, Dashes, Body, Spot, Frame };

struct LegendEntry {
  LegendMark mark;
  Colour colour;
  std::string words;
};

Colour inkOf(world::EchoKind kind) { return gfx::rampOfEcho(kind)[2]; }

/// "echo", "mirrored echo".
std::string legendOf(world::EchoKind kind) {
  std::string words;
  for (const world::CastTile& each : world::kCastTiles) {
    if (kind.has(each.tile)) words.append(each.rule.adjective.english()).append(" ");
  }
  return words + "echo";
}

/// Draws on a picture of a map, and keeps a legend of the marks that it has used.
class Diagram {
 public:
  Diagram(gfx::Canvas& canvas, gfx::Rect area, int tileSide)
      : canvas_(canvas), area_(area), tileSide_(tileSide) {}

  [[nodiscard]] const std::vector<LegendEntry>& legend() const { return legend_; }

  /// Larger where the search went more often.
  void search(const std::vector<analysis::Visit>& visits) {
    if (visits.empty()) return;
    note({LegendMark::Spot, kSearchInk, "search under par"});
    const double most = std::ranges::max(visits, {}, &analysis::Visit::count).count;
    for (const analysis::Visit& visit : visits) {
      const double share = std::log(1. + visit.count) / std::log(1. + most);
      const int side = 2 + 2 * static_cast<int>(share * share * tileSide_ / 6);
      canvas_.fill(square(place(visit.cell.centre()), side), gfx::faded(kSearchInk, .5F));
    }
  }

  /// `lift` keeps paths along one floor apart: it is the height above the feet, in pixels.
  void path(const std::vector<world::Point>& feet, int lift, const LegendEntry& style) {
    if (feet.empty()) return;
    note(style);
    for (const bool shadow : {true, false}) {
      const Pixel shift{0, shadow ? 1 - lift : -lift};
      for (std::size_t index = 1; index < feet.size(); ++index) {
        const bool respawn =
            std::abs(feet[index].x - feet[index - 1].x) + std::abs(feet[index].y - feet[index - 1].y) >
            2 * world::kTileSize;
        if (respawn || (style.mark == LegendMark::Dashes && index % 4 >= 2)) continue;
        canvas_.line(place(feet[index - 1]) + shift, place(feet[index]) + shift,
                     shadow ? gfx::palette::kInk : style.colour);
      }
    }
  }

  void echo(const gfx::Font& font, const analysis::EchoStory& echo, int number) {
    const Colour colour = inkOf(echo.kind);
    path(echo.path, number % 2 == 0 ? 8 : 10, {LegendMark::Line, colour, legendOf(echo.kind)});
    note({LegendMark::Body, inkOf({}), "where it holds"});
    const world::Box body = world::bodyAt(echo.path.back());
    const Pixel corner = place({body.left, body.top});
    const Pixel size = place({body.right, body.bottom}) - corner;
    canvas_.fill({corner.x, corner.y, size.x, size.y}, gfx::faded(colour, .4F));
    canvas_.outline({corner.x, corner.y, size.x, size.y}, colour);
    font.draw(canvas_, std::to_string(number), corner + Pixel{size.x + 2, -8}, {colour});
  }

  void fault(world::Cell cell) {
    note({LegendMark::Frame, kFaultInk, "fault"});
    canvas_.outline(square(place(cell.centre()), tileSide_), kFaultInk);
  }

  [[nodiscard]] static gfx::Rect square(Pixel centre, int side) {
    return {centre.x - side / 2, centre.y - side / 2, side, side};
  }

 private:
  [[nodiscard]] Pixel place(world::Point point) const {
    return {area_.x + point.x * tileSide_ / world::kTileSize,
            area_.y + point.y * tileSide_ / world::kTileSize};
  }
  void note(const LegendEntry& entry) {
    if (std::ranges::count(legend_, entry.words, &LegendEntry::words) == 0) legend_.push_back(entry);
  }

  gfx::Canvas& canvas_;
  gfx::Rect area_;
  int tileSide_;
  std::vector<LegendEntry> legend_;
};

/// Each room's own search, since the whole level's goes over the same ground.
void drawReport(Diagram& diagram, const gfx::Font& font, const analysis::Report& report) {
  for (const analysis::Finding& finding : report.findings) {
    if (finding.room > 0) diagram.search(finding.visits);
  }
  for (const analysis::Finding& finding : report.findings) {
    if (finding.ember) diagram.path(finding.path, 2, {LegendMark::Dashes, kEmberInk, "ember solution"});
  }
  int number = 0;
  for (const analysis::EchoStory& echo : report.story.echoes) diagram.echo(font, echo, ++number);
  diagram.path(report.story.path, 6, {LegendMark::Line, kSolutionInk, "solution"});
  for (const analysis::Finding& finding : report.findings) {
    if (!finding.fails()) continue;
    if (finding.check == analysis::Check::Shortcuts)
      diagram.path(finding.path, 4, {LegendMark::Line, kFaultInk, "shortcut"});
    if (finding.check == analysis::Check::Mashing)
      diagram.path(finding.path, 12, {LegendMark::Dashes, kFaultInk, "mashing"});
    for (const world::Cell cell : finding.cells) diagram.fault(cell);
  }
}

void drawLegendMark(gfx::Canvas& canvas, const LegendEntry& entry, Pixel centre) {
  switch (entry.mark) {
    case LegendMark::Line: canvas.line(centre - Pixel{5, 0}, centre + Pixel{5, 0}, entry.colour); break;
    case LegendMark::Dashes:
      for (const int x : {-5, -1, 3}) canvas.fill({centre.x + x, centre.y, 2, 1}, entry.colour);
      break;
    case LegendMark::Spot: canvas.fill(Diagram::square(centre, 6), gfx::faded(entry.colour, .6F)); break;
    case LegendMark::Body:
      canvas.fill(Diagram::square(centre, 8), gfx::faded(entry.colour, .4F));
      [[fallthrough]];
    case LegendMark::Frame: canvas.outline(Diagram::square(centre, 8), entry.colour); break;
  }
}

/// Returns the y below its last row.
int drawLegend(gfx::Canvas& canvas, const gfx::Font& font, const std::vector<LegendEntry>& legend, int top) {
  constexpr int kMarkWidth = 15;
  Pixel at{kPictureMargin, top};
  for (const LegendEntry& entry : legend) {
    const int width = kMarkWidth + gfx::textWidth(entry.words);
    if (at.x + width > canvas.bounds().width - kPictureMargin) at = {kPictureMargin, at.y + kLegendRowHeight};
    drawLegendMark(canvas, entry, at + Pixel{5, 4});
    font.draw(canvas, entry.words, at + Pixel{kMarkWidth, 0});
    at.x += width + 12;
  }
  return at.y + kLegendRowHeight;
}

}  // namespace

std::string pngOfAudit(const content::LevelFile& file, const analysis::Report& report) {
  constexpr int kMostCaptionHeight = 8 * kLegendRowHeight;
  const world::TileGrid& grid = file.grid;
  const int tileSide =
      std::min(world::kTilePixels, kLongestPictureSide / std::max(grid.columns(), grid.rows()));
  const int width = std::max(grid.columns() * tileSide, gfx::kScreen.width);
  const gfx::Rect area{(width - grid.columns() * tileSide) / 2, 0, grid.columns() * tileSide,
                       grid.rows() * tileSide};

  const gfx::Art art;
  gfx::Canvas canvas(width, area.height + kMostCaptionHeight);
  canvas.clear(gfx::palette::kInk);
  gfx::StillMapView(art, grid, file.theme.value_or(base::kDefaultTheme))
      .draw(canvas, gfx::rectOf(grid), area);
  canvas.fill(area, gfx::faded(gfx::palette::kInk, .2F));
  Diagram diagram(canvas, area, tileSide);
  canvas.clipped(area, [&] { drawReport(diagram, art.font(), report); });

  int y = area.height + kPictureMargin;
  y += art.font().drawWrapped(canvas, printSummary(report), {kPictureMargin, y}, width - 2 * kPictureMargin,
                              {report.passed() ? kSearchInk : kFaultInk});
  y = drawLegend(canvas, art.font(), diagram.legend(), y + 3);
  const gfx::Image image = canvas.read().cropped({0, 0, width, y + 3});
  return storage::pngOf(image.enlarged(std::max(width, y) <= kLongestPictureSide / 2 ? 2 : 1));
}

}  // namespace echoes::cli
