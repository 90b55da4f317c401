#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "content/level/level_file.hpp"
#include "content/level/map_splice.hpp"
#include "editor/document/history.hpp"

namespace echoes::editor {

/// A text that cannot be opened, or an edit that it cannot hold. `what()` is ready to show.
class EditError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A message that was written for the command line, with a capital letter and no backticks.
[[nodiscard]] std::string sentenceOf(std::string words);

using content::MapEdit;

enum class LevelField : std::uint8_t { Name, Author, Theme };
enum class Solution : std::uint8_t { Main, Ember };

/// Whose hints: the whole level's, one room's or the ember's.
struct HintOwner {
  enum class Kind : std::uint8_t { Level, Room, Ember };
  Kind kind = Kind::Level;
  /// Counted from 0.
  std::size_t room = 0;

  bool operator==(const HintOwner&) const = default;
};

/// A level as the very bytes of its file, with undo. An edit changes only the bytes of its own
/// value, and is one step of undo unless it changes nothing. One that throws `EditError` has changed nothing.
class Document {
 public:
  /// The level may have problems. Refuses a text that is not TOML, is of a newer format or is over a limit.
  Document(std::string text, std::string fileName);

  [[nodiscard]] const std::string& text() const { return history_.text(); }
  [[nodiscard]] const content::LevelFile& level() const { return level_; }
  [[nodiscard]] const content::Problems& problems() const { return problems_; }
  /// Goes up at every change, undo and redo too.
  [[nodiscard]] int revision() const { return revision_; }
  /// It holds a map and nothing else, and refuses every other edit.
  [[nodiscard]] bool isBareMap() const { return content::isBareMapPath(fileName_); }

  /// Its scripts and its decoration move with it.
  void setMap(const MapEdit& edit);
  /// Empty words take the key out.
  void setCaption(LevelField caption, std::string_view words);
  void setPar(std::optional<int> par);
  /// Past the last hint it adds one. Empty words take the hint out.
  void setHint(std::size_t index, std::string_view words, HintOwner owner = {});
  [[nodiscard]] std::span<const std::string> hintsOf(HintOwner owner) const;
  /// Sets the par too, if one is given.
  void setSolution(Solution which, const content::Script& script, std::optional<int> par = {});
  /// Rooms and scripts that must lose are counted from 1.
  void setRoomSolution(int room, const content::Script& script);
  void addMustLose(const content::Script& script);
  void removeMustLose(int number);
  void removeEmberSolution();
  /// That room's, and those of all after it.
  void removeRoomSolutionsFrom(int room);
  void setRoomFrame(int room, std::optional<content::FrameOffset> offset);
  void setTeaches();
  /// Past the last piece it adds one. With no piece, it takes that one out.
  void setPiece(std::size_t index, const std::optional<base::Decoration>& piece);
  void setText(std::string_view text);
  /// For a file of the same kind. A level with no name of its own goes by its file's.
  void rename(std::string fileName);
  /// Becomes another document, with no steps to undo.
  void restart(std::string text, std::string fileName);
  /// A copy to try an edit on, with no steps to undo.
  [[nodiscard]] Document scratchCopy() const { return {text(), fileName_, {level_, problems_}}; }

  [[nodiscard]] bool canUndo() const { return history_.canUndo(); }
  [[nodiscard]] bool canRedo() const { return history_.canRedo(); }
  void undo();
  void redo();
  /// Makes one step of the last two, which must both be there.
  void joinLastEdits() { history_.joinLastTwo(); }

 private:
  using Draft = content::Parsed<content::LevelFile>;

  Document(std::string text, std::string fileName, Draft draft);
  [[nodiscard]] Draft draftOf(std::string_view text) const;
  [[nodiscard]] const std::string& toml() const;
  [[nodiscard]] std::string withAllMovedBy(const MapEdit& edit) const;
  void adopt(Draft draft);

  std::string fileName_;
  History history_;
  content::LevelFile level_;
  content::Problems problems_;
  int revision_ = 0;
};

}  // namespace echoes::editor
