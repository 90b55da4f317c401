#include "game/play/level_watch.hpp"

namespace echoes::game {

std::optional<content::LevelFile> LevelWatch::step() {
  if (path_.empty() || !watch_.step()) return std::nullopt;
  context_->toasts.dismissWarnings();
  const auto refuse = [this](const std::string& fault, std::string_view detail) {
    context_->warn(
        tr("That edit cannot be played, so this is still the old level.\n{fault}", {{"fault", fault}}),
        detail);
  };
  const std::string name = storage::utf8Of(path_.filename());
  try {
    content::Parsed<content::LevelFile> parsed = content::parseLevel(context_->levels.read(path_), name);
    const std::string all = content::describe(parsed.problems, storage::utf8Of(path_));
    if (!parsed.value) {
      refuse(content::describe(*firstError(parsed.problems), name), all);
    } else if (!parsed.problems.empty()) {
      context_->warn(content::describe(parsed.problems.front(), name), all);
    }
    return std::move(parsed.value);
  } catch (const storage::FileError& error) {
    refuse(error.what(), {});
    return std::nullopt;
  }
}

}  // namespace echoes::game
