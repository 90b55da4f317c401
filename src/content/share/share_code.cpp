#include "content/share/share_code.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <array>

#include "content/script/script_player.hpp"
#include "content/text.hpp"
#include "content/toml/toml_reader.hpp"

namespace echoes::content {
namespace {

Parsed<std::string> sourceOfCode(std::string_view text) {
  if (text.size() > kMaxFileBytes)
    return codeError(tr("the text is over the limit of 1 MiB; paste only the share code"));
  const std::vector<FoundCode> codes = findCodes(text);
  if (codes.empty()) return codeError(tr("there is no share code here; one begins with 'echoes1-'"));
  if (codes.size() > 1) {
    return codeError(trn("there is {count} share code here; copy just one",
                         "there are {count} different share codes here; copy just one", std::ssize(codes)));
  }
  const FoundCode& code = codes.front();
  if (code.version > kShareCodeVersion) {
    return codeError(
        tr("share code version {version} is newer than this program, which knows {newest}; update Echoes",
           {{"version", code.version}, {"newest", kShareCodeVersion}}));
  }
  Parsed<std::string> source = unpackText(code.digits);
  // If words after it made up its length, it is not damaged but cut short.
  return source.value ? source : unpackText(code.digits.substr(0, code.beforeWords));
}

/// A copy is not the level that the editor made, and has no use for its maker's tests.
LevelFile sharedPartOf(LevelFile level) {
  level.identity.clear();
  level.mustLose.clear();
  return level;
}

/// Why the level is not known to be winnable. Nothing if it is.
std::optional<std::string> doubtAbout(const LevelFile& level, world::RulesVersion rules) {
  if (!level.solution) return tr("the level has no solution, and a share code needs one");
  const world::Level map(level.grid);
  const RunResult result = runScript(map, *level.solution, makeWorld(map, {.version = rules}));
  if (result.cleared()) return std::nullopt;
  return tr("the level's solution does not clear it: {reason}",
            {{"reason", explain(result, *level.solution)}});
}

/// Those that a code was made under. The first codes did not say.
Parsed<world::RulesVersion> rulesOfCode(std::string_view source) {
  TomlReader file(source);
  if (file.isToml() && !file.knowsVersion("rules", static_cast<int>(world::kNewestRules)))
    return codeError<world::RulesVersion>(file.takeProblems().front().message);
  return {static_cast<world::RulesVersion>(file.number("rules", 1).value_or(1))};
}

std::string codeOfLevel(const LevelFile& level) {
  const std::string source =
      fmt::format("rules = {}\n{}", static_cast<int>(world::kNewestRules), printLevel(level));
  return fmt::format("{}{}-{}", kCodeMark, kShareCodeVersion, packText(source));
}

struct Trim {
  Message warning;
  void (*apply)(LevelFile&);
};

constexpr auto kTrims = std::to_array<Trim>({
    {msg("to fit a chat message, the code has no ember solution"),
     [](LevelFile& level) { level.emberSolution.reset(); }},
    {msg("to fit a chat message, the code has no ember solution or room solutions"),
     [](LevelFile& level) { level.roomSolutions.clear(); }},
    {msg("to fit a chat message, the code has no ember solution, room solutions or hints"),
     [](LevelFile& level) {
       level.hints.clear();
       level.roomHints.clear();
       level.emberHints.clear();
     }},
});

/// Less and less of a level, each with the warnings that say what is gone. Decoration outlasts the spare
/// solutions, and hints outlast decoration.
std::vector<Parsed<LevelFile>> trimmedVersionsOf(const LevelFile& level) {
  std::vector<Parsed<LevelFile>> versions;
  const auto warningOf = [](Message words) { return Problem{kWholeFile, tr(words), Severity::Warning}; };
  const auto addTrims = [&](Parsed<LevelFile> from, std::span<const Trim> trims) {
    for (const Trim& trim : trims) {
      trim.apply(*from.value);
      versions.push_back(from);
      versions.back().problems.push_back(warningOf(trim.warning));
    }
  };
  Parsed<LevelFile> bare{level};
  if (!level.decor.empty() || !level.keepers.empty()) {
    addTrims(bare, std::span(kTrims).first(kTrims.size() - 1));
    bare.value->decor.clear();
    bare.value->keepers.clear();
    bare.problems.push_back(warningOf(msg("to fit a chat message, the code has no decoration")));
    versions.push_back(bare);
  }
  addTrims(bare, kTrims);
  return versions;
}

std::optional<Parsed<std::string>> codeTrimmedForChat(const LevelFile& level) {
  for (Parsed<LevelFile>& version : trimmedVersionsOf(level)) {
    std::string code = codeOfLevel(*version.value);
    if (code.size() < kChatMessageLength)
      return Parsed<std::string>{std::move(code), std::move(version.problems)};
  }
  return std::nullopt;
}

}  // namespace

Parsed<std::string> makeShareCode(const LevelFile& level) {
  const LevelFile shared = sharedPartOf(level);
  // A draft from the editor may be no playable level.
  const Parsed<LevelFile> asRead = parseLevel(printLevel(shared), "shared.toml");
  if (!asRead.value) return codeError(firstError(asRead.problems)->message);
  if (auto doubt = doubtAbout(level, world::kNewestRules)) {
    if (doubtAbout(level, world::RulesVersion::One)) return codeError(std::move(*doubt));
    return codeError(
        tr("the level's solution clears it only under the rules of Echoes 1.0; record a new one"));
  }
  std::string code = codeOfLevel(shared);
  if (code.size() < kChatMessageLength) return {std::move(code)};
  if (auto trimmed = codeTrimmedForChat(shared)) return std::move(*trimmed);
  if (code.size() <= kMaxShareCodeLength) return {std::move(code)};
  return codeError(tr("the code would be over the limit of {most} characters; send the file",
                      {{"most", kMaxShareCodeLength}}));
}

Parsed<LevelFile> readShareCode(std::string_view text) {
  const auto refuse = codeError<LevelFile>;
  Parsed<std::string> source = sourceOfCode(text);
  if (!source.value) return {std::nullopt, std::move(source.problems)};
  const Parsed<world::RulesVersion> rules = rulesOfCode(*source.value);
  if (!rules.value) return {std::nullopt, rules.problems};
  const uLong sum =
      crc32(0, reinterpret_cast<const Bytef*>(source.value->data()), static_cast<uInt>(source.value->size()));
  Parsed<LevelFile> level = parseLevel(*source.value, fmt::format("shared-{:08x}.toml", sum));
  if (!level.value)
    return refuse(tr(
        "the share code's level is broken: line {line}: {problem}",
        {{"line", firstError(level.problems)->at.line}, {"problem", firstError(level.problems)->message}}));
  if (auto doubt = doubtAbout(*level.value, *rules.value)) return refuse(std::move(*doubt));
  level.value->identity.clear();
  if (*rules.value == world::kNewestRules || !doubtAbout(*level.value, world::kNewestRules))
    return {std::move(level.value)};
  return {std::move(level.value),
          {{kWholeFile,
            tr("Its solution worked under older rules, and does not under today's. There may be no way to "
               "win it."),
            Severity::Warning}}};
}

bool holdsSharedLevel(const LevelFile& file, const LevelFile& shared) {
  LevelFile part = sharedPartOf(file);
  part.id = shared.id;
  // A code has the theme that the level took from its act.
  if (!part.theme) part.theme = shared.theme;
  const LevelFile wanted = sharedPartOf(shared);
  const auto isWanted = [&](const Parsed<LevelFile>& version) { return version.value == wanted; };
  return part == wanted || std::ranges::any_of(trimmedVersionsOf(part), isWanted);
}

}  // namespace echoes::content
