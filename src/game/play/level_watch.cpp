#include "game/play/level_watch.hpp"

#include <algorithm>

#include "content/text.hpp"
#include "game/text.hpp"

namespace echoes::game {

LevelWatch::LevelWatch(Context& context, storage::Path path)
    : context_(&context),
      path_(std::move(path)),
      loaded_(context.profile.files().stamp(path_)),
      lastSeen_(loaded_) {}

std::optional<content::LevelFile> LevelWatch::step() {
  constexpr int kStepsBetweenLooks = 6;
  if (path_.empty() || ++steps_ % kStepsBetweenLooks != 0) return std::nullopt;
  // A text editor saves in several moves, so wait until the file has stopped changing.
  const storage::FileStamp stamp = context_->profile.files().stamp(path_);
  if (std::exchange(lastSeen_, stamp) != stamp || stamp == loaded_) return std::nullopt;
  loaded_ = stamp;
  context_->toasts.dismissWarnings();
  return load();
}

std::optional<content::LevelFile> LevelWatch::load() const {
  const std::string name = storage::utf8Of(path_.filename());
  try {
    content::Parsed<content::LevelFile> parsed =
        content::parseLevel(context_->profile.files().read(path_, content::kMaxFileBytes), name);
    const std::string all = content::describe(parsed.problems, storage::utf8Of(path_));
    if (!parsed.value) {
      const content::Problem* error = firstError(parsed.problems);
      context_->warn(context_->say(text::kEditBroken, {content::describe(*error, name)}), all);
    } else if (!parsed.problems.empty()) {
      context_->warn(content::describe(parsed.problems.front(), name), all);
    }
    return std::move(parsed.value);
  } catch (const storage::FileError& error) {
    context_->warn(context_->say(text::kEditBroken, {std::string(error.what())}));
    return std::nullopt;
  }
}

}  // namespace echoes::game
