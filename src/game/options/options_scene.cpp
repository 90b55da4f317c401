#include <algorithm>

#include "game/options/bindings_page.hpp"
#include "game/options/preview.hpp"
#include "game/options/setting_rows.hpp"
#include "game/scene.hpp"

namespace echoes::game {
namespace {

enum class OptionsSection : std::uint8_t { Game, Assists, Sound, Picture, Keyboard, Pad, Leave };

struct SectionEntry {
  OptionsSection section;
  std::string_view name;
  Message label;
  Message tip;
};

constexpr auto kSectionEntries = std::to_array<SectionEntry>({
    {OptionsSection::Game, "game", msg("Game"), msg("The timer, rumble, and your progress.")},
    {OptionsSection::Assists, "assists", msg("Assists"), msg("Make the game suit your hands.")},
    {OptionsSection::Sound, "sound", msg("Sound"), msg("How loud the music and the effects are.")},
    {OptionsSection::Picture, "picture", msg("Picture"), msg("The window, and what is easy on your eyes.")},
    {OptionsSection::Keyboard, "keyboard", msg("Keyboard"), msg("Choose your own keys.")},
    {OptionsSection::Pad, "gamepad", msg("Gamepad"), msg("Choose your own buttons.")},
    {OptionsSection::Leave, "back", msg("Back"), msg("Every change is kept.")},
});

/// A list of sections, and the open section's page beside it or, on an upright screen, beneath it.
class OptionsScene final : public Scene {
 public:
  explicit OptionsScene(Context& context)
      : context_(context),
        form_(context.host, [this](ui::Layout& layout) { layOut(layout); }),
        preview_(context) {
    focusSection();
  }

  void handle(const Input& input) override {
    const bool wasInPage = focusedSection() == nullptr;
    if (question_) {
      question_->handle(input);
    } else if (wasInPage && bindings_ && bindings_->handle(input)) {
      return;
    } else if (input.clicks(platform::MouseButton::Right) || input.presses(platform::PadButton::Start)) {
      context_.mixer.play(Effect::MenuBack);
      go(Back{});
    } else if (!wasInPage && input.menu == platform::MenuAction::Right) {
      if (enterPage()) context_.mixer.play(Effect::MenuConfirm);
    } else if (form_.handle(input) && !input.pointer() && focusedSection() != nullptr) {
      // Keys open each section that they reach in the list, and come back from a page to its own.
      if (!wasInPage) open(*focusedSection());
      focusSection();
    }
  }

  void step(const platform::StepInput& /*input*/) override {
    form_.step();
    if (bindings_) {
      bindings_->step();
    } else {
      preview_.step(open_->section == OptionsSection::Sound);
    }
    if (question_) question_->step();
  }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override {
    ui::drawDimming(canvas);
    form_.draw(canvas);
    if (question_) question_->draw(canvas);
  }

  [[nodiscard]] const ui::Form* form() const override { return question_ ? &*question_ : &form_; }

 private:
  /// Null while the focus is in the page.
  [[nodiscard]] const SectionEntry* focusedSection() const {
    for (const SectionEntry& entry : kSectionEntries) {
      if (entry.name == form_.focused()) return &entry;
    }
    return nullptr;
  }

  void focusSection() { form_.focus(std::string(open_->name)); }

  void open(const SectionEntry& entry) {
    if (std::exchange(open_, &entry) == &entry) return;
    bindings_.reset();
    if (entry.section == OptionsSection::Keyboard) bindings_.emplace(context_, form_, BoundDevice::Keyboard);
    if (entry.section == OptionsSection::Pad) bindings_.emplace(context_, form_, BoundDevice::Pad);
  }

  /// False if the page has nothing to take the focus.
  bool enterPage() {
    const ui::Layout layout = form_.layout();
    const int list = layout.find(open_->name)->area;
    const auto first = std::ranges::find_if(
        layout.widgets, [&](const ui::Widget& widget) { return widget.takesFocus() && widget.area != list; });
    if (first != layout.widgets.end()) form_.focus(first->name);
    return first != layout.widgets.end();
  }

  void choose(const SectionEntry& entry) {
    if (entry.section == OptionsSection::Leave) {
      go(Back{});
    } else if (&entry == open_) {
      enterPage();
    } else {
      open(entry);
    }
  }

  void askToErase() {
    const auto close = [this] { question_.reset(); };
    question_.emplace(
        context_.host,
        ui::Dialog{
            tr("Erase your progress?"),
            tr("Every clear, ember and record goes. Your options, replays and own levels stay."),
            280,
            {ui::row("keep", tr("Keep it"), close), ui::row("erase", tr("Erase it"), [this] { erase(); })},
            close});
  }

  void erase() {
    question_.reset();
    if (!context_.profile.eraseProgress()) {
      context_.warn(tr("Your progress could not be erased, and is as it was."));
      return;
    }
    context_.toasts.add(tr("Progress erased"));
    // A level that lies paused beneath would bring its progress back.
    go(ToTitle{TitleRow::Continue});
  }

  void layOut(ui::Layout& layout) {
    const bool upright = layout.upright();
    layout.back = [this] { focusedSection() ? go(Back{}) : focusSection(); };
    std::string prompts = bindings_ ? bindings_->prompts() : "";
    if (prompts.empty()) prompts = context_.tr("{confirm} choose     {back} back");
    // The panel leaves room for the longest prompts and tips, so that it keeps still as they change.
    const int bottom = std::min(layout.footer(prompts) - 8, layout.screen.height - (upright ? 36 : 24));
    layout.widgets.back().alpha = question_ ? 0 : 1;
    const int width = std::min(layout.screen.width - (upright ? 8 : 28), 560);
    const int height = upright ? bottom - 12 : std::min(bottom - 12, 270);
    const gfx::Rect panel{(layout.screen.width - width) / 2, 12 + (bottom - 12 - height) / 2, width, height};
    layout.add({.box = panel, .paint = [](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState /*state*/) {
                  canvas.fill(box, gfx::palette::kInk);
                }});
    layout.panel(panel, tr("Options"));

    const int inner = width - 2 * ui::kPanelPadding;
    const int tipHeight = tallestTip(inner);
    const gfx::Rect tip{panel.x + ui::kPanelPadding, panel.bottom() - 9 - tipHeight, inner, tipHeight};
    const int top = panel.y + ui::kPanelTitleHeight + 2;
    const gfx::Rect page = layOutSections(layout, {panel.x + 8, top, width - 16, tip.y - 9 - top});
    layout.scroll(std::string(open_->name), page, [&] { layOutPage(layout, page); });
    layout.add({.kind = ui::Kind::Rule, .box = {tip.x, tip.y - 5, inner, 1}, .alpha = .5F});
    layout.add({.kind = ui::Kind::Tip,
                .name = "tip",
                .box = tip,
                .colour = bindings_ && bindings_->listening() ? ui::kChosenColour : ui::kQuietColour,
                .align = gfx::Align::Centre});
  }

  /// Of the open page, which is laid out once on the side to find it.
  [[nodiscard]] int tallestTip(int width) {
    ui::Layout page;
    layOutPage(page, {.width = width});
    int height = 0;
    for (const ui::Widget& widget : page.widgets)
      height = std::max(height, ui::textHeight(widget.tip, width));
    for (const SectionEntry& entry : kSectionEntries)
      height = std::max(height, ui::textHeight(tr(entry.tip), width));
    return height;
  }

  /// Returns the part of the area that is left for the page.
  gfx::Rect layOutSections(ui::Layout& layout, gfx::Rect area) {
    ui::Widgets rows;
    gfx::Rect list{area.x, area.y, layout.upright() ? area.width : 76, area.height};
    for (const SectionEntry& entry : kSectionEntries) {
      const auto glow = [isOpen = &entry == open_](gfx::Canvas& canvas, gfx::Rect box,
                                                   ui::WidgetState state) {
        if (isOpen && !state.focused) ui::drawGlow(canvas, box, .45F);
      };
      rows.push_back({.kind = ui::Kind::Row,
                      .name = std::string(entry.name),
                      .label = tr(entry.label),
                      .tip = tr(entry.tip),
                      .cue = entry.section == OptionsSection::Leave ? ui::Cue::Back : ui::Cue::Confirm,
                      .press = [this, &entry] { choose(entry); },
                      .paint = glow});
      list.width = std::max(list.width, naturalWidth(rows.back()));
    }
    const auto addRows = [&] {
      ui::Column column(layout, list, layout.upright() ? 0 : std::max(0, 20 - layout.metrics.rowHeight));
      for (ui::Widget& row : rows) column.add(std::move(row));
    };
    list = layout.scroll("sections", list, addRows).window;
    const gfx::Rect divider = layout.upright() ? gfx::Rect{area.x, list.bottom() + 3, area.width, 1}
                                               : gfx::Rect{list.right() + 3, area.y, 1, area.height - 2};
    layout.add({.box = divider, .paint = [](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState /*state*/) {
                  canvas.fill(box, gfx::faded(gfx::palette::kBronze[1], .6F));
                }});
    const gfx::Pixel past = layout.upright() ? gfx::Pixel{0, list.height + 8} : gfx::Pixel{list.width + 8, 0};
    return area.movedBy(past).clippedTo(area);
  }

  void layOutPage(ui::Layout& layout, gfx::Rect page) {
    ui::Column column(layout, page, 0);
    if (bindings_) {
      bindings_->layOut(column);
      return;
    }
    for (ui::Widget& row : settingRows()) column.add(std::move(row));
    int top = column.top() + 5;
    if (open_->section == OptionsSection::Assists) {
      ui::Column note(layout, {page.x + 16, column.top() + 9, page.width - 32, 0});
      note.add(
          {.name = "note",
           .label = tr(
               "Play the way that you enjoy. Every level, ember and ending is yours with any assist, and a "
               "record simply notes which were on. To skip a level, pause it and look under Hints."),
           .colour = ui::kQuietColour});
      top = note.top() + 2;
    }
    const int width = std::min(page.width - 6, 346);
    layout.add({.name = "preview",
                .box = {page.x + (page.width - width) / 2, std::max(top, page.bottom() - 79), width, 78},
                .paint = [this](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState /*state*/) {
                  preview_.draw(canvas, box.grownBy(-1));
                }});
  }

  [[nodiscard]] ui::Widgets settingRows() {
    switch (open_->section) {
      case OptionsSection::Game: return gameSettingRows(context_, [this] { askToErase(); });
      case OptionsSection::Assists: return assistSettingRows(context_);
      case OptionsSection::Sound: return soundSettingRows(context_);
      case OptionsSection::Picture: return pictureSettingRows(context_);
      default: return {};
    }
  }

  Context& context_;
  const SectionEntry* open_ = kSectionEntries.data();
  ui::Form form_;
  /// In place of a list of settings, for the keyboard and the pad.
  std::optional<BindingsPage> bindings_;
  std::optional<ui::Form> question_;
  Preview preview_;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToOptions& /*request*/) {
  return std::make_unique<OptionsScene>(context);
}

}  // namespace echoes::game
