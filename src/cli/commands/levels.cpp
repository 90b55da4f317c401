#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/input_files.hpp"
#include "content/level/campaign.hpp"

namespace echoes::cli {
namespace {

content::Pack packToList(const std::optional<std::string>& folder) {
  if (!folder) return content::loadCampaign();
  if (!isExistingFolder(*folder))
    throw BadFile(describe(content::Problem{content::kWholeFile, "this is not a folder"}, *folder));
  return levelStore().pack(storage::pathFromUtf8(*folder));
}

Json jsonOfLevels(const content::Pack& pack, bool builtIn) {
  Json list = Json::array();
  for (const content::PackLevel& level : pack.levels) {
    list.push_back({{"id", level.id},
                    {"name", level.file ? level.file->name : level.id},
                    {"act", level.act + 1},
                    {"par", level.file && level.file->par ? Json(*level.file->par) : Json()},
                    {"number", list.size() + 1},
                    {"broken", !level.file},
                    {"file", builtIn ? Json() : Json(level.path)}});
  }
  return list;
}

void printLevels(const content::Pack& pack) {
  std::size_t width = 0;
  for (const content::PackLevel& level : pack.levels)
    width = std::max(width, base::fromUtf8(base::printable(level.id)).size());
  int act = -1;
  int number = 0;
  for (const content::PackLevel& level : pack.levels) {
    if (level.act != act) {
      if (act >= 0) print("\n");
      print("Act {}: {}\n", level.act + 1, pack.acts[level.act].title);
    }
    act = level.act;
    const std::string par = level.file && level.file->par ? fmt::format("par {}", *level.file->par) : "";
    print("{:4}  {:{}}  {:6}  {}\n", ++number, level.id, width, par,
          level.file ? level.file->name : "(broken)");
  }
}

ExitStatus listLevels(const Arguments& arguments) {
  const content::Pack pack = packToList(arguments.text("FOLDER"));
  bool sound = !pack.levels.empty();
  if (!sound) tell("no .toml or .txt levels were found");
  const auto report = [&](const auto& files) {
    for (const auto& file : files) {
      tellLines(describe(file.problems, file.path));
      sound = sound && !hasErrors(file.problems);
    }
  };
  report(pack.acts);
  report(pack.levels);
  if (arguments.has("--json")) {
    printJson(jsonOfLevels(pack, !arguments.has("FOLDER")));
  } else {
    printLevels(pack);
  }
  return answer(sound);
}

}  // namespace

Command levelsCommand() {
  return {
      .name = "levels",
      .summary = "List the campaign, or a folder of levels",
      .options = {{"FOLDER", ValueKind::Folder, "A pack to list instead of the campaign"}, jsonOption()},
      .examples = {{"echoes levels", "List the campaign's ids and numbers"},
                   {"echoes levels my-pack", "List a folder, and say what is wrong with any broken level"}},
      .run = listLevels,
  };
}

}  // namespace echoes::cli
