#pragma once

#include "editor/scene/desk.hpp"

/// What the buttons and keys do. Each may throw `EditError` or `storage::FileError`, for the scene to show.
namespace echoes::editor {

[[nodiscard]] bool isAvailable(const Desk& desk, Command command);
/// The tool in hand, or an overlay that is on.
[[nodiscard]] bool isInForce(const Desk& desk, Command command);
void perform(Desk& desk, Command command);

/// From the start, if there is no cell.
void tryOut(Desk& desk, std::optional<world::Cell> from, std::optional<content::Script> show = {});
void resizeMap(Desk& desk, Side side, int tiles);

/// See `Typing::index`.
void beginTyping(Desk& desk, int index);
void finishTyping(Desk& desk);
[[nodiscard]] std::string wordsOfField(const content::LevelFile& level, int index);

/// The level's own, or else its act's.
[[nodiscard]] base::Theme themeOf(const Desk& desk);
/// The act of the folder that the level is in, counted from 1; 0 for none.
[[nodiscard]] int actOf(const Desk& desk);

}  // namespace echoes::editor
