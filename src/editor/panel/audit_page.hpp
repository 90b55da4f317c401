#pragma once

#include "editor/panel/remedies.hpp"

namespace echoes::editor {

/// The audit's findings, the worst first, each with the buttons that deal with it.
class AuditPage {
 public:
  explicit AuditPage(PanelParts parts) : parts_(std::move(parts)) {}

  void layOut(ui::Column& column);
  /// `steps` is as for `analysis::AuditOptions`.
  void run(std::optional<analysis::Effort> steps = {});
  /// Null if there is none.
  [[nodiscard]] const analysis::Finding* chosenFinding() const;

 private:
  void addFinding(ui::Column& column, std::size_t index);
  void addRemedies(ui::Column& column, std::size_t index);

  PanelParts parts_;
  /// An index into the findings of the last audit.
  std::optional<std::size_t> finding_;
  /// What passed is told in the audit's own words, which name scripts.
  bool showsPassed_ = false;
  std::optional<analysis::Effort> steps_;
  /// Of the level as it was audited. They are found when first needed.
  std::vector<content::Room> rooms_;
};

}  // namespace echoes::editor
