#pragma once

#include "game/context.hpp"

/// The pages of the options that are plain lists. Each row changes one of the player's settings.
namespace echoes::game {

struct GameRowActions {
  std::function<void()> openFiles;
  std::function<void()> askToErase;
  std::function<void()> restoreErased;
};
[[nodiscard]] ui::Widgets gameSettingRows(Context& context, const GameRowActions& actions);
[[nodiscard]] ui::Widgets assistSettingRows(Context& context);
[[nodiscard]] ui::Widgets soundSettingRows(Context& context);
[[nodiscard]] ui::Widgets pictureSettingRows(Context& context);
[[nodiscard]] ui::Widgets touchSettingRows(Context& context);

}  // namespace echoes::game
