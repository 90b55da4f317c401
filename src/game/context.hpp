#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "base/translation.hpp"
#include "content/profile/roads.hpp"
#include "game/files/errands.hpp"
#include "gfx/art.hpp"
#include "platform/input/controls.hpp"
#include "platform/machine.hpp"
#include "platform/transfers.hpp"
#include "sound/mixer.hpp"
#include "storage/stores.hpp"
#include "ui/form.hpp"
#include "ui/toasts.hpp"
#include "world/events.hpp"

namespace echoes::game {

using platform::Action;
using sound::Effect;
using ui::Input;

/// Who listens to the game from outside. Either may be empty.
struct Listeners {
  /// After each step that the player plays.
  std::function<void(const world::World&, const world::Events&)> step;
  /// For each warning, with more detail than the screen has room for.
  std::function<void(std::string_view)> warning;
};

class Scene;
struct Context;
struct ToEditor;
struct TouchControls;
/// The editor is built on the game, so whoever starts the game hands it in.
using EditorFactory = std::unique_ptr<Scene> (*)(Context&, const ToEditor&);

/// What every scene shares. It outlives them all.
struct Context {
  const gfx::Art& art;
  /// Set the music on arrival and in `resume`. Its other states are reset between scenes.
  sound::Mixer& mixer;
  /// Its title and text input are reset between scenes.
  platform::Machine& machine;
  const platform::Controls& controls;
  /// A change to the settings or bindings takes effect by itself, and is saved.
  storage::SettingsStore& settings;
  storage::ProgressStore& progress;
  storage::LevelStore& levels;
  storage::RecoveryStore& recovery;
  /// No scene writes a file but through it.
  storage::WriteQueue& writes;
  const content::Pack& campaign;
  const content::Roads& roads;
  ui::Toasts& toasts;
  /// For forms. It has the size of the screen.
  const ui::Host& host;
  /// Where a level goes on the screen, and the controls beside it.
  const TouchControls& touch;
  Listeners listeners;
  EditorFactory makeEditor;
  /// For what concerns all of the player's files at once.
  storage::Stores& stores;
  platform::Transfers& transfers;
  Errands& errands;
  /// Reads the player's art, sound and translations again.
  std::function<void()> loadAssets;
  /// Shows a pack's art, sound and colours, until the scene that asks is left or covered.
  std::function<void(const storage::PackLook&)> useLook;
  const storage::PackLook& look;

  /// As `base::tr`, with the prompts of `withPrompts`.
  [[nodiscard]] std::string tr(Message message, base::Blanks blanks = {}) const;
  [[nodiscard]] std::string tr(base::Literal english, base::Blanks blanks = {}) const {
    return tr(msg(english), blanks);
  }
  /// For text that a level or an act holds. "{jump}" and the other actions, and "{confirm}" and "{back}",
  /// become the key or button that does it now.
  [[nodiscard]] std::string withPrompts(std::string_view text) const;

  /// A level's or an act's own words, in the language in use.
  [[nodiscard]] std::string translate(const storage::TextSource& source, std::string_view text) const {
    return stores.languages.translate(source, text);
  }
  /// `pack` is as for `storage::TextSource`.
  [[nodiscard]] std::string nameOf(const content::LevelFile& level, const storage::Path& pack = {}) const;
  [[nodiscard]] content::PackAct translated(content::PackAct act, const storage::Path& pack = {}) const;

  /// Shows a warning, and passes it, or `detail` if there is any, to the listener.
  void warn(std::string message, std::string_view detail = {}) const;
  /// For quitting: saves the settings, and waits for every write. False if something is still not on the
  /// disk.
  [[nodiscard]] bool storeAll() const;
};

/// "1:02.50", or "1:02:03.50" from an hour up.
[[nodiscard]] std::string clockText(std::int64_t steps);

}  // namespace echoes::game
