#include "analysis/audit/audit.hpp"

#include <algorithm>
#include <iterator>
#include <mutex>

#include "analysis/audit/checks/checks.hpp"
#include "base/scheduler.hpp"

namespace echoes::analysis {
namespace {

Question waitingForAWin() {
  co_return only(
      {Check::Solutions, Verdict::NotKnown, 0, tr("the other checks wait for a script that wins")});
}

/// What the options ask of a level, in the order of a report.
std::vector<Question> questionsFor(const AuditInput& input) {
  if (input.refusal) return justAsk(leaveUnchecked(Check::Solutions, 0, *input.refusal));
  const AuditOptions& options = input.options;
  std::vector<Question> questions;
  const auto ask = [&](const CheckInfo& info) {
    for (const Room& room : input.rooms) {
      const bool chosen = options.room == 0 || options.room == room.number;
      if (chosen && info.ofRoom != nullptr) questions.push_back(info.ofRoom(input, room));
    }
    if (info.ofLevel != nullptr) std::ranges::move(info.ofLevel(input), std::back_inserter(questions));
  };
  for (const CheckInfo& info : kCheckTable) {
    if (options.checks.has(info.check)) ask(info);
  }
  // Without a win most questions cannot be put, and that must not look like a pass.
  if (options.room == 0 ? !input.whole.solution : options.room > std::ssize(input.rooms)) {
    if (!options.checks.has(Check::Solutions)) ask(infoOf(Check::Solutions));
    questions.push_back(waitingForAWin());
  }
  return questions;
}

/// The work of one level: first its input, and then its questions.
struct LevelAudit {
  Job<AuditInput> input;
  std::vector<Question> questions;
  std::size_t answered = 0;

  /// Once all are answered.
  [[nodiscard]] Report report() const {
    const AuditInput& known = input.result();
    Report report{known.file.id, known.file.name, *known.whole.par, static_cast<int>(known.rooms.size())};
    report.simulated = input.spent();
    for (const Question& question : questions) {
      report.findings.insert(report.findings.end(), question.result().begin(), question.result().end());
      report.simulated += question.spent();
    }
    if (known.whole.solution) report.story = storyOf(known.level, known.whole, *known.whole.solution);
    return report;
  }
};

/// What the memory of a level's audit grows with: its tiles, and the lines of its scripts.
std::size_t bulkOf(const content::LevelFile& file) {
  constexpr std::size_t kOfAnyLevel = 2'000;
  std::size_t bulk = kOfAnyLevel + static_cast<std::size_t>(file.grid.columns()) * file.grid.rows();
  if (file.solution) bulk += file.solution->lines.size();
  if (file.emberSolution) bulk += file.emberSolution->lines.size();
  for (const content::Script& script : file.roomSolutions) bulk += 1 + script.lines.size();
  for (const content::Script& script : file.mustLose) bulk += 1 + script.lines.size();
  return bulk;
}

/// The threads share out the questions of all these levels, so all are in memory at once.
std::vector<Report> auditTogether(std::span<const AuditRequest> requests, int threads,
                                  const AuditListener& listener) {
  std::vector<LevelAudit> levels;
  std::vector<Report> reports;
  AuditProgress progress;
  std::mutex mutex;
  const auto reportThoseDone = [&] {
    while (reports.size() < levels.size()) {
      const LevelAudit& next = levels[reports.size()];
      if (next.answered < next.questions.size()) return;
      reports.push_back(next.report());
      if (listener.onReport) listener.onReport(reports.back());
    }
  };

  // Each job is one slice, so that no more searches hold memory than there are threads.
  base::Scheduler scheduler(threads - 1);
  for (const AuditRequest& request : requests)
    levels.push_back({auditInputOf(request.file, request.options)});
  for (LevelAudit& level : levels) {
    scheduler.add([&] {
      level.input.advance(SearchBudget::kEndless);
      level.questions = questionsFor(level.input.result());
      const std::scoped_lock lock(mutex);
      progress.questions += static_cast<int>(level.questions.size());
      return false;
    });
  }
  scheduler.finish();
  for (LevelAudit& level : levels) {
    for (Question& question : level.questions) {
      scheduler.add([&] {
        question.advance(SearchBudget::kEndless);
        const std::scoped_lock lock(mutex);
        ++level.answered;
        ++progress.answered;
        reportThoseDone();
        if (listener.onProgress) listener.onProgress(progress);
        return false;
      });
    }
  }
  scheduler.finish();
  reportThoseDone();
  return reports;
}

}  // namespace

Job<Report> audit(content::LevelFile file, AuditOptions options, AuditProgress* progress) {
  LevelAudit work{auditInputOf(std::move(file), options)};
  while (!work.input.done()) co_yield work.input.advance(1);
  work.questions = questionsFor(work.input.result());
  if (progress != nullptr) *progress = {0, static_cast<int>(work.questions.size())};
  for (Question& question : work.questions) {
    while (!question.done()) co_yield question.advance(1);
    if (progress != nullptr) ++progress->answered;
  }
  co_return work.report();
}

std::vector<Report> auditAll(std::span<const AuditRequest> requests, int threads,
                             const AuditListener& listener) {
  // A few dozen levels of the usual size, or two of the largest.
  constexpr std::size_t kMostBulkTogether = 300'000;
  std::vector<Report> reports;
  while (!requests.empty()) {
    std::size_t count = 0;
    for (std::size_t bulk = 0; count < requests.size() && bulk < kMostBulkTogether; ++count)
      bulk += bulkOf(requests[count].file);
    std::ranges::move(auditTogether(requests.first(count), threads, listener), std::back_inserter(reports));
    requests = requests.subspan(count);
  }
  return reports;
}

}  // namespace echoes::analysis
