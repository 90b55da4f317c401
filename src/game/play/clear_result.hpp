#pragma once

#include <vector>

#include "game/context.hpp"
#include "game/record_view.hpp"
#include "game/scene_request.hpp"

namespace echoes::game {

/// How the level went: its time, casts, ember and assists, and what is new about them.
[[nodiscard]] std::vector<RecordLine> resultsOf(const ToLevelClear& clear);

struct JustCleared {
  ToLevelClear result;
  /// Plays it once more.
  ToPlay again;
};

/// A clear's result on a plaque, which needs no answer and goes by itself.
class ResultBanner {
 public:
  /// The steps for which it stays, if the player lets it.
  static constexpr int kSteps = 6 * world::kStepsPerSecond;

  /// With `seen`, it was on screen a moment ago, and so does not fade in.
  ResultBanner(const ToLevelClear& clear, bool seen);

  /// `playing` says that the player has begun on the next level. The offer to retry is then over.
  void step(bool playing);
  void draw(gfx::Canvas& canvas, const Context& context) const;

  [[nodiscard]] bool offersRetry() const { return offersRetry_ && left_ > 0; }

 private:
  std::string levelName_;
  std::vector<RecordLine> lines_;
  int age_;
  int left_ = kSteps;
  bool offersRetry_ = true;
};

}  // namespace echoes::game
