#pragma once

#include "editor/dialog_slot.hpp"
#include "editor/pack/pack_audit.hpp"
#include "editor/pack/pack_document.hpp"

namespace echoes::editor {

/// The list of a pack's acts and levels, and the page of whichever is chosen.
class PackPages {
 public:
  /// What the pages leave to their scene.
  struct Ways {
    std::function<void()> editLevel;
    std::function<void()> addFile;
    std::function<void()> saveTemplates;
    std::function<void(std::string)> tell;
  };

  /// All must outlive it.
  PackPages(PackDocument& pack, const PackAudit& audit, DialogSlot& dialog, Ways ways)
      : pack_(pack), audit_(audit), dialog_(dialog), ways_(std::move(ways)) {}

  void layOutList(ui::Column& column);
  [[nodiscard]] ui::Widgets addingButtons();
  void layOutChosen(ui::Column& column);
  /// The name of the list's entry for what is chosen.
  [[nodiscard]] std::string chosenEntry() const;

  /// `use` is not called for an empty text, unless it `mayBeEmpty`.
  void ask(std::string title, std::string_view text, std::function<void(const std::string&)> use,
           bool mayBeEmpty = false);

 private:
  using LevelEdit = std::function<PackEdit(const PackEdits&, const content::PackLevel&)>;
  using ActEdit = std::function<PackEdit(const PackEdits&, const content::PackAct&)>;

  /// Each is of what is chosen when its turn comes.
  void editLevel(LevelEdit edit);
  void editAct(ActEdit edit);

  void askForAct();
  void removeLevel();
  [[nodiscard]] ui::Widget entryOf(const content::PackLevel& level, std::size_t number);
  void layOutLevel(ui::Column& column, const content::PackLevel& level);
  void layOutAct(ui::Column& column, const content::PackAct& act);
  void addName(ui::Column& column, std::string_view key, Message heading, const std::string& name);
  void addPassages(ui::Column& column, std::string_view key, Message heading,
                   std::span<const std::string> passages);
  void addLook(ui::Column& column, const content::PackAct& act);
  void addExtras(ui::Column& column);

  PackDocument& pack_;
  const PackAudit& audit_;
  DialogSlot& dialog_;
  Ways ways_;
};

}  // namespace echoes::editor
