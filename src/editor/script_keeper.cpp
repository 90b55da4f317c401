#include "editor/script_keeper.hpp"

#include <algorithm>

#include "content/level/script_splice.hpp"
#include "content/script/script_player.hpp"

namespace echoes::editor {
namespace {

using TuningScope = analysis::TuningRequest::Scope;

bool haveSameWins(const content::LevelFile& one, const content::LevelFile& other) {
  return one.grid == other.grid && one.solution == other.solution &&
         one.emberSolution == other.emberSolution && one.roomSolutions == other.roomSolutions;
}

/// A level needs a solution before it needs one for its ember.
Solution placeFor(const content::RunResult& run, const content::LevelFile& level) {
  return run.world.ember && level.solution ? Solution::Ember : Solution::Main;
}

auto tuningOf(Solution which) {
  const analysis::TuningRequest request{which == Solution::Ember ? TuningScope::Ember
                                                                 : TuningScope::Solution};
  return [request](content::LevelFile file) { return analysis::tuneLevel(std::move(file), request); };
}

auto mendingOf(int number, int casts) {
  return [=](content::LevelFile file) { return analysis::mendRoom(std::move(file), number, casts); };
}

}  // namespace

void ScriptKeeper::update(bool mayEdit) {
  callOffIfEdited();
  if (const std::optional<analysis::TunedLevel> tuned = mayEdit ? job_.takeNews() : std::nullopt)
    takeTuned(*tuned);
}

void ScriptKeeper::callOffIfEdited() {
  if (tasks_.empty() || haveSameWins(given_, document_->level())) return;
  tasks_.clear();
  job_ = {};
}

bool ScriptKeeper::wouldReplaceAWin(const content::Script& script) const {
  const content::LevelFile& file = document_->level();
  const world::Level level(file.grid);
  const bool ember = placeFor(content::runScript(level, script), file) == Solution::Ember;
  const std::optional<content::Script>& old = ember ? file.emberSolution : file.solution;
  return old && content::runScript(level, *old).cleared();
}

void ScriptKeeper::keep(const content::Script& script) {
  callOffIfEdited();
  const content::RunResult run = content::runScript(world::Level(document_->level().grid), script);
  if (!run.cleared()) throw EditError(tr("that run no longer clears the level"));
  const Solution which = placeFor(run, document_->level());
  const int before = document_->revision();
  document_->setSolution(which, script,
                         which == Solution::Ember ? std::nullopt : std::optional(run.world.casts));
  add({tuningOf(which),
       document_->revision() == before ? std::nullopt : std::optional(document_->revision())});
}

void ScriptKeeper::keepRoom(int number, const content::Script& script) {
  callOffIfEdited();
  const int before = document_->revision();
  document_->setRoomSolution(number, script);
  add({mendingOf(number, content::kAnyCasts),
       document_->revision() == before ? std::nullopt : std::optional(document_->revision())});
}

void ScriptKeeper::mendRoom(int number, int casts) {
  callOffIfEdited();
  add({mendingOf(number, casts)});
}

void ScriptKeeper::find(analysis::RouteRequest request) {
  callOffIfEdited();
  add({[request = std::move(request)](content::LevelFile file) {
    return analysis::findRoute(std::move(file), request);
  }});
}

void ScriptKeeper::tune(Solution which) {
  callOffIfEdited();
  add({tuningOf(which)});
}

void ScriptKeeper::add(Task task) {
  tasks_.push_back(std::move(task));
  if (tasks_.size() == 1 || !haveSameWins(given_, document_->level())) start();
}

void ScriptKeeper::start() {
  given_ = document_->level();
  job_ = {*scheduler_, [this](const auto& /*send*/) { return tasks_.front().begin(given_); }};
}

bool ScriptKeeper::fellShort() const {
  return unfairlyTuned_ && haveSameWins(*unfairlyTuned_, document_->level());
}

void ScriptKeeper::takeTuned(const analysis::TunedLevel& tuned) {
  const std::optional<int> follows = tasks_.front().revision;
  const int before = document_->revision();
  const content::LevelFile& now = document_->level();
  content::LevelFile wanted = now;
  wanted.solution = tuned.file.solution;
  wanted.emberSolution = tuned.file.emberSolution;
  if (now.par == given_.par) wanted.par = tuned.file.par;
  // A room's script that cannot be read is not known here, and would be written over.
  if (!content::hasErrors(document_->problems())) wanted.roomSolutions = tuned.file.roomSolutions;
  const bool fair = wanted.roomSolutions == tuned.file.roomSolutions &&
                    std::ranges::all_of(tuned.notes, &analysis::TuningNote::fair);
  const bool found = tuned.notes.empty() || std::ranges::any_of(tuned.notes, &analysis::TuningNote::wins) ||
                     !haveSameWins(wanted, now);
  tasks_.pop_front();
  document_->setText(content::withSolutionsOf(document_->text(), now, wanted));
  if (follows == before && document_->revision() != before) document_->joinLastEdits();
  unfairlyTuned_ = fair || !found ? std::nullopt : std::optional(document_->level());
  news_ = fair ? News::Tuned : News::TooTight;
  if (!found) news_ = News::NoneFound;
  if (!tasks_.empty()) start();
}

}  // namespace echoes::editor
