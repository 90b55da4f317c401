#pragma once

#include "game/play/player_controller.hpp"
#include "game/play/room_ways.hpp"
#include "game/play/status_overlays.hpp"
#include "game/play/stuck_detector.hpp"
#include "game/scene_request.hpp"
#include "storage/level_records.hpp"

namespace echoes::game {

enum class HintTopic : std::uint8_t { Room, Ember };

/// Decides what the caption says: the hints of the player's room or of the ember, on request, and a word
/// about each aid when it would help.
class HintPresenter {
 public:
  /// All four must outlive it.
  HintPresenter(Context& context, storage::LevelRecords& records, const ChosenLevel& level, RoomWays& ways);

  /// Call as each run begins. The first shows the level's opening hint, if that is of its room.
  void begin(const world::World& world);
  /// Call for each step of the scene, with what the controller's step returned.
  void step(const PlayerController& controller, const world::Events& events);
  /// Shows the next hint. After the last it offers to show the way, and returns true when the player takes up
  /// that offer.
  [[nodiscard]] bool askForHint(HintTopic topic);
  void tell(Message message);
  /// Words the caption again, if Options has changed the language.
  void followLanguage();
  void draw(gfx::Canvas& canvas, gfx::Pixel player) const { caption_.draw(canvas, *context_, player); }

  /// What the hint key goes on with: the ember, while one of its hints is showing.
  [[nodiscard]] HintTopic topic() const {
    return caption_.showing() ? hinting_.value_or(HintTopic::Room) : HintTopic::Room;
  }
  [[nodiscard]] HintsSoFar soFar(HintTopic topic) const;
  /// What "show me" plays. Nothing if the level knows no way.
  [[nodiscard]] const std::optional<RoomWays::Way>& way(HintTopic topic) const;

 private:
  void show(std::function<void()> showing);
  void followRoom(world::Cell start);
  void teach(const PlayerController& controller, const world::Events& events);
  [[nodiscard]] content::HintList listOf(HintTopic topic) const;
  [[nodiscard]] int seenOf(content::HintList list) const;

  Context* context_;
  storage::LevelRecords* records_;
  const content::LevelFile* file_;
  storage::TextSource source_;
  RoomWays* ways_;
  /// Puts the last caption up, in the language that has this revision.
  std::function<void()> showing_;
  int language_ = 0;
  /// Where the player's room begins, once a run has.
  std::optional<world::Cell> roomStart_;
  content::HintList roomList_;
  /// What the caption is a hint for, if it is one.
  std::optional<HintTopic> hinting_;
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
