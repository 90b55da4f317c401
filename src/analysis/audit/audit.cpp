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

Report reportOf(const Survey& survey, const std::vector<base::Work<Findings>>& answered, Effort simulated) {
  Report report{survey.file.id, survey.file.name, survey.options.deep, survey.whole.par(),
                static_cast<int>(survey.rooms.size())};
  for (const base::Work<Findings>& question : answered) {
    report.findings.insert(report.findings.end(), question.result().begin(), question.result().end());
  }
  report.simulated = simulated;
  if (survey.whole.script) report.story = storyOf(survey.courseOf(survey.whole), *survey.whole.script);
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
struct Hearing {
  base::Work<Survey> survey;
  std::vector<base::Work<Findings>> questions;
  std::size_t answered = 0;
  Effort simulated = 0;
};

}  // namespace

base::Work<Report> audit(content::LevelFile file, AuditOptions options, AuditProgress* progress) {
  Effort simulated = 0;
  base::Work<Survey> survey = surveyOf(std::move(file), options);
  while (!survey.done()) {
    const Effort spent = survey.advance(1);
    simulated += spent;
    co_yield spent;
  }
  std::vector<base::Work<Findings>> questions = agendaOf(survey.result());
  if (progress != nullptr) *progress = {0, static_cast<int>(questions.size())};
  for (base::Work<Findings>& question : questions) {
    while (!question.done()) {
      const Effort spent = question.advance(1);
      simulated += spent;
      co_yield spent;
    }
    if (progress != nullptr) ++progress->answered;
  }
  co_return reportOf(survey.result(), questions, simulated);
}

std::vector<Report> auditAll(std::span<const AuditRequest> requests, int threads,
                             const AuditListener& listener) {
  std::vector<Hearing> hearings;
  for (const AuditRequest& request : requests) hearings.push_back({surveyOf(request.file, request.options)});
  shareOut(hearings.size(), threads,
           [&](std::size_t index) { hearings[index].simulated = hearings[index].survey.advance(kToTheEnd); });

  std::vector<std::pair<Hearing*, base::Work<Findings>*>> queue;
  for (Hearing& hearing : hearings) {
    hearing.questions = agendaOf(hearing.survey.result());
    for (base::Work<Findings>& question : hearing.questions) queue.emplace_back(&hearing, &question);
  }

  std::vector<Report> reports;
  const auto reportThoseDone = [&] {
    while (reports.size() < hearings.size()) {
      const Hearing& hearing = hearings[reports.size()];
      if (hearing.answered < hearing.questions.size()) return;
      reports.push_back(reportOf(hearing.survey.result(), hearing.questions, hearing.simulated));
      if (listener.onReport) listener.onReport(reports.back());
    }
  };
  std::mutex mutex;
  AuditProgress progress{0, static_cast<int>(queue.size())};
  shareOut(queue.size(), threads, [&](std::size_t index) {
    const auto [hearing, question] = queue[index];
    const Effort spent = question->advance(kToTheEnd);
    const std::scoped_lock lock(mutex);
    hearing->simulated += spent;
    ++hearing->answered;
    ++progress.answered;
    reportThoseDone();
    if (listener.onProgress) listener.onProgress(progress);
  });
  reportThoseDone();
  return reports;
}

}  // namespace echoes::analysis
