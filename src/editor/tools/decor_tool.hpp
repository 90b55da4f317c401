#pragma once

#include <optional>
#include <utility>

#include "base/decor_kinds.hpp"
#include "editor/document/document.hpp"
#include "editor/tools/area.hpp"

namespace echoes::editor {

/// The cells along a piece's length.
[[nodiscard]] Area areaOf(const base::Decoration& piece);

/// Places and removes decoration. A press places a piece, and a drag draws it out. A press on one of the kind
/// in hand takes that away, as a press that erases does with any. A sign is placed only once it has words.
class DecorTool {
 public:
  struct Sign {
    /// Past the last piece for a new one.
    std::size_t index = 0;
    base::Decoration piece;
  };

  /// The document must outlive it.
  explicit DecorTool(Document& document) : document_(&document) {}

  [[nodiscard]] base::DecorKind kind() const { return kind_; }
  void take(base::DecorKind kind) { kind_ = kind; }
  /// From `press` to `release`.
  [[nodiscard]] const std::optional<base::Decoration>& inHand() const { return inHand_; }

  void press(world::Cell cell, bool erases);
  void drag(world::Cell cell);
  void release();
  void cancel() { inHand_.reset(); }
  [[nodiscard]] std::optional<Sign> takeSignToWrite() { return std::exchange(sign_, std::nullopt); }

 private:
  Document* document_;
  base::DecorKind kind_ = base::DecorKind::Sign;
  std::optional<base::Decoration> inHand_;
  /// The piece in hand is this one of the document's.
  std::optional<std::size_t> existing_;
  bool erases_ = false;
  bool drawnOut_ = false;
  std::optional<Sign> sign_;
};

}  // namespace echoes::editor
