#pragma once

#include "editor/dialog_slot.hpp"
#include "editor/document/document_file.hpp"
#include "game/context.hpp"

namespace echoes::editor {

/// Brings back the work in the recovery file `chosen` or, with none, the latest that was done on this level,
/// and asks what is to become of it. All must outlive the question. It may throw as `DocumentFile` does.
void offerRecoveredWork(game::Context& context, DocumentFile& file, DialogSlot& dialog,
                        const storage::Path& chosen);

}  // namespace echoes::editor
