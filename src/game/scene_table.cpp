#include "game/scene_table.hpp"

#include "game/options/options_scene.hpp"
#include "game/play/level_clear_scene.hpp"
#include "game/play/pause_scene.hpp"
#include "game/play/play_scene.hpp"
#include "game/play/try_out_scene.hpp"
#include "game/replay/replay_scene.hpp"
#include "game/select/level_select_scene.hpp"
#include "game/share/share_code_scene.hpp"
#include "game/story/act_card_scene.hpp"
#include "game/story/credits_scene.hpp"
#include "game/story/ending_scene.hpp"
#include "game/title/title_scene.hpp"

namespace echoes::game {
namespace {

/// The only place that knows every scene.
struct SceneTable {
  using Made = std::unique_ptr<Scene>;
  Context& context;

  // clang-format off
  Made operator()(const ToTitle& to) const { return std::make_unique<TitleScene>(context, to); }
  Made operator()(const ToLevelSelect& to) const { return std::make_unique<LevelSelectScene>(context, to); }
  Made operator()(const ToActCard& to) const { return std::make_unique<ActCardScene>(context, to); }
  Made operator()(const ToEnding& to) const { return std::make_unique<EndingScene>(context, to); }
  Made operator()(const ToCredits& to) const { return std::make_unique<CreditsScene>(context, to); }
  Made operator()(const ToOptions& to) const { return std::make_unique<OptionsScene>(context, to); }
  Made operator()(const ToReplay& to) const { return std::make_unique<ReplayScene>(context, to); }
  Made operator()(const ToShareCode& to) const { return std::make_unique<ShareCodeScene>(context, to); }
  Made operator()(const ToPlay& to) const { return std::make_unique<PlayScene>(context, to); }
  Made operator()(const ToPause& to) const { return std::make_unique<PauseScene>(context, to); }
  Made operator()(const ToLevelClear& to) const { return std::make_unique<LevelClearScene>(context, to); }
  Made operator()(const ToTryOut& to) const { return std::make_unique<TryOutScene>(context, to); }
  Made operator()(const ToEditor& to) const { return context.makeEditor(context, to); }

  Made operator()(const Back& /*to*/) const { return nullptr; }
  Made operator()(const Quit& /*to*/) const { return nullptr; }
  // clang-format on
};

}  // namespace

std::unique_ptr<Scene> makeScene(Context& context, const Request& request) {
  return std::visit(SceneTable{context}, request);
}

}  // namespace echoes::game
