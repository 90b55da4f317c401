#include "game/dropped_file.hpp"

#include "content/level/level_file.hpp"
#include "content/replay/replay.hpp"
#include "game/campaign_order.hpp"

namespace echoes::game {

std::optional<Request> requestOfDroppedFile(const Context& context, const storage::Path& path) {
  std::string bytes;
  try {
    bytes = context.levels.read(path, content::kMaxReplayBytes);
  } catch (const storage::FileError& error) {
    context.warn(error.what());
    return std::nullopt;
  }
  const content::FileKind kind = content::kindOfFile(bytes);
  if (kind == content::FileKind::Replay) return ToReplay{path, std::move(bytes)};
  if (kind == content::FileKind::ShareCode) return ToShareCode{std::move(bytes)};

  const std::string name = storage::utf8Of(path.filename());
  content::Parsed<content::LevelFile> level = content::parseLevel(bytes, name);
  if (level.value) return ToPlay{levelOfFile(std::move(*level.value), path, context.levels)};
  context.warn(describe(*firstError(level.problems), name), describe(level.problems, storage::utf8Of(path)));
  return std::nullopt;
}

}  // namespace echoes::game
