#include "editor/editor_scene.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "editor/command_runner.hpp"
#include "editor/map/map_fingers.hpp"
#include "editor/pack/pack_scene.hpp"
#include "editor/screen_size.hpp"
#include "editor/status_bar.hpp"
#include "editor/toolbars.hpp"
#include "platform/page/keyboard.hpp"

namespace echoes::editor {
namespace {

using gfx::Rect;

constexpr int kStepsBetweenSafeguards = 30;

Message wordsOf(ScriptKeeper::News news) {
  constexpr std::array kWords{msg("The solution is tuned, and ready to save"),
                              msg("The solution is kept, but its timing is too tight"),
                              msg("No such win was found. If you can play one, keep that.")};
  return kWords.at(static_cast<std::size_t>(news));
}

/// Owns the editor's parts, lays them out, and decides which of them an input is for.
class EditorScene final : public game::Scene {
 public:
  EditorScene(game::Context& context, DocumentFile file, const storage::Path& recoveryFile,
              AnalysisBudget budget)
      : context_(context),
        timePerFrame_(budget.timePerFrame),
        file_(
            context, std::move(file), dialog_, [this](game::Request next) { go(std::move(next)); },
            [this] { return workInHand(); }),
        analysis_(file_.document(), budget.mode, budget.effort) {
    context.machine.showPointer(true);
    platform::page::claimShortcuts(shortcutsToClaim());
    showingErrors([&] { file_.begin(recoveryFile); });
  }
  /// The program may be told to end at any moment, with no time to ask.
  ~EditorScene() override {
    file_.safeguard();
    platform::page::claimShortcuts({});
  }

  void handle(const ui::Input& input) override {
    showingErrors([&] {
      route(input);
      commands_.writeSign();
    });
  }

  void step(const platform::StepInput& /*input*/) override {
    ++time_;
    form_.step();
    noRoom_.step();
    if (cramped()) finishWorkInHand();
    map_.step();
    if (dialog_.form()) dialog_.form()->step();
    if (time_ % kStepsBetweenSafeguards == 0) file_.safeguard();
    showingErrors([&] { file_.step(!map_.dragging() && !panel_.details().typedField()); });
  }

  /// Brings all that follows the document up to date: the analysis, the view and the music.
  void prepareFrame() override {
    analysis_.lend(timePerFrame_);
    // A tuned solution must not change the document under a question about it.
    showingErrors([&] { analysis_.update(dialog_.form() == nullptr); });
    if (const std::optional<ScriptKeeper::News> news = analysis_.scripts().takeNews())
      context_.toasts.add(tr(wordsOf(*news)));
    renderer_.update(file_.theme());
    if (!cramped()) map_.frame(form_.layout().find("map")->box, context_.host.metrics);
    context_.machine.showTypedField(form()->layout().typedField());
    context_.mixer.setMusic(sound::musicOf(file_.theme()));
  }

  [[nodiscard]] std::string title() const override {
    return fmt::format("{}{} - {}", file_.unsaved() ? "*" : "", file_.name(), panel_.headline());
  }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override {
    canvas.clear(kEditorColour);
    if (cramped()) {
      form()->draw(canvas);
      return;
    }
    canvas.clipped(map_.camera().pane(), [&] {
      renderer_.draw(canvas, time_,
                     {panel_.report(), panel_.chosenFinding(), playtests_.footprints(), panel_.frame()});
    });
    form_.draw(canvas);
    dialog_.form() ? dialog_.form()->draw(canvas) : renderer_.drawTip(canvas);
  }

  [[nodiscard]] const ui::Form* form() const override {
    if (dialog_.form()) return dialog_.form();
    return cramped() ? &noRoom_ : &form_;
  }

  void resume(const game::Reply& reply) override {
    context_.machine.showPointer(true);
    map_.letGo();
    fingers_.forget();
    if (const auto* end = std::get_if<game::TryOutEnd>(&reply)) commands_.comeBack(*end);
  }

  bool takeFile(const storage::NamedFile& file, const storage::Path& path) override {
    const content::FileKind kind =
        content::kindOfFile(std::string_view(file.bytes).substr(0, content::kMaxReplayBytes));
    if (kind != content::FileKind::Replay && path.empty()) return false;
    if (dialog_.form()) return true;
    finishWorkInHand();
    showingErrors([&] { kind == content::FileKind::Replay ? tryReplay(file) : open(path); });
    return true;
  }

  void safeguard() override { file_.safeguard(); }

  bool agreesToClose() override {
    finishWorkInHand();
    return file_.agreesToClose();
  }

  [[nodiscard]] platform::Size canvasSize() const override {
    return cramped() ? platform::Size{} : canvasSizeOn(context_.machine.screen());
  }

 private:
  /// An on-screen keyboard may take the window's room, and must not take away the field that it is for.
  [[nodiscard]] bool cramped() const {
    const platform::Screen screen = context_.machine.screen();
    return !hasRoom(screen, screen.handheld || context_.host.metrics.finger) &&
           !panel_.details().typedField();
  }

  void showingErrors(const std::function<void()>& action) {
    try {
      action();
    } catch (const EditError& error) {
      context_.warn(sentenceOf(error.what()));
    } catch (const storage::FileError& error) {
      context_.warn(sentenceOf(error.what()));
    }
  }

  void tryReplay(const storage::NamedFile& file) {
    const content::Parsed<content::Replay> replay = content::parseReplay(file.bytes);
    if (!replay.value) throw EditError(describe(*firstError(replay.problems), file.name));
    playtests_.tryReplay(*replay.value);
    panel_.turnTo(Page::Solver);
  }

  /// One that cannot be opened is refused here, before this level is left.
  void open(const storage::Path& path) {
    DocumentFile::check(context_.levels, path);
    file_.leaveFor(game::ToEditor{path});
  }

  void finishWorkInHand() {
    fingers_.forget();
    showingErrors([&] {
      map_.letGo();
      panel_.details().finishTyping();
    });
  }

  [[nodiscard]] std::string workInHand() {
    const std::optional<MapEdit> stroke = map_.tools().editInHand();
    if (!stroke && !panel_.details().typedField()) return file_.document().text();
    Document finished = file_.document().scratchCopy();
    try {
      if (stroke) finished.setMap(*stroke);
      panel_.details().putTypedText(finished);
    } catch (const EditError&) {  // NOLINT(bugprone-empty-catch): the maker is told on finishing the edit
    }
    return finished.text();
  }

  void route(const ui::Input& input) {
    const auto* key = input.as<platform::KeyEvent>();
    if (key != nullptr && key->down && commandOf(*key) == EditorCommand::Save) map_.letGo();
    if (dialog_.form()) {
      // A save may end in a question at any moment, and the answer is about all that has been done.
      finishWorkInHand();
      map_.forgetPointer();
      dialog_.handle(input);
    } else if (cramped()) {
      noRoom_.handle(input);
    } else if (const auto* finger = input.as<platform::FingerEvent>()) {
      if (!form_.pressed() && !panel_.details().typedField()) fingers_.handle(*finger);
    } else if (input.pointer() || input.as<platform::WheelEvent>() != nullptr || input.interrupts()) {
      routePointer(input);
    } else {
      if (!buttonsHaveKeys_ && key != nullptr) form_.focus("");
      const bool used =
          panel_.details().handle(input) || (buttonsHaveKeys_ ? navigate(input) : map_.handle(input));
      if (!used) commands_.handle(input);
      if (const std::optional<std::string> field = panel_.details().typedField()) form_.focus(*field);
    }
  }

  void routePointer(const ui::Input& input) {
    buttonsHaveKeys_ = false;
    if (input.interrupts()) fingers_.forget();
    if (!map_.dragging() && !fingers_.busy()) form_.handle(input);
    const auto* click = input.as<platform::PointerButtonEvent>();
    const std::optional<std::string> field = panel_.details().typedField();
    // A click that only leaves a field must not paint.
    if (click && click->down && field) {
      if (!form_.pressed() || form_.focused() != field) panel_.details().finishTyping();
    } else if (!isFingerAsPointer(input)) {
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
    const Rect screen = layout.screen;
    // A dialog writes its keys in the status bar's place.
    const std::string facts = dialog_.form() ? "" : factsAbout(map_, file_);
    const int top = toolbars_.layOutCommands(layout);
    Rect work{0, top, screen.width, screen.height - top - layOutStatusBar(layout, advice(), facts)};
    Rect panel = work;
    if (layout.upright()) {
      panel.height = std::clamp(work.height * 3 / 10, 100, 200);
      work.height -= panel.height;
      panel.y = work.bottom();
    } else {
      panel.width = std::clamp(screen.width / 4, std::min(180, screen.width * 5 / 16), 260);
      work.width -= panel.width;
      panel.x = work.right();
    }
    const Rect border{panel.x, panel.y, layout.upright() ? panel.width : 1,
                      layout.upright() ? 1 : panel.height};
    const Rect pane{0, top, work.width, work.height - toolbars_.layOutPalette(layout, work)};
    layout.add({.name = "map", .box = pane});
    for (const Rect line :
         {Rect{0, top - 1, screen.width, 1}, Rect{0, pane.bottom(), pane.width, 1}, border}) {
      layout.add({.kind = ui::Kind::Meter, .box = line, .colour = gfx::palette::kBronze[1]});
    }
    panel_.layOut(layout, panel);
  }

  [[nodiscard]] std::string advice() {
    const std::string focusKey = keysOf(EditorCommand::FocusButtons, context_.controls.padInUse());
    const ui::Metrics& metrics = context_.host.metrics;
    if (panel_.details().typedField())
      return metrics.finger ? tr("Tap elsewhere to keep the text.")
                            : tr("Enter keeps the text, Tab moves on, and Esc leaves it as it was.");
    if (buttonsHaveKeys_) return context_.tr("{confirm} presses a button. {back} goes back to the map.");
    if (map_.asksForCell())
      return metrics.finger ? tr("Tap where you want to play from.")
                            : tr("Click where you want to play from.");
    if (map_.hasCursor())
      return context_.tr("{confirm} is a click. {key} goes to the buttons.", {{"key", focusKey}});
    return tr("{tool}: {use}",
              {{"tool", tr(toolInHand().name)}, {"use", tr(aboutOf(toolInHand().command, metrics).value())}});
  }

  game::Context& context_;
  std::chrono::microseconds timePerFrame_;
  DialogSlot dialog_{context_.host, context_.machine};
  UnsavedWorkGuard file_;
  BackgroundAnalysis analysis_;
  MapController map_{file_.document(), context_.mixer};
  MapFingers fingers_{map_};
  MapRenderer renderer_{context_.art, file_.document(), map_, analysis_, file_.theme()};
  Playtests playtests_{context_, file_, map_};
  SidePanel panel_{{file_, analysis_, playtests_, map_.camera(),
                    [this](EditorCommand command) { return commands_.buttonFor(command); }},
                   context_.machine};
  CommandRunner commands_{
      context_, file_, analysis_, map_, renderer_, panel_, playtests_, dialog_, [this] { toggleFocus(); }};
  Toolbars toolbars_{map_.tools(), renderer_,
                     [this](EditorCommand command) { return commands_.buttonFor(command); }};
  ui::Form form_{context_.host, [this](ui::Layout& layout) { layOut(layout); }, ui::FormStyle::Tools};
  ui::Form noRoom_{context_.host, [this](ui::Layout& layout) {
                     layOutDialog(layout, noRoomDialog(context_.machine.screen().handheld, file_.unsaved(),
                                                       commands_.buttonFor(EditorCommand::Leave).press));
                   }};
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

DocumentFile openFile(game::Context& context, const game::ToEditor& request) {
  if (request.recoveryFile.empty()) return {context.levels, context.recovery, context.writes, request.file};
  // Recovered work must open, whatever has become of its level's file.
  return {context.levels, context.recovery, context.writes,
          context.recovery.levelOf(context.recovery.read(request.recoveryFile)),
          DocumentFile::IfBroken::StartPlain};
}

}  // namespace

std::unique_ptr<game::Scene> makeEditorScene(game::Context& context, const game::ToEditor& request) {
  return makeEditorScene(context, request, {});
}

std::unique_ptr<game::Scene> makeEditorScene(game::Context& context, const game::ToEditor& request,
                                             AnalysisBudget budget) {
  if (request.wholePack) return makePackScene(context, request, budget);
  try {
    return std::make_unique<EditorScene>(context, openFile(context, request), request.recoveryFile, budget);
  } catch (const std::runtime_error& error) {
    context.warn(tr("This needs a text editor first.\n{reason}", {{"reason", error.what()}}));
    return std::make_unique<OpenFailedScene>();
  }
}

}  // namespace echoes::editor
