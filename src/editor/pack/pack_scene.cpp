#include "editor/pack/pack_scene.hpp"

#include "editor/command_table.hpp"
#include "editor/document/document_file.hpp"
#include "editor/pack/pack_pages.hpp"
#include "editor/pack/pack_transfers.hpp"
#include "editor/screen_size.hpp"
#include "game/pack_order.hpp"
#include "game/select/level_picture.hpp"
#include "storage/transfer/pack_install.hpp"

namespace echoes::editor {
namespace {

storage::Path packFolderOf(const storage::LevelStore& levels, const storage::Path& path) {
  return path.empty() || path.parent_path() == levels.folder() ? path : levels.settingOf(path).look.pack;
}

/// It outlives the scene, so that a visit to the level editor costs no undo. Only the last pack's is kept.
storage::ChangeHistory& historyOf(game::Context& context, const storage::Path& folder) {
  storage::ChangeHistory& history = context.stores.packHistory;
  const auto isOfAnother = [&](const storage::ChangeHistory::Step& step) {
    return folder.empty() ||
           !storage::utf8Of(step.change.files.front().path).starts_with(storage::utf8Of(folder) + "/");
  };
  std::erase_if(history.done, isOfAnother);
  std::erase_if(history.undone, isOfAnother);
  return history;
}

/// A whole pack: its levels and acts, its words and its look, and sending it out.
class PackScene final : public game::Scene {
 public:
  PackScene(game::Context& context, const storage::Path& folder, const game::ToEditor& request,
            AnalysisBudget budget)
      : context_(context),
        firstLevel_(request.firstLevel),
        timePerFrame_(budget.timePerFrame),
        pack_(context.levels, context.stores.home, context.writes, folder, historyOf(context, folder)),
        audit_(budget.mode) {
    context.machine.showPointer(true);
    context.mixer.setMusic(sound::Music::Title);
    pack_.choose(request.file);
    if (!request.file.empty()) return;
    pages_.ask(tr("The pack's title"), "", [this](const std::string& title) {
      pack_.create(unusedPackFolder(context_.stores.home, context_.levels, storage::fileStemFor(title)),
                   title);
      creating_ = true;
      if (!firstLevel_.empty()) transfers_.addIfThere(firstLevel_);
    });
  }

  void handle(const ui::Input& input) override {
    const auto* key = input.as<platform::KeyEvent>();
    const auto asks = [key](EditorCommand command) {
      return key != nullptr && key->down && commandOf(*key) == command;
    };
    const auto* window = input.as<platform::WindowEvent>();
    if (window != nullptr && *window == platform::WindowEvent::FocusGained)
      pack_.afterEdits([this] { pack_.reload(); });
    if (dialog_.form() != nullptr) {
      dialog_.handle(input);
    } else if (asks(EditorCommand::Undo)) {
      pack_.undo();
    } else if (asks(EditorCommand::Redo)) {
      pack_.redo();
    } else if (input.menu == platform::MenuAction::Back) {
      leave();
    } else if (!pack_.folder().empty()) {
      form_.handle(input);
    }
  }

  void step(const platform::StepInput& /*input*/) override {
    form_.step();
    if (dialog_.form() != nullptr) dialog_.form()->step();
    if (picture_) picture_->step();
    if (pack_.folder().empty() && !creating_ && dialog_.form() == nullptr) leave();
    try {
      pack_.step();
    } catch (const std::runtime_error& error) {
      context_.warn(sentenceOf(error.what()));
    }
    const std::optional<storage::FileError> failure = pack_.failure();
    if (!std::exchange(failing_, failure.has_value()) && failure)
      context_.warn(
          tr("That is not saved yet. The editor keeps trying.\n{reason}", {{"reason", failure->what()}}));
  }

  void prepareFrame() override {
    const bool reread = std::exchange(revision_, pack_.revision()) != pack_.revision();
    if (reread) audit_.follow(pack_.pack());
    if (reread && std::exchange(extras_, pack_.extras()) != pack_.extras()) context_.loadAssets();
    if (std::exchange(entry_, pages_.chosenEntry()) != pages_.chosenEntry() || reread) showChosen();
    audit_.update(timePerFrame_);
    context_.machine.showTypedField(form()->layout().typedField());
  }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override {
    canvas.clear(kEditorColour);
    form_.draw(canvas);
    if (dialog_.form() != nullptr) dialog_.form()->draw(canvas);
  }

  bool takeFile(const storage::NamedFile& file, const storage::Path& /*path*/) override {
    if (pack_.folder().empty()) return false;
    transfers_.add(file);
    return true;
  }

  [[nodiscard]] const ui::Form* form() const override {
    return dialog_.form() != nullptr ? dialog_.form() : &form_;
  }
  [[nodiscard]] std::string title() const override { return pack_.pack().cover.title; }
  [[nodiscard]] platform::Size canvasSize() const override {
    const platform::Screen screen = context_.machine.screen();
    return hasRoom(screen, screen.handheld || context_.host.metrics.finger) ? canvasSizeOn(screen)
                                                                            : platform::Size{};
  }

 private:
  /// An act is pictured by its first level, or by a plain room.
  void showChosen() {
    const content::Pack& pack = pack_.pack();
    const content::PackAct& act = pack_.chosenAct();
    const content::PackLevel* level = pack_.chosenLevel();
    if (const auto first = std::ranges::find(pack.levels, &act - pack.acts.data(), &content::PackLevel::act);
        level == nullptr && first != pack.levels.end())
      level = &*first;
    content::LevelFile shown = level != nullptr && level->file
                                   ? *level->file
                                   : content::parseLevel(plainRoomFor({}), "").value.value();
    if (pack_.chosenLevel() == nullptr) shown.theme = act.theme;
    context_.useLook({pack_.folder(), act.tints});
    picture_.emplace(context_.art, shown);
    form_.reveal(entry_);
  }

  /// A write that is failing goes on without the scene.
  void leave() {
    const auto back = [this] {
      if (pack_.folder().empty() && !firstLevel_.empty()) {
        go(game::ToEditor{firstLevel_});
        return;
      }
      go(game::ToLevelSelect{pack_.folder().empty() ? "" : context_.levels.placeOf(pack_.folder()),
                             game::SelectPurpose::Edit});
    };
    failing_ ? back() : pack_.afterEdits(back);
  }

  void editLevel() {
    pack_.afterEdits([this] {
      if (pack_.chosenLevel() == nullptr) return;
      const storage::Path path = storage::pathFromUtf8(pack_.chosenLevel()->path);
      DocumentFile::check(context_.levels, path);
      go(game::ToEditor{path});
    });
  }

  void play() {
    pack_.afterEdits([this] {
      const game::SharedPack played = game::playedPack(context_, pack_.folder());
      if (played->levels.empty()) throw EditError(tr("it holds no level"));
      go(game::ToPackStory{played});
    });
  }

  [[nodiscard]] int layOutBar(ui::Layout& layout) {
    const auto sized = [&layout](ui::Widget button, bool enabled = true) {
      button.box.width = layout.target(ui::naturalWidth(button) + 8);
      button.enabled = enabled;
      return button;
    };
    const ui::Widget back = sized(ui::button("leave", "←", [this] { leave(); }, tr("Back")));
    const ui::Widget title{.kind = ui::Kind::Custom,
                           .name = "heading",
                           .label = gfx::ellipsised(pack_.pack().cover.title, layout.screen.width / 3),
                           .colour = ui::kChosenColour};
    const ui::Widgets buttons{
        sized(ui::button("undo", tr("Undo"), [this] { pack_.undo(); }), pack_.canUndo()),
        sized(ui::button("redo", tr("Redo"), [this] { pack_.redo(); }), pack_.canRedo()),
        sized(ui::button(
            "play", "▶ " + tr("Play"), [this] { play(); }, tr("From its story on, as a player will."))),
        sized(ui::button(
            "send", tr("Save as a zip"), [this] { transfers_.askToSend(); },
            tr("Checks every solution, and makes one file to send to a player.")))};
    ui::Column column(layout, {kMargin, kMargin / 2, layout.screen.width - 2 * kMargin, 0});
    ui::Widgets line{back, title};
    if (!layout.upright()) line.insert(line.end(), buttons.begin(), buttons.end());
    column.sideBySide(std::move(line));
    if (layout.upright()) column.flow(buttons);
    column.add({.kind = ui::Kind::Meter, .box = {.height = 1}, .colour = gfx::palette::kBronze[1]});
    return column.top();
  }

  void layOut(ui::Layout& layout) {
    if (pack_.folder().empty()) return;
    const int top = layOutBar(layout);
    // A dialog writes its keys along the foot.
    const int foot = layout.metrics.finger ? kMargin : gfx::lineHeight() + kMargin;
    gfx::Rect list{kMargin, top, layout.screen.width - 2 * kMargin, layout.screen.height - top - foot};
    gfx::Rect page = list;
    if (layout.upright()) {
      list.height = list.height * 2 / 5;
      page = {page.x, list.bottom() + kMargin, page.width, page.height - list.height - kMargin};
    } else {
      list.width = list.width * 9 / 20;
      page = {list.right() + 2 * kMargin, top, page.width - list.width - 2 * kMargin, page.height};
    }
    layOutList(layout, list);
    layOutPage(layout, page);
  }

  void layOutList(ui::Layout& layout, gfx::Rect area) {
    const ui::Widgets buttons = pages_.addingButtons();
    const int across = ui::Column(layout, area).mostColumns(buttons);
    const int foot =
        (static_cast<int>(buttons.size()) + across - 1) / across * (layout.metrics.buttonHeight + 3);
    layout.scroll("list", {area.x, area.y, area.width + 2, area.height - foot}, [&] {
      ui::Column column(layout, area, 1);
      pages_.layOutList(column);
    });
    ui::Column(layout, {area.x, area.bottom() - foot + 3, area.width, 0}).grid(buttons, across);
  }

  void layOutPage(ui::Layout& layout, gfx::Rect area) {
    const int height = std::min(area.width * 9 / 16, area.height / 3);
    layout.add({.name = "picture",
                .box = {area.x + (area.width - height * 16 / 9) / 2, area.y + 1, height * 16 / 9, height},
                .paint = [this](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState /*state*/) {
                  if (picture_) picture_->draw(canvas, box);
                  canvas.outline(box.grownBy(1), gfx::palette::kBronze[1]);
                }});
    const gfx::Rect below{area.x, area.y + height + kMargin, area.width, area.height - height - kMargin};
    layout.scroll("page." + entry_, {below.x, below.y, below.width + 2, below.height}, [&] {
      ui::Column column(layout, below);
      pages_.layOutChosen(column);
    });
  }

  static constexpr int kMargin = 6;

  game::Context& context_;
  storage::Path firstLevel_;
  std::chrono::microseconds timePerFrame_;
  PackDocument pack_;
  PackAudit audit_;
  DialogSlot dialog_{context_.host, context_.machine};
  PackTransfers transfers_{context_, pack_, audit_, dialog_};
  PackPages pages_{
      pack_,
      audit_,
      dialog_,
      {[this] { editLevel(); }, [this] { transfers_.chooseFile(); }, [this] { transfers_.sendBuiltInArt(); },
       [this](std::string words) { context_.toasts.add(std::move(words)); }}};
  ui::Form form_{context_.host, [this](ui::Layout& layout) { layOut(layout); }, ui::FormStyle::Tools};
  std::optional<game::LevelPicture> picture_;
  // What the picture, the audit and the art were last brought up to.
  int revision_ = 0;
  std::string entry_;
  std::vector<std::string> extras_ = pack_.extras();
  bool creating_ = false;
  bool failing_ = false;
};

}  // namespace

std::unique_ptr<game::Scene> makePackScene(game::Context& context, const game::ToEditor& request,
                                           AnalysisBudget budget) {
  return std::make_unique<PackScene>(context, packFolderOf(context.levels, request.file), request, budget);
}

}  // namespace echoes::editor
