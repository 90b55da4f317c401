#include <algorithm>

#include "game/options/bindings_page.hpp"
#include "game/options/options_frame.hpp"
#include "game/options/preview.hpp"
#include "game/options/setting_rows.hpp"
#include "game/options/touch_preview.hpp"
#include "game/scene.hpp"

namespace echoes::game {
namespace {

enum class OptionsSection : std::uint8_t { Game, Assists, Sound, Picture, Touch, Keyboard, Pad, Leave };

struct SectionEntry {
  OptionsSection section;
  std::string_view name;
  Message label;
  Message tip;
};

constexpr auto kSectionEntries = std::to_array<SectionEntry>({
    {OptionsSection::Game, "game", msg("Game"), msg("Your files, your progress, and the timer.")},
    {OptionsSection::Assists, "assists", msg("Assists"), msg("Make the game suit your hands.")},
    {OptionsSection::Sound, "sound", msg("Sound"), msg("How loud the music and the effects are.")},
    {OptionsSection::Picture, "picture", msg("Picture"), msg("The window, and what is easy on your eyes.")},
    {OptionsSection::Touch, "touch", msg("Touch"), msg("Fit the controls to your thumbs.")},
    {OptionsSection::Keyboard, "keyboard", msg("Keyboard"), msg("Choose your own keys.")},
    {OptionsSection::Pad, "gamepad", msg("Gamepad"), msg("Choose your own buttons.")},
    {OptionsSection::Leave, "back", msg("Back"), msg("Every change is kept.")},
});

/// A list of sections, and the open section's page.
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
    } else if (!wasInPage && input.menu == platform::MenuAction::Right && !context_.host.metrics.finger) {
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
    question_.emplace(context_.host,
                      ui::Dialog{tr("Erase your progress?"),
                                 tr("Every clear, ember, record and replay goes, until you bring them back "
                                    "from this page. Your options and own levels stay."),
                                 280,
                                 {ui::row("keep", tr("Keep it"), close),
                                  ui::row("erase", tr("Erase it"), [this] { erase(); })},
                                 close});
  }

  void erase() {
    question_.reset();
    context_.progress.erase();
    context_.toasts.add(tr("Progress erased. Options can bring it back."));
    // A level that lies paused beneath is part of the old journey.
    go(ToTitle{TitleRow::Continue});
  }

  void restore() {
    context_.progress.restore();
    context_.toasts.add(tr("Your progress is back"));
    go(ToTitle{TitleRow::Continue});
  }

  [[nodiscard]] Message tipOf(const SectionEntry& entry) const {
    if (entry.section != OptionsSection::Leave || context_.settings.saved()) return entry.tip;
    return context_.settings.failing() ? msg("Your changes are not saved yet. The game keeps trying.")
                                       : msg("Saving…");
  }

  void layOut(ui::Layout& layout) {
    layout.back = [this] { focusedSection() ? go(Back{}) : focusSection(); };
    std::string prompts = bindings_ ? bindings_->prompts() : "";
    if (prompts.empty()) prompts = context_.tr("{confirm} choose     {back} back");
    const gfx::Rect page = layOutOptionsFrame(
        layout, {.sections = sectionRows(),
                 .foot = layout.prompts(prompts, question_ ? 0 : 1),
                 .tipHeight = [this](int width) { return tallestTip(width); },
                 .tipColour = bindings_ && bindings_->listening() ? ui::kChosenColour : ui::kQuietColour});
    layout.scroll(std::string(open_->name), page, [&] { layOutPage(layout, page); });
  }

  /// Of the open page, which is laid out once on the side to find it.
  [[nodiscard]] int tallestTip(int width) {
    ui::Layout page;
    layOutPage(page, {.width = width});
    int height = 0;
    for (const ui::Widget& widget : page.widgets)
      height = std::max(height, ui::textHeight(widget.tip, width));
    for (const SectionEntry& entry : kSectionEntries)
      height = std::max(height, ui::textHeight(tr(tipOf(entry)), width));
    return height;
  }

  [[nodiscard]] ui::Widgets sectionRows() {
    ui::Widgets rows;
    for (const SectionEntry& entry : kSectionEntries) {
      if (entry.section == OptionsSection::Touch && !context_.host.metrics.finger && &entry != open_)
        continue;
      rows.push_back({.kind = ui::Kind::Row,
                      .name = std::string(entry.name),
                      .label = tr(entry.label),
                      .chosen = &entry == open_,
                      .tip = tr(tipOf(entry)),
                      .cue = entry.section == OptionsSection::Leave ? ui::Cue::Back : ui::Cue::Confirm,
                      .press = [this, &entry] { choose(entry); }});
    }
    return rows;
  }

  void layOutPage(ui::Layout& layout, gfx::Rect page) {
    ui::Column column(layout, page, 0);
    if (bindings_) {
      bindings_->layOut(column);
      return;
    }
    for (ui::Widget& row : settingRows()) {
      auto* slider = std::get_if<ui::Slider>(&row.control);
      if (slider != nullptr && layout.metrics.finger) slider->length = page.width * 2 / 5;
      column.add(layout.metrics.finger ? ui::framed(std::move(row)) : std::move(row));
    }
    int top = column.top() + 5;
    if (open_->section == OptionsSection::Touch) {
      layout.add({.name = "preview",
                  .box = {page.x, top, page.width, std::max(50, page.bottom() - top)},
                  .paint = [this](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState /*state*/) {
                    drawTouchPreview(canvas, context_, box.grownBy(-3));
                  }});
      return;
    }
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
      case OptionsSection::Game:
        return gameSettingRows(context_,
                               {goingTo(ToFiles{}), [this] { askToErase(); }, [this] { restore(); }});
      case OptionsSection::Assists: return assistSettingRows(context_);
      case OptionsSection::Sound: return soundSettingRows(context_);
      case OptionsSection::Picture: return pictureSettingRows(context_);
      case OptionsSection::Touch: return touchSettingRows(context_);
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
