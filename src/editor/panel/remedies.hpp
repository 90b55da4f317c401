#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/panel/panel_parts.hpp"

/// What a maker who has never seen a script is told of an audit's finding, and can do about it.
namespace echoes::editor {

struct Remedy {
  enum class Then : std::uint8_t { Nothing, AuditAgain, AuditLonger };

  /// Of its button, after the finding's.
  std::string_view name;
  Message label;
  std::function<void()> apply;
  Then then = Then::AuditAgain;
};

/// One sentence, for a finding that fails.
[[nodiscard]] std::string plainWordsOf(const analysis::Finding& finding, const content::LevelFile& level);

/// The indices of those that fail, the worst first, without those that only wait for a win to be kept.
[[nodiscard]] std::vector<std::size_t> faultsWorthTelling(const analysis::Findings& findings);

/// The likeliest first. A finding that fails has one at least. `parts` must outlive them, and the level must
/// be as it was audited.
[[nodiscard]] std::vector<Remedy> remediesFor(const analysis::Finding& finding,
                                              const std::vector<content::Room>& rooms,
                                              const PanelParts& parts);

}  // namespace echoes::editor
