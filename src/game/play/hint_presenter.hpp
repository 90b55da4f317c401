#pragma once

#include "game/play/player_controller.hpp"
#include "game/play/status_overlays.hpp"
#include "game/play/stuck_detector.hpp"
#include "storage/level_records.hpp"

namespace echoes::game {

/// Decides what the caption says: the level's hints, on request, and a word about each aid when it would
/// help.
class HintPresenter {
 public:
  /// It opens with the first hint. The records must outlive it.
  HintPresenter(Context& context, storage::LevelRecords& records, std::vector<std::string> hints);

  /// Call for each step of the scene, with what the controller's step returned.
  void step(const PlayerController& controller, const world::Events& events);
  /// Shows the next hint. After the last it offers to show the way, if `canShow`, and returns true when the
  /// player takes up that offer.
  [[nodiscard]] bool askForHint(bool canShow);
  void tell(Message message);
  void draw(gfx::Canvas& canvas, gfx::Pixel player) const { caption_.draw(canvas, *context_, player); }

  /// The first is free.
  [[nodiscard]] std::vector<std::string> hintsSeen() const;
  [[nodiscard]] int hintCount() const { return static_cast<int>(hints_.size()); }

 private:
  void teach(const PlayerController& controller, const world::Events& events);
  [[nodiscard]] int seen() const;

  Context* context_;
  storage::LevelRecords* records_;
  std::vector<std::string> hints_;
  Caption caption_;
  StuckDetector stuck_;
  bool offering_ = false;
  /// Since the last hint was shown, in sixtieths of a real second.
  float sinceAsked_ = 0;
  bool moved_ = false;
  bool toldOfRewind_ = false;
  /// The steps for which the player has stood and watched an echo.
  int waited_ = 0;
};

}  // namespace echoes::game
