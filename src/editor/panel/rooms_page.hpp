#pragma once

#include "content/level/room_frames.hpp"
#include "editor/panel/details_page.hpp"
#include "editor/panel/panel_parts.hpp"

namespace echoes::editor {

/// Each room and the ember with its verdict, and for the one that is chosen its kept win, its frame and its
/// hints.
class RoomsPage {
 public:
  /// `details` must outlive it.
  RoomsPage(PanelParts parts, DetailsPage& details) : parts_(std::move(parts)), details_(details) {}

  void layOut(ui::Column& column);
  /// Counted from 1.
  void choose(int number);
  /// The one that the maker has just won.
  void chooseWon();
  /// Of the chosen room.
  [[nodiscard]] std::optional<world::Box> frame() const;

 private:
  struct RoomFacts {
    /// Its solution is the script that is kept for it, if that wins.
    content::Room room;
    content::RoomFrame frame;
    /// Those of that script.
    int casts = 0;
    /// It has a script of its own that does not win.
    bool keptLoses = false;
  };
  struct Facts {
    int revision = -1;
    std::vector<RoomFacts> rooms;
    /// With which the kept route takes the ember, if it does.
    std::optional<int> emberCasts;
  };

  static constexpr int kEmber = 0;

  /// It plays the level's scripts once for each revision.
  [[nodiscard]] const Facts& facts() const;
  [[nodiscard]] analysis::RoomVerdict verdictOn(const content::Room& room) const;
  void addRoom(ui::Column& column, const RoomFacts& facts);
  void addKeptWin(ui::Column& column, const RoomFacts& facts);
  void addFrame(ui::Column& column, const RoomFacts& facts);
  void addEmber(ui::Column& column);

  PanelParts parts_;
  DetailsPage& details_;
  /// A room's number, or `kEmber`.
  int chosen_ = 1;
  mutable Facts facts_;
};

}  // namespace echoes::editor
