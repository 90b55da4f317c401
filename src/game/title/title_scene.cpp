#include <algorithm>
#include <cmath>

#include "game/campaign_order.hpp"
#include "game/scene.hpp"
#include "gfx/cutscenes/cutscene.hpp"
#include "gfx/hud/hud.hpp"
#include "gfx/paint/fade_timing.hpp"
#include "platform/window/web_page.hpp"

namespace echoes::game {
namespace {

constexpr int kTitleFadeSteps = 10;

struct TitleEntry {
  std::string_view name;
  Message label;
  Message tip;
};

/// In the order of `TitleRow`.
constexpr auto kTitleEntries = std::to_array<TitleEntry>({
    {"continue", msg("Continue"), msg("Every level is cleared. Choose one to return to.")},
    {"levels", msg("Levels"), msg("Every act, your records, and your own levels.")},
    {"replays", msg("Replays"), msg("Watch your best clears, and your first.")},
    {"options", msg("Options"), msg("Controls, sound, picture and assists.")},
    {"editor", msg("Editor"), msg("Draw a level, and see it solved as you draw.")},
    {"share-code", msg("Share code"), msg("Play a level that someone has sent you.")},
    {"credits", msg("Credits"), msg("Who made this, and with what.")},
    {"quit", msg("Quit"), msg("The ruin will remember you.")},
});

const TitleEntry& entryOf(TitleRow row) { return kTitleEntries.at(static_cast<std::size_t>(row)); }

class TitleScene final : public Scene {
 public:
  TitleScene(Context& context, const ToTitle& request)
      : context_(context),
        cutscene_(gfx::Cutscene::title(context.art,
                                       totalsOf(context.campaign, context.profile.progress()).everyEmber())),
        menu_(context.host, [this](ui::Layout& layout) { layOut(layout); }),
        greeting_(!request.row) {
    menu_.focus(std::string(entryOf(request.row.value_or(TitleRow::Continue)).name));
    context.mixer.setMusic(sound::Music::Title);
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
      gfx::drawCaption(canvas, context_.art, context_.tr("press {jump} to begin"), alpha() * breath);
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
    width = std::min(width, layout.screen.width - 16);

    layout.alpha = alpha();
    const int foot = layout.footer(longestTip) - 6;
    layout.widgets.back().kind = ui::Kind::Tip;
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

  [[nodiscard]] ui::Widget widgetOf(TitleRow row) {
    const TitleEntry& entry = entryOf(row);
    ui::Widget widget =
        ui::row(std::string(entry.name), tr(entry.label), [this, row] { go(requestOf(row)); }, tr(entry.tip));
    if (row != TitleRow::Continue) return widget;
    const content::Progress& progress = context_.profile.progress();
    if (const std::optional<std::size_t> next = progress.continueAt(orderOf(context_.campaign))) {
      const content::PackLevel& level = context_.campaign.levels[*next];
      if (*next == 0 && progress.current.empty()) widget.label = tr("Begin");
      widget.tip = tr("Act {act}  ·  {level}",
                      {{"act", numeralOf(level.act + 1)}, {"level", level.file.value().name}});
    }
    return widget;
  }

  [[nodiscard]] Request requestOf(TitleRow row) const {
    switch (row) {
      case TitleRow::Continue: return continueCampaign(context_);
      case TitleRow::Levels: return ToLevelSelect{};
      case TitleRow::Replays: return ToLevelSelect{.purpose = SelectPurpose::Watch};
      case TitleRow::Options: return ToOptions{};
      case TitleRow::Editor:
        if (context_.levels.ownLevels().levels.empty()) return ToEditor{};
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
  int time_ = 0;
  /// Counts up as the words fade in, and down under an overlay.
  int shown_ = 0;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToTitle& request) {
  return std::make_unique<TitleScene>(context, request);
}

}  // namespace echoes::game
