#pragma once

#include <memory>
#include <string>

#include "content/level/secret.hpp"
#include "game/context.hpp"
#include "game/play/foresight.hpp"
#include "game/play/staged_picture.hpp"
#include "game/touch/touch_controls.hpp"
#include "gfx/view/map_overview.hpp"
#include "gfx/view/world_view.hpp"

namespace echoes::game {

struct ChosenLevel;

/// A level on the screen and in the speakers, whoever is playing it: the player, a script or a replay.
/// Each step of the scene, call one of `show`, `hold`, `showRewound`, `showForeseen` and `cutTo`.
class Playfield {
 public:
  /// It shows the level's start.
  Playfield(Context& context, const world::TileGrid& grid, std::optional<base::Theme> theme);
  /// The same with its decoration. The secret of a campaign level is remembered.
  Playfield(Context& context, const ChosenLevel& level);

  /// Shows the decoration and keepers of a level that has this map.
  void setDecor(const content::LevelFile& file, bool secretFound = false);

  [[nodiscard]] const std::shared_ptr<const world::Level>& level() const { return level_; }
  [[nodiscard]] const gfx::WorldView& view() const { return view_; }

  /// Whether more than a sliver of the map is off screen.
  [[nodiscard]] bool outgrowsScreen() const;

  /// The world has taken a step, or has respawned and then taken one.
  void show(const world::World& world, const world::Events& events);
  /// After `show`, for a step of the player's own: decoration answers no other.
  void answerEchoes();
  /// The world stands still, while flames and dust move on.
  void hold();
  /// Time has run back to this world.
  void showRewound(const world::World& world);
  /// In silence, until `endForesight` or `cutTo`. `followsOn` is what the foresight's step returned.
  void showForeseen(const Foresight& foresight, bool followsOn);
  void endForesight(const world::World& present);
  /// At once, with no sound and nothing left over.
  void cutTo(const world::World& world);

  void setFramings(std::vector<gfx::Framing> framings) { view_.setFramings(std::move(framings)); }
  /// It zooms out or back in over the next steps.
  void setWholeMap(bool whole);

  /// These last until set again. See `gfx::ViewOptions`.
  void setLookAround(gfx::Pixel offset) { options_.lookAround = offset; }
  void setBestRun(std::optional<world::Pose> bestRun) { options_.bestRun = bestRun; }

  /// The world and the HUD, where the stage puts them. It covers the canvas.
  void draw(gfx::Canvas& canvas, float fraction, const Stage& stage) const;

 private:
  void prepare(bool rewinding);
  /// To a world that does not follow on from the last, but with the camera kept.
  void jumpView(const world::World& world);
  void drawWorld(gfx::Canvas& canvas, float fraction) const;
  void drawSignWords(gfx::Canvas& canvas, const Stage& stage) const;

  Context* context_;
  std::shared_ptr<const world::Level> level_;
  base::Theme theme_;
  world::World world_;
  /// While there is one, the view shows it in place of `world_`.
  std::optional<Foresight> foresight_;
  gfx::WorldView view_;
  gfx::ViewOptions options_;
  content::SecretWatch secret_;
  /// Empty if a secret that is found here is not to be remembered.
  std::string secretLesson_;
  /// Made when it is first wanted.
  std::optional<gfx::MapOverview> overview_;
  bool wholeMap_ = false;
  /// The steps by which it has zoomed out.
  int zoomed_ = 0;
  /// See `storage::TextSource`.
  std::string signsContext_;
  StagedPicture picture_;
};

}  // namespace echoes::game
