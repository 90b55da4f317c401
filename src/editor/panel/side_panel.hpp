#pragma once

#include <cstdint>
#include <optional>

#include "editor/background_analysis.hpp"
#include "editor/command_table.hpp"
#include "editor/map/map_camera.hpp"
#include "editor/panel/details_page.hpp"

namespace echoes::editor {

enum class Page : std::uint8_t { Solver, Details, Audit };

/// The panel beside the map: the solver's verdict, and under it one of three pages.
class SidePanel {
 public:
  /// All must outlive it.
  SidePanel(UnsavedWorkGuard& file, BackgroundAnalysis& analysis, MapCamera& camera,
            platform::Machine& machine, ButtonFor buttonFor)
      : file_(file),
        analysis_(analysis),
        camera_(camera),
        buttonFor_(std::move(buttonFor)),
        details_(file, machine) {}

  void layOut(ui::Layout& layout, gfx::Rect area);
  void turnTo(Page page) { page_ = page; }
  /// Starts an audit, and turns to its page.
  void audit();

  [[nodiscard]] Page page() const { return page_; }
  [[nodiscard]] DetailsPage& details() { return details_; }
  [[nodiscard]] const DetailsPage& details() const { return details_; }
  /// "Won with 1 cast", or what stands in the way.
  [[nodiscard]] std::string headline() const;
  /// Both are null unless the audit's page shows them.
  [[nodiscard]] const analysis::Report* report() const;
  [[nodiscard]] const analysis::Finding* chosenFinding() const;

 private:
  void addVerdict(ui::Column& column) const;
  void addTabs(ui::Column& column);
  void addProblems(ui::Column& column);
  void addWin(ui::Column& column, const analysis::SolveStatus& status);
  void addRooms(ui::Column& column, const analysis::SolveStatus& status);
  void addSolution(ui::Column& column, const analysis::SolveStatus& status);
  void addAudit(ui::Column& column);
  void addFinding(ui::Column& column, std::size_t index);

  UnsavedWorkGuard& file_;
  BackgroundAnalysis& analysis_;
  MapCamera& camera_;
  ButtonFor buttonFor_;
  DetailsPage details_;
  Page page_ = Page::Solver;
  /// An index into the findings of the last audit.
  std::optional<std::size_t> finding_;
};

}  // namespace echoes::editor
