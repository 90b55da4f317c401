#include "editor/pack/pack_audit.hpp"

#include "storage/level_store.hpp"

namespace echoes::editor {

void PackAudit::follow(const content::Pack& pack) {
  const Key running = due_.empty() ? "" : due_.front().first;
  keys_.clear();
  due_.clear();
  for (const content::PackLevel& level : pack.levels) {
    if (!level.file) continue;
    content::LevelFile played = *level.file;
    played.name = played.identity = "";
    played.theme.reset();
    const int act = storage::actNumberOf(storage::pathFromUtf8(level.path));
    const Key key = keys_[level.path] = std::to_string(act) + printLevel(played);
    if (faults_.contains(key)) continue;
    due_.emplace(key == running ? due_.begin() : due_.end(), key,
                 analysis::AuditRequest{std::move(played), {.act = act}});
  }
  if (due_.empty() || due_.front().first != running) start();
}

void PackAudit::start() {
  std::erase_if(due_, [this](const auto& each) { return faults_.contains(each.first); });
  job_ = {};
  if (due_.empty()) return;
  const analysis::AuditRequest& request = due_.front().second;
  job_ = {scheduler_, [&](const auto& /*send*/) { return analysis::audit(request.file, request.options); }};
}

void PackAudit::update(std::chrono::microseconds time) {
  scheduler_.lend(time);
  std::optional<analysis::Report> report = job_.takeNews();
  if (!report) return;
  std::erase_if(report->findings, [](const analysis::Finding& finding) { return !finding.fails(); });
  faults_[due_.front().first] = std::move(report->findings);
  start();
}

std::optional<analysis::Findings> PackAudit::faultsOf(const content::PackLevel& level) const {
  const auto key = keys_.find(level.path);
  const auto found = key == keys_.end() ? faults_.end() : faults_.find(key->second);
  return found == faults_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace echoes::editor
