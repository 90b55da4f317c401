#include "game/play/edited_level.hpp"

namespace echoes::game {

std::optional<content::LevelFile> readEditedLevel(const Context& context, const storage::Path& path) {
  context.toasts.dismissWarnings();
  const Message refusal = msg("That edit cannot be played, so this is still the old level.\n{fault}");
  const std::string name = storage::utf8Of(path.filename());
  try {
    content::Parsed<content::LevelFile> parsed = content::parseLevel(context.levels.read(path), name);
    const std::string all = describe(parsed.problems, storage::utf8Of(path));
    if (!parsed.value) {
      context.warn(tr(refusal, {{"fault", describe(*firstError(parsed.problems), name)}}), all);
    } else if (!parsed.problems.empty()) {
      context.warn(describe(parsed.problems.front(), name), all);
    }
    return std::move(parsed.value);
  } catch (const storage::FileError& error) {
    context.warn(tr(refusal, {{"fault", error.what()}}));
    return std::nullopt;
  }
}

}  // namespace echoes::game
