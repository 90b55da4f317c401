#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/input_files.hpp"
#include "content/level/campaign.hpp"

namespace echoes::cli {
namespace {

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
  const content::Pack pack =
      arguments.has("FOLDER") ? readPack(*arguments.text("FOLDER")) : content::loadCampaign();
  bool sound = !pack.levels.empty();
  if (!sound) tell("no .toml or .txt levels were found");
  const auto report = [&](const auto& files) {
    for (const auto& file : files) {
      tellLines(describe(file.problems, file.path));
      sound = sound && !hasErrors(file.problems);
    }
  };
  if (pack.acts.empty() || !pack.acts.front().folder.empty()) report(std::span(&pack.cover, 1));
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
      .summary = "List the campaign, or a pack of levels",
      .options = {{"FOLDER", ValueKind::Folder,
                   "A pack to list instead of the campaign: its folder or its zip"},
                  jsonOption()},
      .examples = {{"echoes levels", "List the campaign's ids and numbers"},
                   {"echoes levels my-pack", "List a folder, and say what is wrong with any broken level"}},
      .run = listLevels,
  };
}

}  // namespace echoes::cli
