#pragma once

#include <fmt/core.h>

#include "base/utf8.hpp"
#include "ui/layout.hpp"

namespace echoes::editor {

/// Adds a line beneath a text that has a letter which no font has.
inline void warnOfMissingLetter(ui::Column& column, std::string_view text) {
  std::optional<std::string_view> letter = gfx::missingLetterIn(text);
  if (!letter) return;
  const std::string code = fmt::format("U+{:04X}", static_cast<std::uint32_t>(base::takeCharacter(*letter)));
  column.text("▲ " + tr("The game cannot draw the letter {code}. Players will see a box.", {{"code", code}}),
              ui::kChosenColour);
}

}  // namespace echoes::editor
