#pragma once

#include "cli/command.hpp"
#include "content/level/level_file.hpp"
#include "content/level/secret.hpp"
#include "content/replay/run.hpp"
#include "content/script/script_player.hpp"
#include "gfx/view/world_view.hpp"
#include "storage/pack_look.hpp"

namespace echoes::cli {

[[nodiscard]] inline Option scaleOption(int most) {
  return integerOption("--scale", "Enlarge each pixel this many times", 1, most);
}
[[nodiscard]] inline Option highContrastOption() {
  return {"--high-contrast", ValueKind::Nothing, "Draw as the option of that name does"};
}

/// With the player's own sprites. It tells of any that cannot be used.
[[nodiscard]] gfx::Art playersArt(const storage::PackLook& look);

/// A hint or a sign, with each prompt as the key that a new player has.
[[nodiscard]] std::string withDefaultKeys(std::string_view text);

/// A script played with no window, as the player would see it.
class HeadlessPlayback {
 public:
  /// The art must outlive it.
  HeadlessPlayback(const gfx::Art& art, const content::LevelFile& file, content::Run run,
                   const gfx::ViewOptions& options = {});
  HeadlessPlayback(const HeadlessPlayback&) = delete;
  HeadlessPlayback& operator=(const HeadlessPlayback&) = delete;

  /// Plays the script's next step. False, with no step, once it has ended.
  bool playScript();
  /// Plays the script's next step or, after its end, one with no keys.
  void advance();

  [[nodiscard]] world::Steps steps() const { return steps_; }
  [[nodiscard]] const world::World& world() const { return player_.world(); }
  [[nodiscard]] gfx::WorldView& view() { return view_; }

  /// The world, the words of a sign, and the HUD.
  void draw(gfx::Canvas& canvas);

 private:
  void showStep();

  const gfx::Art& art_;
  world::Level level_;
  content::Run run_;
  content::ScriptPlayer player_;
  world::Events events_;
  gfx::WorldView view_;
  content::SecretWatch secret_;
  world::Steps steps_ = 0;
};

/// Throws `BadInput` if both would go to standard output.
void refusePictureWithJson(const Arguments& arguments);

}  // namespace echoes::cli
