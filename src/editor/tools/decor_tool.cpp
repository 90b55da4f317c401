#include "editor/tools/decor_tool.hpp"

#include <algorithm>

namespace echoes::editor {

Area areaOf(const base::Decoration& piece) {
  return {{piece.column, lastRowOf(piece) - piece.length + 1}, 1, piece.length};
}

void DecorTool::press(world::Cell cell, bool erases) {
  const std::vector<base::Decoration>& decor = document_->level().decor;
  const auto found = std::ranges::find_if(decor, [&](const base::Decoration& piece) {
    return areaOf(piece).contains(cell) && (erases || piece.kind == kind_);
  });
  erases_ = erases;
  drawnOut_ = false;
  existing_.reset();
  if (found != decor.end()) {
    existing_ = found - decor.begin();
    inHand_ = *found;
  } else if (!erases) {
    inHand_ = base::Decoration{kind_, cell.column, cell.row, infoOf(kind_).usual};
  }
}

void DecorTool::drag(world::Cell cell) {
  if (!inHand_ || existing_) return;
  drawnOut_ = drawnOut_ || cell.row != inHand_->row;
  const base::DecorInfo& info = infoOf(inHand_->kind);
  const int reach = info.mount == base::DecorMount::Hangs ? cell.row - inHand_->row : inHand_->row - cell.row;
  if (drawnOut_) inHand_->length = std::clamp(reach + 1, 1, info.longest);
}

void DecorTool::release() {
  const std::optional<base::Decoration> piece = std::exchange(inHand_, std::nullopt);
  if (!piece) return;
  const std::size_t index = existing_.value_or(document_->level().decor.size());
  if (piece->kind == base::DecorKind::Sign && !erases_) {
    sign_ = Sign{index, *piece};
  } else {
    document_->setPiece(index, existing_ ? std::nullopt : piece);
  }
}

}  // namespace echoes::editor
