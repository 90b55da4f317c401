#include "game/files/keeping.hpp"

#include "game/campaign_order.hpp"
#include "storage/transfer/outside_files.hpp"

namespace echoes::game {

Errands::Receipt keepLevel(Context& context, const ChosenLevel& level) {
  // The save would take the kept file for a copy, while the first is still in its place.
  std::optional<content::LevelRef> moving;
  if (!level.path.empty()) moving = recordsOf(context, level).level();
  const auto work = [levels = context.levels, file = level.file, source = level.source]() mutable {
    return source ? levels.keep(*source) : levels.keepShared(file);
  };
  const auto done = [&context, name = level.file.name, moving](const std::string& place) mutable {
    if (moving) {
      moving->marks.path = place;
      context.progress.noteMoves({*moving});
    }
    context.toasts.add(tr("{name} is now among your levels", {{"name", content::quote(name)}}));
  };
  return context.errands.post(
      context.writes, {"keep " + std::to_string(content::hashOfText(printLevel(level.file))), work, done,
                       tr("The level is not kept yet. The game keeps trying.")});
}

Errands::Receipt keepReplay(Context& context, const content::Replay& replay, const std::string& text) {
  const auto work = [home = context.stores.home, name = replay.levelName, text] {
    return storage::utf8Of(storage::keepOutsideReplay(home, name, text));
  };
  const auto done = [&context](const std::string& /*name*/) {
    context.toasts.add(tr("It is now in Replays, under Other replays"));
  };
  return context.errands.post(context.writes,
                              {"keep " + std::to_string(content::hashOfText(text)), work, done,
                               tr("The replay is not kept yet. The game keeps trying.")});
}

std::optional<ChosenLevel> unkept(const ChosenLevel& level) {
  return level.campaignIndex || !level.path.empty() ? std::nullopt : std::optional(level);
}

ui::Widget keepRow(Context& context, const ChosenLevel& level) {
  return ui::row("keep", tr("Keep in your levels"), [&context, level] { keepLevel(context, level); });
}

}  // namespace echoes::game
