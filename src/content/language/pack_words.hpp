#pragma once

#include "content/language/po_file.hpp"
#include "content/level/pack.hpp"

/// The names, stories, hints and signs of a pack, as a translator is given them.
namespace echoes::content {

// The same English may be translated differently in each.
[[nodiscard]] std::string contextOfLevel(std::string_view id);
[[nodiscard]] std::string contextOf(const PackAct& act);

/// In the order of play. Each has a note of where it is seen, and that of a riddle has its answer.
[[nodiscard]] std::vector<TemplateLine> wordsOf(const Pack& pack);

}  // namespace echoes::content
