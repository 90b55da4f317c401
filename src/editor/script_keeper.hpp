#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "analysis/tuner/level_mender.hpp"
#include "base/scheduler.hpp"
#include "editor/document/document.hpp"

namespace echoes::editor {

/// Puts wins into a document, and has them found and tuned in the background, one after another. An edit of
/// the map or of a script calls all of that off.
class ScriptKeeper {
 public:
  enum class News : std::uint8_t { Tuned, TooTight, NoneFound };

  /// Both must outlive it.
  ScriptKeeper(Document& document, base::Scheduler& scheduler)
      : document_(&document), scheduler_(&scheduler) {}

  /// Never waits. What has been tuned goes into the document only if it `mayEdit`.
  void update(bool mayEdit);
  [[nodiscard]] std::optional<News> takeNews() { return std::exchange(news_, std::nullopt); }

  /// Makes a win the level's solution at once, and puts the tuned one in its place when that is ready, with a
  /// script for each room that needs one. Refuses a script that does not win.
  void keep(const content::Script& script);
  /// Whether `keep` would write over a script that clears the level.
  [[nodiscard]] bool wouldReplaceAWin(const content::Script& script) const;
  /// The same for a win of one room. See `analysis::mendRoom`.
  void keepRoom(int number, const content::Script& script);
  void mendRoom(int number, int casts = content::kAnyCasts);
  void find(analysis::RouteRequest request);
  void tune(Solution which);

  [[nodiscard]] bool busy() const { return !tasks_.empty(); }
  /// The tuner has left a script that the audit fails for its timing, and nothing has changed since.
  [[nodiscard]] bool fellShort() const;

 private:
  struct Task {
    std::function<base::Job<analysis::TunedLevel>(content::LevelFile)> begin;
    /// That of the edit which it follows on from, and is undone with.
    std::optional<int> revision;
  };

  void add(Task task);
  void callOffIfEdited();
  void start();
  void takeTuned(const analysis::TunedLevel& tuned);

  Document* document_;
  base::Scheduler* scheduler_;
  /// The first is under way, on `given_`.
  std::deque<Task> tasks_;
  content::LevelFile given_;
  base::BackgroundJob<analysis::TunedLevel> job_;
  /// The level as the tuner left it, if that was not fair.
  std::optional<content::LevelFile> unfairlyTuned_;
  std::optional<News> news_;
};

}  // namespace echoes::editor
