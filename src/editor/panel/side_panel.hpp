#pragma once

#include <cstdint>

#include "editor/panel/audit_page.hpp"
#include "editor/panel/rooms_page.hpp"

namespace echoes::editor {

enum class Page : std::uint8_t { Solver, Rooms, Details, Audit };

/// The panel beside the map: the solver's verdict, and under it one of four pages.
class SidePanel {
 public:
  /// The machine must outlive it.
  SidePanel(const PanelParts& parts, platform::Machine& machine)
      : parts_(parts), details_(parts.file, machine), rooms_(parts, details_), audit_(parts) {}

  void layOut(ui::Layout& layout, gfx::Rect area);
  void turnTo(Page page) { page_ = page; }
  /// Starts an audit, and turns to its page.
  void runAudit();

  [[nodiscard]] Page page() const { return page_; }
  [[nodiscard]] DetailsPage& details() { return details_; }
  [[nodiscard]] const DetailsPage& details() const { return details_; }
  [[nodiscard]] RoomsPage& rooms() { return rooms_; }
  /// "Won with 1 cast", or what stands in the way.
  [[nodiscard]] std::string headline() const;
  /// Each is empty unless its page shows it.
  [[nodiscard]] const analysis::Report* report() const;
  [[nodiscard]] const analysis::Finding* chosenFinding() const;
  [[nodiscard]] std::optional<world::Box> frame() const;

 private:
  [[nodiscard]] bool canLoad() const { return !hasErrors(parts_.file.document().problems()); }
  void addVerdict(ui::Column& column) const;
  void addTabs(ui::Column& column);

  PanelParts parts_;
  DetailsPage details_;
  RoomsPage rooms_;
  AuditPage audit_;
  Page page_ = Page::Solver;
};

}  // namespace echoes::editor
