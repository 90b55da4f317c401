#include <algorithm>
#include <cmath>

#include "game/campaign_order.hpp"
#include "game/scene.hpp"
#include "gfx/cutscenes/cutscene.hpp"
#include "gfx/hud/caption.hpp"
#include "gfx/paint/fade_timing.hpp"
#include "platform/page/bridge.hpp"
#include "platform/page/display.hpp"

namespace echoes::game {
namespace {

constexpr int kTitleFadeSteps = 10;
constexpr int kFingerMenuWidth = 300;

struct TitleEntry {
  std::string_view name;
  Message label;
  Message tip;
};

/// In the order of `TitleRow`.
constexpr auto kTitleEntries = std::to_array<TitleEntry>({
    {"continue", msg("Continue"), msg("The lantern is lit. Choose a road on the map.")},
    {"levels", msg("Levels"), msg("The map, your records, and your own levels.")},
    {"replays", msg("Replays"), msg("Watch your best clears, and your first.")},
    {"options", msg("Options"), msg("Controls, sound, picture and assists.")},
    {"editor", msg("Editor"), msg("Draw a level, and see it solved as you draw.")},
    {"share-code", msg("Share code"), msg("Play a level that someone has sent you.")},
    {"credits", msg("Credits"), msg("Who made this, and with what.")},
    {"quit", msg("Quit"), msg("The ruin will remember you.")},
});

const TitleEntry& entryOf(TitleRow row) { return kTitleEntries.at(static_cast<std::size_t>(row)); }

gfx::StorySoFar storySoFar(const Context& context) {
  const auto& lessons = context.progress.now().lessons;
  return {.everyEmber = hasEveryEmber(context),
          .lanternLit = lessons.contains(kLanternLit),
          .keepersHome = lessons.contains(kLastEndingSeen)};
}

/// Four corners of a frame.
void drawFullscreenButton(gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState state) {
  constexpr int kReach = 7;
  constexpr int kArm = 5;
  ui::drawPlaque(canvas, box, state.focused ? ui::kChosenColour : gfx::palette::kBronze[2], state.alpha);
  const gfx::Pixel middle{box.x + box.width / 2, box.y + box.height / 2};
  for (const int across : {-1, 1}) {
    for (const int down : {-1, 1}) {
      const auto bar = [&](int width, int height) {
        const gfx::Rect area{across < 0 ? -kReach : kReach - width, down < 0 ? -kReach : kReach - height,
                             width, height};
        canvas.fill(area.movedBy(middle), gfx::faded(ui::kTextColour, state.alpha));
      };
      bar(kArm, 2);
      bar(2, kArm);
    }
  }
}

/// Where Continue leads. Empty if that is the map.
std::string wordsForContinue(const Context& context) {
  if (std::holds_alternative<ToLastClimb>(continueCampaign(context)))
    return tr("The great lantern is waiting.");
  const std::optional<content::LevelIndex> next = context.roads.continueAt(context.progress.now());
  if (!next) return "";
  return tr("{act}  ·  {level}", {{"act", captionOfAct(context, *next)},
                                  {"level", context.nameOf(context.campaign.levels[*next].file.value())}});
}

bool isAtTheBeginning(const Context& context) {
  const content::Progress& progress = context.progress.now();
  return progress.current.empty() && context.roads.continueAt(progress) == 0;
}

class TitleScene final : public Scene {
 public:
  TitleScene(Context& context, const ToTitle& request)
      : context_(context),
        cutscene_(gfx::Cutscene::title(context.art, storySoFar(context))),
        menu_(context.host, [this](ui::Layout& layout) { layOut(layout); }),
        greeting_(!request.row),
        hasRecoveredWork_(context.recovery.hasWork()) {
    menu_.focus(std::string(entryOf(request.row.value_or(TitleRow::Continue)).name));
    context.mixer.setMusic(sound::Music::Title);
    if (greeting_ && hasRecoveredWork_)
      context.toasts.add(tr("Unsaved work is waiting for you in the Editor."));
  }

  void handle(const Input& input) override {
    if (input.pastes()) {
      go(ToShareCode{context_.machine.clipboard()});
    } else if (!greeting_) {
      menu_.handle(input);
    } else if (input.proceeds() || input.action == Action::Jump ||
               input.presses(platform::PadButton::Start)) {
      context_.mixer.play(Effect::MenuConfirm);
      greeting_ = false;
      shown_ = 0;
    }
  }

  void step(const platform::StepInput& /*input*/) override { pass(1); }
  void idle() override { pass(-2); }
  void resume(const Reply& /*reply*/) override { context_.mixer.setMusic(sound::Music::Title); }
  [[nodiscard]] const ui::Form* form() const override { return greeting_ ? nullptr : &menu_; }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override {
    cutscene_.draw(canvas, time_);
    if (greeting_) {
      const float breath = std::min(1.F, .9F + .35F * std::cos(gfx::toFloat(time_) / 24));
      const gfx::Rect screen = context_.host.screen;
      const std::string words =
          context_.tr(context_.controls.touching() ? msg("tap to begin") : msg("press {jump} to begin"));
      gfx::CaptionLayout caption = gfx::layOutCaption(screen, words);
      if (context_.host.metrics.finger) caption.box.y = screen.bottom() - screen.height / 8 - 4;
      gfx::drawCaption(canvas, context_.art, caption, screen, alpha() * breath);
    } else {
      menu_.draw(canvas);
    }
  }

 private:
  void pass(int fade) {
    ++time_;
    shown_ = std::clamp(shown_ + fade, 0, kTitleFadeSteps);
    menu_.step();
  }

  [[nodiscard]] float alpha() const { return gfx::fadeIn(shown_, 0, kTitleFadeSteps); }

  /// In two columns, so that it fits under the rose window.
  void layOut(ui::Layout& layout) {
    using enum TitleRow;
    std::vector<ui::Widgets> lines{{widgetOf(Continue)},
                                   {widgetOf(Levels), widgetOf(Editor)},
                                   {widgetOf(Replays), widgetOf(ShareCode)},
                                   {widgetOf(Options), widgetOf(Credits)}};
    // A page cannot quit.
    if (!platform::page::kInBrowser) lines.push_back({widgetOf(TitleRow::Quit)});
    int width = 144;
    std::string longestTip;
    for (const ui::Widgets& line : lines) {
      for (const ui::Widget& widget : line) {
        width = std::max(width, naturalWidth(widget) * static_cast<int>(line.size()));
        if (widget.tip.size() > longestTip.size()) longestTip = widget.tip;
      }
    }
    width =
        std::min(layout.metrics.finger ? std::max(width, kFingerMenuWidth) : width, layout.screen.width - 24);

    layout.alpha = alpha();
    const int foot = layout.footer(longestTip) - 6;
    layout.widgets.back().kind = ui::Kind::Tip;
    if (layout.metrics.finger) {
      layOutForFingers(layout, std::move(lines), width, foot);
      offerFullscreen(layout);
      return;
    }
    const int height = static_cast<int>(lines.size()) * layout.metrics.rowHeight;
    const gfx::Rect area{(layout.screen.width - width) / 2,
                         std::min(layout.screen.height / 2 + 43, foot - height), width, height};
    layout.panel(area.grownBy(4));
    layout.widgets.back().alpha = .9F;
    layout.scroll("menu", area, [&] {
      ui::Column column(layout, area, 0);
      for (ui::Widgets& line : lines) column.sideBySide(std::move(line));
    });
  }

  /// A browser's bars take much of a phone's screen, and a phone has no F11.
  void offerFullscreen(ui::Layout& layout) const {
    bool& fullscreen = context_.settings.values().fullscreen;
    if (fullscreen || !platform::page::canFullscreen()) return;
    const int side = layout.metrics.buttonHeight;
    layout.add({.name = "fullscreen",
                .box = {layout.screen.width - 4 - side, 4, side, side},
                .tip = tr("Fullscreen"),
                .press = [&fullscreen] { fullscreen = true; },
                .paint = drawFullscreenButton});
  }

  /// Low down, where thumbs are.
  static void layOutForFingers(ui::Layout& layout, std::vector<ui::Widgets> lines, int width, int foot) {
    ui::Widgets rows;
    for (ui::Widgets& line : lines) {
      for (ui::Widget& row : line) rows.push_back(ui::framed(std::move(row)));
    }
    gfx::Rect area{(layout.screen.width - width) / 2, 0, width, 0};
    const int columns = std::min(layout.upright() ? 2 : 3, ui::Column(layout, area, 0).mostColumns(rows));
    area.height = (static_cast<int>(rows.size()) + columns - 1) / columns * layout.metrics.rowHeight;
    area.y = foot - 2 - area.height;
    layout.panel(area.grownBy(5));
    layout.scroll("menu", area, [&] { ui::Column(layout, area, 0).grid(std::move(rows), columns); });
  }

  [[nodiscard]] ui::Widget widgetOf(TitleRow row) {
    const TitleEntry& entry = entryOf(row);
    ui::Widget widget =
        ui::row(std::string(entry.name), tr(entry.label), [this, row] { go(requestOf(row)); }, tr(entry.tip));
    if (row == TitleRow::Editor && hasRecoveredWork_) {
      widget.label += " •";
      widget.tip = tr("Work that you did not save is waiting here.");
    }
    if (row != TitleRow::Continue) return widget;
    if (std::string onward = wordsForContinue(context_); !onward.empty()) widget.tip = std::move(onward);
    if (isAtTheBeginning(context_)) widget.label = tr("Begin");
    return widget;
  }

  [[nodiscard]] Request requestOf(TitleRow row) const {
    switch (row) {
      case TitleRow::Continue: return continueCampaign(context_);
      case TitleRow::Levels: return ToMap{};
      case TitleRow::Replays: return ToLevelSelect{.purpose = SelectPurpose::Watch};
      case TitleRow::Options: return ToOptions{};
      case TitleRow::Editor:
        if (hasRecoveredWork_) return ToLevelSelect{ToLevelSelect::kRecoveredWork, SelectPurpose::Edit};
        if (const content::Pack own = context_.levels.ownLevels(); own.levels.empty() && own.acts.size() < 2)
          return ToEditor{};
        return ToLevelSelect{.purpose = SelectPurpose::Edit};
      case TitleRow::ShareCode: return ToShareCode{};
      case TitleRow::Credits: return ToCredits{};
      case TitleRow::Quit: break;
    }
    return Quit{};
  }

  Context& context_;
  gfx::Cutscene cutscene_;
  ui::Form menu_;
  /// It asks for a press before it shows its menu.
  bool greeting_;
  bool hasRecoveredWork_;
  int time_ = 0;
  /// Counts up as the words fade in, and down under an overlay.
  int shown_ = 0;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToTitle& request) {
  return std::make_unique<TitleScene>(context, request);
}

}  // namespace echoes::game
