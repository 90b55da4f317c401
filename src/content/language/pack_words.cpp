#include "content/language/pack_words.hpp"

#include <fmt/core.h>

#include <utility>

namespace echoes::content {
namespace {

void addWordsOfAct(std::vector<TemplateLine>& lines, const PackAct& act) {
  const std::string context = contextOf(act);
  lines.push_back({context, act.title, "The title of a place, in large letters."});
  for (const std::string& line : act.story)
    lines.push_back({context, line, fmt::format("A line of the story that opens {}.", act.title)});
  for (const std::string& line : act.ending) lines.push_back({context, line, "A line of the ending."});
}

void addHints(std::vector<TemplateLine>& lines, const LevelFile& level, std::span<const std::string> hints,
              const std::string& owner) {
  for (std::size_t number = 1; const std::string& hint : hints) {
    const std::string rest = number == hints.size()
                                 ? "It is the plainest."
                                 : "Give away no more than the English does. It leads to: " + hints.back();
    lines.push_back({contextOfLevel(level.id), hint,
                     fmt::format("Hint {} of {} for {}. {}", number++, hints.size(), owner, rest)});
  }
}

void addWordsOfLevel(std::vector<TemplateLine>& lines, const LevelFile& level) {
  const std::string context = contextOfLevel(level.id);
  std::string idea = level.hints.empty() ? "" : level.hints.back();
  if (!level.roomHints.empty() && !level.roomHints.back().empty()) idea = level.roomHints.back().back();
  lines.push_back(
      {context, level.name,
       "A level's name: short, and it may hint at the idea." + (idea.empty() ? "" : " That is: " + idea)});
  addHints(lines, level, level.hints, level.name);
  for (int room = 1; const std::vector<std::string>& hints : level.roomHints)
    addHints(lines, level, hints, fmt::format("room {} of {}", room++, level.name));
  addHints(lines, level, level.emberHints, "the ember of " + level.name);
  for (const base::Decoration& piece : level.decor)
    lines.push_back({context, piece.text, fmt::format("The words on a sign in {}.", level.name)});
}

}  // namespace

std::string contextOfLevel(std::string_view id) { return "level " + std::string(id); }

std::string contextOf(const PackAct& act) {
  return act.folder.empty() ? "pack" : "act " + act.folder.substr(act.folder.rfind('/') + 1);
}

std::vector<TemplateLine> wordsOf(const Pack& pack) {
  std::vector<TemplateLine> lines;
  addWordsOfAct(lines, pack.cover);
  for (int act = -1; const PackLevel& level : pack.levels) {
    if (std::exchange(act, level.act) != level.act) addWordsOfAct(lines, pack.acts.at(act));
    if (level.file) addWordsOfLevel(lines, *level.file);
  }
  return lines;
}

}  // namespace echoes::content
