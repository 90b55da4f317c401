#include "game/options/options_scene.hpp"
#include "game/play/level_clear_scene.hpp"
#include "game/play/pause_scene.hpp"
#include "game/select/level_select_scene.hpp"
#include "game/share/share_code_scene.hpp"
#include "game/title/title_scene.hpp"

namespace echoes::game {

std::unique_ptr<Scene> openScene(Context& context, const ToTitle& request) {
  return std::make_unique<TitleScene>(context, request);
}

std::unique_ptr<Scene> openScene(Context& context, const ToLevelSelect& request) {
  return std::make_unique<LevelSelectScene>(context, request);
}

std::unique_ptr<Scene> openScene(Context& context, const ToOptions& request) {
  return std::make_unique<OptionsScene>(context, request);
}

std::unique_ptr<Scene> openScene(Context& context, const ToShareCode& request) {
  return std::make_unique<ShareCodeScene>(context, request);
}

std::unique_ptr<Scene> openScene(Context& context, const ToPause& request) {
  return std::make_unique<PauseScene>(context, request);
}

std::unique_ptr<Scene> openScene(Context& context, const ToLevelClear& request) {
  return std::make_unique<LevelClearScene>(context, request);
}

}  // namespace echoes::game
