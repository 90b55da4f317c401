#include "gfx/hud/time_panel.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/translation.hpp"
#include "gfx/actors/trail.hpp"
#include "gfx/tiles/echo_looks.hpp"
#include "gfx/timeline/time_marks.hpp"
#include "gfx/timeline/timeline.hpp"

namespace echoes::gfx {
namespace {

// From the panel's corner.
constexpr int kIconLeft = 5;
constexpr int kNowX = 31;
constexpr int kRecordingTop = 7;
constexpr int kRulerTop = 20;
constexpr int kFirstEchoTop = 31;
constexpr int kEchoPitch = 13;

constexpr int kPastWidth = 13;
constexpr int kRecordingWidth = Timeline::widthOf(world::kRecordingSteps);
constexpr world::Steps kLongestLife = world::kRecordingSteps + world::kHoldSteps;

/// Its corners keep their size, and the rest is stretched to fill `area`. Only what is left of `until` shows.
void drawStretchedFrame(Canvas& canvas, const Sprite& sprite, int frame, Rect area, int until) {
  constexpr int kCorner = 3;
  const auto cuts = [](int start, int length) {
    return std::array{start, start + kCorner, start + length - kCorner, start + length};
  };
  const Rect part = sprite.part(frame);
  const auto fromX = cuts(part.x, part.width);
  const auto fromY = cuts(part.y, part.height);
  const auto toX = cuts(area.x, area.width);
  const auto toY = cuts(area.y, area.height);
  for (std::size_t column = 0; column < 3; ++column) {
    const int whole = toX[column + 1] - toX[column];
    const int shown = std::clamp(until - toX[column], 0, whole);
    const int taken = (fromX[column + 1] - fromX[column]) * shown / whole;
    for (std::size_t row = 0; row < 3; ++row) {
      canvas.drawScaled(sprite.sheet(), {fromX[column], fromY[row], taken, fromY[row + 1] - fromY[row]},
                        {toX[column], toY[row], shown, toY[row + 1] - toY[row]});
    }
  }
}

class PanelPainter {
 public:
  PanelPainter(Canvas& canvas, const Art& art, const world::Level& level, const world::World& world,
               Pixel corner)
      : canvas_(canvas), art_(art), level_(level), world_(world), corner_(corner) {}

  /// Returns where it ends.
  [[nodiscard]] int drawRecording(int freePlaces) const {
    world::EchoPath path;
    world::traceEchoPath(level_, world_.recorder, world_.player.feet, path);
    const Timeline line{level_, world_, path, 0, corner_ + Pixel{kNowX, kRecordingTop}, 0, kRecordingWidth};
    const Sprite& icons = art_.sprite("hud_echo");
    for (int place = 0; place < freePlaces; ++place)
      icons.draw(canvas_, 0, corner_ + Pixel{kIconLeft + place * icons.width(), kRecordingTop - 5});

    const Rect inside{line.now.x, line.now.y, kRecordingWidth, Timeline::kHeight};
    const Rect frame = inside.grownBy(2);
    const Sprite& memory = art_.sprite("hud_memory");
    drawStretchedFrame(canvas_, memory, 0, frame, frame.right());
    drawStretchedFrame(canvas_, memory, 1, frame,
                       path.length == world::kRecordingSteps ? frame.right() : line.xOf(path.length));
    const Ramp& ramp = path.kind.plain() ? palette::kAmber : rampOfEcho(path.kind);
    if (!path.kind.plain()) line.drawBar(canvas_, ramp);
    const bool marked = showsTiming(level_, world_);
    line.drawStrides(canvas_, ramp);
    if (marked) line.drawMarks(canvas_);
    drawSeconds(line, world::kRecordingSteps - 1);
    if (marked) line.drawSigns(canvas_, art_);

    Pixel end{frame.right(), line.now.y};
    drawBadges(world::kNoEcho, end, 1);
    const int right = end.x;
    if (!level_.ember()) return right;
    const Sprite& ember = art_.sprite("hud_ember");
    ember.draw(canvas_, world_.ember ? 1 : 0, {right + 2, line.now.y - 1});
    return right + 2 + ember.width();
  }

  /// All that is under the recording.
  [[nodiscard]] Rect lowerArea(int echoes, world::Steps span) const {
    return Rect{kIconLeft - 2, kRulerTop - 2, kNowX - kIconLeft + Timeline::widthOf(span) + 10,
                kFirstEchoTop - kRulerTop + echoes * kEchoPitch + 1}
        .movedBy(corner_);
  }

  void drawRuler(world::Steps span, float alpha) const {
    for (int second = 0; second * world::kStepsPerSecond <= span; ++second) {
      const Pixel at = corner_ + Pixel{kNowX + second * Timeline::kPixelsPerSecond, kRulerTop};
      // Translators: on a scale of time, in the width of four letters.
      art_.font().draw(canvas_, second == 0 ? tr("now") : tr("{seconds}s", {{"seconds", second}}), at,
                       {.align = Align::Centre, .alpha = alpha, .outlined = false});
      canvas_.fill({at.x, at.y + 8, 1, 3}, faded(palette::kPaper, alpha));
    }
  }

  void drawEcho(world::EchoSlot slot, int row, float alpha) const {
    const world::Echo& echo = world_.echoes[slot];
    const Pixel now = corner_ + Pixel{kNowX, kFirstEchoTop + row * kEchoPitch};
    const Timeline line{level_, world_, echo.path, echo.age, now, kPastWidth, Timeline::widthOf(kLongestLife),
                        alpha};
    const Ramp& ramp = rampOfEcho(echo.path.kind);
    line.drawBar(canvas_, ramp);
    line.drawStrides(canvas_, ramp);
    line.drawMarks(canvas_);
    drawSeconds(line, echo.life - 1);
    const int past = line.xOf(0) - 1;
    canvas_.fill({past, now.y - 1, now.x - past, Timeline::kHeight + 2}, faded(palette::kInk, .72F * alpha));
    line.drawSigns(canvas_, art_);
    art_.sprite("hud_echo")
        .draw(canvas_, 1 + echoLookOf(echo.path.kind), {corner_.x + kIconLeft, now.y - 5}, {.alpha = alpha});
    // The digit that it wears on the map tells which of two it is.
    art_.sprite("echo_digit")
        .draw(canvas_, echo.secondsLeft() - 1, {corner_.x + kIconLeft + 10, now.y + 2},
              {.tint = ramp[4], .alpha = alpha});
    Pixel end{line.xOf(echo.path.lifetime()) + 2, now.y};
    drawBadges(slot, end, alpha);
  }

  void drawPlayhead(world::Steps ahead, int bottom, float alpha) const {
    const Pixel top = corner_ + Pixel{kNowX + Timeline::widthOf(ahead) - 1, kFirstEchoTop - 3};
    const Colour white = faded(palette::kWhite, alpha);
    canvas_.fill({top.x - 1, top.y, 1, bottom - top.y}, faded(palette::kInk, alpha));
    canvas_.fill({top.x, top.y, 1, bottom - top.y}, white);
    canvas_.fill({top.x - 2, top.y, 5, 1}, white);
    canvas_.fill({top.x - 1, top.y + 1, 3, 1}, white);
  }

 private:
  void drawSeconds(const Timeline& line, world::Steps span) const {
    for (int second = 1; second * world::kStepsPerSecond <= span; ++second) {
      canvas_.fill({line.now.x + second * Timeline::kPixelsPerSecond, line.now.y, 1, Timeline::kHeight},
                   faded(palette::kPaper, .3F * line.alpha));
    }
  }

  /// Rightward from `at`, the top of a bar's end, which moves on past them.
  void drawBadges(world::EchoSlot slot, Pixel& at, float alpha) const {
    for (const TimeBadge& badge : timeBadges()) {
      if (!badge.holds(level_, world_, slot)) continue;
      drawTimeSign(canvas_, art_, badge, at + Pixel{4, Timeline::kHeight / 2}, alpha);
      at.x += 8;
    }
  }

  Canvas& canvas_;
  const Art& art_;
  const world::Level& level_;
  const world::World& world_;
  Pixel corner_;
};

/// It eases with the distance, so that a jump past the edge does not make it blink.
float alphaClearOf(Rect area, Pixel feet) {
  const int away = std::max({area.x - feet.x, feet.x - area.right(), feet.y - 12 - area.bottom()});
  return std::clamp(.3F + toFloat(away) / 14, .3F, 1.F);
}

}  // namespace

void drawTimePanel(Canvas& canvas, const Art& art, const world::Level& level, const world::World& world,
                   const TimePanelOptions& options) {
  const PanelPainter painter(canvas, art, level, world, options.corner);
  const auto echoes = static_cast<int>(std::ranges::count_if(world.echoes, &world::Echo::alive));
  const int right = painter.drawRecording(world::kMaxEchoes - echoes);
  if (echoes == 0 && !options.foreseen) return;

  const world::Steps span =
      options.foreseen ? kLongestLife : std::ranges::max(world.echoes, {}, &world::Echo::life).life;
  const Rect area = painter.lowerArea(echoes, span);
  const float alpha = options.player ? alphaClearOf(area, *options.player) : 1;
  // The bars have grounds of their own, and the level shows between them.
  canvas.fill({area.x + kNowX - 15, area.y, area.width - kNowX + 15, kFirstEchoTop - kRulerTop + 1},
              faded(palette::kInk, .94F * alpha));
  // What might be stands back from what will be.
  canvas.fill(Rect{kNowX, kRecordingTop, kRecordingWidth, Timeline::kHeight}.movedBy(options.corner),
              faded(palette::kInk, .35F));
  // Translators: beside the timeline of the recording, in the width of 14 letters.
  const std::string label = tr("if cast now");
  const Rect ground{right + 2, options.corner.y + kRecordingTop - 1, textWidth(label) + 4,
                    Timeline::kHeight + 2};
  canvas.fill(ground, faded(palette::kInk, .94F * alpha));
  art.font().draw(canvas, label, ground.corner() + Pixel{2, 2},
                  {.colour = palette::kAmber[3], .alpha = alpha, .outlined = false});
  painter.drawRuler(span, alpha);
  int row = 0;
  for (const world::EchoSlot slot : world.slotsOldestFirst()) {
    if (world.echoes[slot].alive()) painter.drawEcho(slot, row++, alpha);
  }
  painter.drawPlayhead(options.foreseen.value_or(0), area.bottom() + (echoes == 0 ? 3 : -1), alpha);
}

void drawForesightRim(Canvas& canvas, Rect picture) {
  constexpr int kDepth = 7;
  for (int in = 0; in < kDepth; ++in) {
    const float left = toFloat(kDepth - in) / kDepth;
    canvas.outline(picture.grownBy(-in), faded(palette::kCyan[3], .8F * left * left));
  }
}

}  // namespace echoes::gfx
