#include "game/context.hpp"

#include <fmt/core.h>

#include <utility>

#include "content/language/pack_words.hpp"
#include "content/text.hpp"

namespace echoes::game {

std::string Context::tr(Message message, base::Blanks blanks) const {
  return base::tr(message, blanks, host.prompts);
}

std::string Context::withPrompts(std::string_view text) const {
  return base::fillBlanks(text, {}, host.prompts);
}

std::string Context::nameOf(const content::LevelFile& level, const storage::Path& pack) const {
  return translate({pack, content::contextOfLevel(level.id)}, level.name);
}

content::PackAct Context::translated(content::PackAct act, const storage::Path& pack) const {
  const storage::TextSource source{pack, contextOf(act)};
  act.title = translate(source, act.title);
  for (std::string& line : act.story) line = translate(source, line);
  for (std::string& line : act.ending) line = translate(source, line);
  return act;
}

void Context::warn(std::string message, std::string_view detail) const {
  // Where a toast breaks its lines cannot be told from a newline in a name, so it is passed on as one line.
  if (listeners.warning) listeners.warning(detail.empty() ? content::withLineEnds(message, " ") : detail);
  toasts.add(std::move(message), ui::ToastKind::Warning);
}

bool Context::storeAll() const {
  settings.save();
  progress.save();
  return writes.flush();
}

std::string clockText(std::int64_t steps) {
  const std::int64_t seconds = steps / world::kStepsPerSecond;
  const std::int64_t hundredths = steps % world::kStepsPerSecond * 100 / world::kStepsPerSecond;
  // Translators: as in the time 1:05.20.
  const std::string tail =
      fmt::format("{:02}{}{:02}", seconds % 60, tr(msg("decimal mark", ".")), hundredths);
  if (seconds < 3600) return fmt::format("{}:{}", seconds / 60, tail);
  return fmt::format("{}:{:02}:{}", seconds / 3600, seconds / 60 % 60, tail);
}

}  // namespace echoes::game
