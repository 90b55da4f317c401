#include "cli/audit/chosen_levels.hpp"

#include <map>

#include "cli/input_files.hpp"
#include "content/level/campaign.hpp"
#include "storage/files/disk.hpp"

namespace echoes::cli {
namespace {

class AuditList {
 public:
  void addCampaign() {
    for (const content::PackLevel& level : campaign_.levels)
      levels_.push_back({fileOf(level), "", level.act + 1});
  }

  void add(const std::string& name) {
    const content::PackLevel* builtIn = campaign_.find(name);
    if (isExistingFolder(name) && builtIn == nullptr) {
      const content::Pack pack = levelStore().pack(storage::pathFromUtf8(name));
      for (const content::PackLevel& level : pack.levels) addFile(fileOf(level), level.path);
    } else if (isZipFile(name)) {
      for (const content::PackLevel& level : readPack(name).levels)
        levels_.push_back({fileOf(level), "", storage::actNumberOf(storage::pathFromUtf8(level.path))});
    } else if (!isLevelFile(name)) {
      levels_.push_back({resolveLevel(name), "", builtIn != nullptr ? builtIn->act + 1 : 0});
    } else if (!content::isActPath(name)) {
      addFile(resolveLevel(name), name);
    }
  }

  [[nodiscard]] std::vector<LevelToAudit> labelled() && {
    std::map<std::string, int> uses;
    for (const LevelToAudit& level : levels_) ++uses[level.file.id];
    for (LevelToAudit& level : levels_) {
      const bool ambiguous = uses[level.file.id] > 1 && !level.path.empty();
      level.label = ambiguous ? fmt::format("{} ({})", level.file.id, level.path) : level.file.id;
    }
    return std::move(levels_);
  }

 private:
  static content::LevelFile fileOf(const content::PackLevel& level) {
    return valueOrRefuse<content::LevelFile>({level.file, level.problems}, level.path);
  }

  /// A file is in the act that its folder names, as in the campaign.
  void addFile(content::LevelFile file, const std::string& name) {
    const storage::Path path = storage::disk().resolve(storage::pathFromUtf8(name));
    const auto bytes = static_cast<std::size_t>(storage::disk().stamp(path).size);
    if (const auto excess = budget_.spend(bytes, &file.grid)) throw BadFile(describe(*excess, name));
    levels_.push_back({std::move(file), name, storage::actNumberOf(path)});
  }

  content::Pack campaign_ = content::loadCampaign();
  content::LevelBudget budget_;
  std::vector<LevelToAudit> levels_;
};

}  // namespace

std::vector<LevelToAudit> levelsToAudit(std::span<const std::string> names) {
  AuditList list;
  if (names.empty()) list.addCampaign();
  for (const std::string& name : names) list.add(name);
  std::vector<LevelToAudit> levels = std::move(list).labelled();
  if (levels.empty() && !names.empty()) throw BadInput(fmt::format("{} holds no level", names.front()));
  return levels;
}

}  // namespace echoes::cli
