#pragma once

#include "game/context.hpp"

/// The pages of the options that are plain lists. Each row changes one of the player's settings.
namespace echoes::game {

/// `erase` asks whether to erase the player's progress.
[[nodiscard]] ui::Widgets gameSettingRows(Context& context, std::function<void()> erase);
[[nodiscard]] ui::Widgets assistSettingRows(Context& context);
[[nodiscard]] ui::Widgets soundSettingRows(Context& context);
[[nodiscard]] ui::Widgets pictureSettingRows(Context& context);

}  // namespace echoes::game
