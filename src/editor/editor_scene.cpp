#include "editor/editor_scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "editor/command_runner.hpp"
#include "gfx/paint/sprite_text.hpp"

namespace echoes::editor {
namespace {

using gfx::Rect;

constexpr gfx::Colour kBarColour = gfx::rgb(0x151426);

void paintDivider(gfx::Canvas& canvas, Rect box, ui::WidgetState /*state*/) {
  canvas.fill({box.x + box.width / 2, box.y + 4, 1, box.height - 8}, gfx::palette::kIron[1]);
}

/// Owns the editor's parts, lays them out, and decides which of them an input is for.
class EditorScene final : public game::Scene {
 public:
  EditorScene(game::Context& context, DocumentFile file, AnalysisBudget budget)
      : context_(context),
        timePerFrame_(budget.timePerFrame),
        file_(context, std::move(file), dialog_, [this](game::Request next) { go(std::move(next)); }),
        analysis_(file_.document(), budget.mode, budget.effort) {
    for (const CommandInfo& info : allCommands()) {
      if (!info.icon.empty())
        icons_.emplace(info.command, gfx::spriteFromText(info.icon, gfx::palette::kIron));
    }
    context.machine.showPointer(true);
    showingErrors([&] { file_.begin(); });
  }

  void handle(const ui::Input& input) override {
    showingErrors([&] { route(input); });
  }

  void step(const platform::StepInput& /*input*/) override {
    ++time_;
    form_.step();
    map_.step();
    if (dialog_.form()) dialog_.form()->step();
    if (!map_.dragging())
      showingErrors([&] { file_.step(dialog_.form() == nullptr && !panel_.details().typedField()); });
  }

  /// Brings all that follows the document up to date: the analysis, the view, the title and the music.
  void prepareFrame() override {
    analysis_.lend(timePerFrame_);
    // A tuned solution must not change the document under a question about it.
    const int before = file_.document().revision();
    if (!dialog_.form()) showingErrors([&] { analysis_.update(); });
    if (file_.document().revision() != before)
      context_.toasts.add(tr("The solution is tuned, and ready to save"));
    renderer_.update(file_.theme());
    map_.camera().frame(form_.layout().find("map")->box, Area::of(map_.tools().grid()));
    // It is on before a field is clicked, or a quick hand would lose its first letters.
    context_.machine.setTextInput(panel_.page() == Page::Details);
    context_.machine.setTitle(
        fmt::format("{}{} - {}", file_.unsaved() ? "*" : "", file_.name(), panel_.headline()));
    context_.mixer.setMusic(sound::musicOf(file_.theme()));
  }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override {
    const Rect pane = map_.camera().pane();
    canvas.clear(kBarColour);
    canvas.fill({0, pane.y - 1, canvas.bounds().width, 1}, gfx::palette::kBronze[1]);
    canvas.fill({0, pane.bottom(), pane.width, 1}, gfx::palette::kBronze[1]);
    canvas.fill({pane.right(), pane.y, 1, canvas.bounds().height}, gfx::palette::kBronze[1]);
    canvas.clipped(pane, [&] { renderer_.draw(canvas, time_, panel_.report(), panel_.chosenFinding()); });
    form_.draw(canvas);
    dialog_.form() ? dialog_.form()->draw(canvas) : renderer_.drawTip(canvas);
  }

  [[nodiscard]] const ui::Form* form() const override { return dialog_.form() ? dialog_.form() : &form_; }

  void resume(const game::Reply& reply) override {
    context_.machine.showPointer(true);
    map_.letGo();
    if (const auto* end = std::get_if<game::TryOutEnd>(&reply)) commands_.comeBack(*end);
  }

  bool agreesToClose() override {
    showingErrors([&] {
      map_.letGo();
      panel_.details().finishTyping();
    });
    bool agrees = !file_.unsaved();
    showingErrors([&] { agrees = file_.agreesToClose(); });
    return agrees;
  }

  /// As many pixels as the window has, or a whole share of them in a large one.
  [[nodiscard]] platform::Size canvasSize() const override {
    constexpr platform::Size kLeast{640, 360};
    constexpr platform::Size kRoomy{720, 405};
    const platform::Size window = context_.machine.pixelSize();
    const auto times = [&](platform::Size size) {
      return std::min(window.width / size.width, window.height / size.height);
    };
    const int scale = std::max({1, std::min(times(kLeast), 2), times(kRoomy)});
    return {std::max(kLeast.width, window.width / scale), std::max(kLeast.height, window.height / scale)};
  }

 private:
  void showingErrors(const std::function<void()>& action) {
    try {
      action();
    } catch (const EditError& error) {
      context_.warn(sentenceOf(error.what()));
    } catch (const storage::FileError& error) {
      context_.warn(sentenceOf(error.what()));
    }
  }

  void route(const ui::Input& input) {
    if (dialog_.form()) {
      map_.letGo();
      map_.forgetPointer();
      dialog_.handle(input);
    } else if (const auto* drop = input.as<platform::FileDropEvent>()) {
      panel_.details().finishTyping();
      // One that cannot be opened is refused here, before this level is left.
      DocumentFile::check(context_.levels, drop->path);
      file_.leaveFor(game::ToEditor{drop->path});
    } else if (input.pointer() || input.as<platform::WheelEvent>() != nullptr || input.interrupts()) {
      routePointer(input);
    } else {
      if (!buttonsHaveKeys_ && input.as<platform::KeyEvent>() != nullptr) form_.focus("");
      const bool used =
          panel_.details().handle(input) || (buttonsHaveKeys_ ? navigate(input) : map_.handle(input));
      if (!used) commands_.handle(input);
      if (const std::optional<std::string> field = panel_.details().typedField()) form_.focus(*field);
    }
  }

  void routePointer(const ui::Input& input) {
    buttonsHaveKeys_ = false;
    if (!map_.dragging()) form_.handle(input);
    const auto* click = input.as<platform::PointerButtonEvent>();
    const std::optional<std::string> field = panel_.details().typedField();
    // A click that only leaves a field must not paint.
    if (click && click->down && field) {
      if (!form_.pressed() || form_.focused() != field) panel_.details().finishTyping();
    } else {
      map_.handle(input);
    }
  }

  /// The keys that are bound for play are shortcuts here, and do not move the focus.
  bool navigate(const ui::Input& input) {
    const auto* key = input.as<platform::KeyEvent>();
    if (!input.menu || (key != nullptr && key->key != platform::Scancode::Escape && commandOf(*key)))
      return false;
    if (input.retreats()) {
      toggleFocus();
    } else {
      form_.handle(input);
    }
    return true;
  }

  void toggleFocus() {
    buttonsHaveKeys_ = !buttonsHaveKeys_;
    form_.focus(buttonsHaveKeys_ ? std::string(toolInHand().name.english()) : "");
  }

  [[nodiscard]] const CommandInfo& toolInHand() const {
    return infoOf(static_cast<EditorCommand>(map_.tools().tool()));
  }

  void layOut(ui::Layout& layout) {
    const int width = layout.screen.width - std::clamp(layout.screen.width / 4, 180, 260);
    const int top = layOutCommands(layout);
    const int height = layout.screen.height - top - layOutStatus(layout);
    const int palette = layOutPalette(layout, {0, top, width, height});
    layout.add({.name = "map", .box = {0, top, width, height - palette}});
    panel_.layOut(layout, {width, top, layout.screen.width - width, height});
  }

  /// Along the top of the screen, on as many lines as it needs. Returns its height.
  int layOutCommands(ui::Layout& layout) {
    using enum EditorCommand;
    const std::vector<std::vector<EditorCommand>> groups{{Leave, Open, Save, Share},
                                                         {Undo, Redo},
                                                         {Brush, Eraser, Rectangle, Fill, Pick, Select, Hand},
                                                         {Cut, Copy, Paste, FlipAcross, FlipOver},
                                                         {Grid, Jumps, CastReach, Links, Route},
                                                         {ZoomOut, ZoomIn, Fit}};
    const Rect size{0, 0, layout.target(std::clamp(layout.screen.width / 35, 18, 24) - 1), 21};
    const auto icon = [&](EditorCommand command) {
      ui::Widget button = commands_.buttonFor(command);
      button.kind = ui::Kind::Tool;
      button.box = size;
      button.picture = &icons_.at(command);
      return button;
    };
    ui::Widgets buttons;
    for (const std::vector<EditorCommand>& group : groups) {
      std::ranges::transform(group, std::back_inserter(buttons), icon);
      buttons.push_back({.box = {.width = 5}, .paint = paintDivider});
    }
    ui::Widget play = commands_.buttonFor(Play);
    play.label = "▶ " + play.label;
    play.colour = ui::kChosenColour;
    const int rightWidth = ui::naturalWidth(play) + 14 + 2 * size.width;
    const Rect right{layout.screen.width - rightWidth - 3, 2, rightWidth, 0};
    ui::Column left(layout, {3, 2, right.x - 6, 0}, 1);
    left.flow(std::move(buttons));
    ui::Column(layout, right, 2).sideBySide({play, icon(PlayFromPointer), icon(Help)});
    return left.top() + 2;
  }

  /// Along the bottom of `area`. Returns its height.
  int layOutPalette(ui::Layout& layout, Rect area) {
    constexpr int kMargin = 4;
    constexpr int kTiles = static_cast<int>(kPaletteTiles.size());
    const int side = layout.target(22);
    const int room = std::max(side, area.width - 2 * kMargin);
    const int rows = (kTiles - 1) / (room / side) + 1;
    const int across = (kTiles - 1) / rows + 1;
    const int pitch = std::min(side + 6, room / across);
    const gfx::Pixel first{area.x + (area.width - across * pitch) / 2, area.bottom() - kMargin - rows * side};
    for (int index = 0; index < kTiles; ++index) {
      const world::TileInfo& info = kPaletteTiles[index];
      layout.add({.kind = ui::Kind::Button,
                  .name = "tile." + std::string(info.name.english()),
                  .box = {first.x + index % across * pitch, first.y + index / across * side,
                          layout.target(pitch - 2), side},
                  .colour = gfx::palette::kWhite,
                  .picture = &renderer_.pictureOf(info.tile),
                  .chosen = map_.tools().tile() == info.tile,
                  // Translators: a tile's name, and its character in a map's text.
                  .tip = fmt::format("{}  {}\n{}",
                                     tr("{tile} ({glyph})", {{"tile", tr(info.name)}, {"glyph", info.glyph}}),
                                     keysOf(info.tile), tr(info.rule)),
                  .press = [this, tile = info.tile] { map_.tools().take(tile); }});
    }
    return rows * side + 2 * kMargin;
  }

  /// Along the foot of the screen. Returns its height.
  int layOutStatus(ui::Layout& layout) {
    const int height = gfx::lineHeight() + 3;
    const Rect line{0, layout.screen.height - height, layout.screen.width, height};
    layout.add({.box = line,
                .paint = [](gfx::Canvas& canvas, Rect box, auto) { canvas.fill(box, ui::kWellColour); }});
    // A dialog writes its keys here.
    if (dialog_.form()) return height;
    const std::string facts = gfx::ellipsised(statusFacts(), line.width * 2 / 3);
    const int width = gfx::textWidth(facts);
    ui::Column(layout, {6, line.y + 2, line.width - 12, 0}, 12)
        .sideBySide({{.name = "advice",
                      .label = gfx::ellipsised(advice(), line.width - width - 24),
                      .colour = ui::kQuietColour},
                     {.name = "facts", .label = facts, .box = {.width = width}, .colour = ui::kQuietColour}});
    return height;
  }

  [[nodiscard]] std::string advice() {
    const std::string focusKey = keysOf(EditorCommand::FocusButtons, context_.controls.padInUse());
    if (panel_.details().typedField())
      return tr("Enter keeps the text, Tab moves on, and Esc leaves it as it was.");
    if (buttonsHaveKeys_) return context_.tr("{confirm} presses a button. {back} goes back to the map.");
    if (map_.asksForCell()) return tr("Click where you want to play from.");
    if (map_.hasCursor())
      return context_.tr("{confirm} is a click. {key} goes to the buttons.", {{"key", focusKey}});
    return tr("{tool}: {use}", {{"tool", tr(toolInHand().name)}, {"use", tr(toolInHand().about.value())}});
  }

  [[nodiscard]] std::string statusFacts() const {
    const world::TileGrid& grid = map_.tools().grid();
    std::string facts;
    if (const std::optional<world::Cell> cell = map_.pointedAt()) {
      const std::string tile = tr(infoOf(grid.at(*cell)).name);
      facts = tr("{tile} at {column},{row}", {{"tile", tile}, {"column", cell->column}, {"row", cell->row}}) +
              "   ";
    }
    const std::string name = gfx::ellipsised(file_.name(), 120);
    return fmt::format(
        "{}{} × {}   {}   {}", facts, grid.columns(), grid.rows(),
        tr("{percent}%", {{"percent", gfx::roundToInt(map_.camera().tile() * 100 / gfx::kTile)}}),
        file_.unsaved() ? tr("{file} (unsaved)", {{"file", name}}) : name);
  }

  game::Context& context_;
  std::chrono::microseconds timePerFrame_;
  DialogSlot dialog_{context_.host};
  UnsavedWorkGuard file_;
  BackgroundAnalysis analysis_;
  MapController map_{file_.document(), context_.mixer};
  MapRenderer renderer_{context_.art, file_.document(), map_, analysis_, file_.theme()};
  SidePanel panel_{file_, analysis_, map_.camera(), context_.machine,
                   [this](EditorCommand command) { return commands_.buttonFor(command); }};
  CommandRunner commands_{context_,  file_,  analysis_, map_,
                          renderer_, panel_, dialog_,   [this] { toggleFocus(); }};
  std::map<EditorCommand, gfx::Texture> icons_;
  ui::Form form_{context_.host, [this](ui::Layout& layout) { layOut(layout); }, ui::FormStyle::Tools};
  /// The arrows and a pad move the focus among the buttons, and not the map's cursor.
  bool buttonsHaveKeys_ = false;
  /// In steps.
  int time_ = 0;
};

/// Stands in for an editor that could not open its file, and goes straight to the list of levels.
class OpenFailedScene final : public game::Scene {
 public:
  OpenFailedScene() { go(game::ToLevelSelect{.purpose = game::SelectPurpose::Edit}); }
  void handle(const ui::Input& /*input*/) override {}
  void step(const platform::StepInput& /*input*/) override {}
  void draw(gfx::Canvas& canvas, float /*fraction*/) const override { canvas.clear(ui::kWellColour); }
};

}  // namespace

std::unique_ptr<game::Scene> makeEditorScene(game::Context& context, const game::ToEditor& request) {
  return makeEditorScene(context, request, {});
}

std::unique_ptr<game::Scene> makeEditorScene(game::Context& context, const game::ToEditor& request,
                                             AnalysisBudget budget) {
  try {
    DocumentFile file(context.levels, context.recovery, request.file);
    return std::make_unique<EditorScene>(context, std::move(file), budget);
  } catch (const std::runtime_error& error) {
    context.warn(tr("This needs a text editor first.\n{reason}", {{"reason", error.what()}}));
    return std::make_unique<OpenFailedScene>();
  }
}

}  // namespace echoes::editor
