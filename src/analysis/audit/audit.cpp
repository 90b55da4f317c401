#include "analysis/audit/audit.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <limits>
#include <mutex>

#include "analysis/audit/check_list.hpp"
#include "analysis/timing/loss_reason.hpp"

namespace echoes::analysis {
namespace {

constexpr Effort kToTheEnd = std::numeric_limits<Effort>::max();

Report reportOf(const AuditInput& input, const std::vector<base::Job<Findings>>& answered, Effort simulated) {
  Report report{input.file.id, input.file.name, input.options.deep, input.whole.par(),
                static_cast<int>(input.rooms.size())};
  for (const base::Job<Findings>& question : answered) {
    report.findings.insert(report.findings.end(), question.result().begin(), question.result().end());
  }
  report.simulated = simulated;
  if (input.whole.script) report.story = storyOf(input.courseOf(input.whole), *input.whole.script);
  return report;
}

/// Calls `job` with each index below `count`, starting them in order.
void shareOut(std::size_t count, int threads, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) job(index);
  };
  std::vector<std::future<void>> others;
  for (std::size_t running = 1; running < std::min<std::size_t>(threads, count); ++running) {
    others.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& other : others) other.get();
}

/// One level of several that share the threads.
struct LevelAudit {
  base::Job<AuditInput> input;
  std::vector<base::Job<Findings>> questions;
  std::size_t answered = 0;
  Effort simulated = 0;
};

}  // namespace

base::Job<Report> audit(content::LevelFile file, AuditOptions options, AuditProgress* progress) {
  Effort simulated = 0;
  base::Job<AuditInput> input = auditInputOf(std::move(file), options);
  while (!input.done()) {
    const Effort spent = input.advance(1);
    simulated += spent;
    co_yield spent;
  }
  std::vector<base::Job<Findings>> questions = checkListOf(input.result());
  if (progress != nullptr) *progress = {0, static_cast<int>(questions.size())};
  for (base::Job<Findings>& question : questions) {
    while (!question.done()) {
      const Effort spent = question.advance(1);
      simulated += spent;
      co_yield spent;
    }
    if (progress != nullptr) ++progress->answered;
  }
  co_return reportOf(input.result(), questions, simulated);
}

std::vector<Report> auditAll(std::span<const AuditRequest> requests, int threads,
                             const AuditListener& listener) {
  std::vector<LevelAudit> levelAudits;
  for (const AuditRequest& request : requests)
    levelAudits.push_back({auditInputOf(request.file, request.options)});
  shareOut(levelAudits.size(), threads, [&](std::size_t index) {
    levelAudits[index].simulated = levelAudits[index].input.advance(kToTheEnd);
  });

  std::vector<std::pair<LevelAudit*, base::Job<Findings>*>> queue;
  for (LevelAudit& levelAudit : levelAudits) {
    levelAudit.questions = checkListOf(levelAudit.input.result());
    for (base::Job<Findings>& question : levelAudit.questions) queue.emplace_back(&levelAudit, &question);
  }

  std::vector<Report> reports;
  const auto reportThoseDone = [&] {
    while (reports.size() < levelAudits.size()) {
      const LevelAudit& levelAudit = levelAudits[reports.size()];
      if (levelAudit.answered < levelAudit.questions.size()) return;
      reports.push_back(reportOf(levelAudit.input.result(), levelAudit.questions, levelAudit.simulated));
      if (listener.onReport) listener.onReport(reports.back());
    }
  };
  std::mutex mutex;
  AuditProgress progress{0, static_cast<int>(queue.size())};
  shareOut(queue.size(), threads, [&](std::size_t index) {
    const auto [levelAudit, question] = queue[index];
    const Effort spent = question->advance(kToTheEnd);
    const std::scoped_lock lock(mutex);
    levelAudit->simulated += spent;
    ++levelAudit->answered;
    ++progress.answered;
    reportThoseDone();
    if (listener.onProgress) listener.onProgress(progress);
  });
  reportThoseDone();
  return reports;
}

}  // namespace echoes::analysis
