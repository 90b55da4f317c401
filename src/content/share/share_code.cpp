#include "content/share/share_code.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <array>

#include "content/script/script_player.hpp"
#include "content/share/code_packing.hpp"
#include "content/text.hpp"

namespace echoes::content {
namespace {

constexpr std::string_view kCodeMark = "echoes";

struct FoundCode {
  int version = 0;
  /// To the end of the text.
  std::string_view digits;
};

/// Without blanks, the marks that quote a line of mail, and anything invisible that wrapping puts in.
std::string unwrapped(std::string_view text) {
  std::string kept(text);
  std::erase_if(kept, [](unsigned char byte) { return byte <= ' ' || byte > '~' || byte == '>'; });
  return kept;
}

/// The last in the text, since a link's own address comes before its code.
std::optional<FoundCode> findCode(std::string_view text) {
  constexpr std::size_t kMostVersionDigits = 4;
  const std::string lower = lowerCase(text);
  std::optional<FoundCode> found;
  for (std::size_t at = lower.find(kCodeMark); at != std::string::npos; at = lower.find(kCodeMark, at + 1)) {
    const std::string_view rest = text.substr(at + kCodeMark.size());
    const std::size_t dash = rest.substr(0, kMostVersionDigits + 1).find('-');
    if (dash == std::string_view::npos) continue;
    if (const std::optional<int> version = wholeNumber(rest.substr(0, dash)); version > 0) {
      found = {*version, rest.substr(dash + 1)};
    }
  }
  return found;
}

/// Why the level is not known to be winnable. Nothing if it is.
std::optional<std::string> doubtAbout(const LevelFile& level) {
  if (!level.solution) return tr("the level has no solution, and a share code needs one");
  const RunResult result = runScript(world::Level(level.grid), *level.solution);
  if (result.cleared()) return std::nullopt;
  return tr("the level's solution does not clear it: {reason}",
            {{"reason", explain(result, *level.solution)}});
}

std::string codeOfLevel(const LevelFile& level) {
  return fmt::format("{}{}-{}", kCodeMark, kShareCodeVersion, packText(printLevel(level)));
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
     [](LevelFile& level) { level.hints.clear(); }},
});

std::optional<Parsed<std::string>> codeTrimmedForChat(LevelFile level) {
  for (const Trim& trim : kTrims) {
    trim.apply(level);
    std::string code = codeOfLevel(level);
    if (code.size() < kChatMessageLength)
      return Parsed<std::string>{std::move(code), {{kWholeFile, tr(trim.warning), Severity::Warning}}};
  }
  return std::nullopt;
}

}  // namespace

Parsed<std::string> makeShareCode(const LevelFile& level) {
  LevelFile shared = level;
  shared.mustLose.clear();
  // A draft from the editor may be no playable level.
  const Parsed<LevelFile> asRead = parseLevel(printLevel(shared), "shared.toml");
  if (!asRead.value) return codeError(asRead.problems.front().message);
  if (auto doubt = doubtAbout(level)) return codeError(std::move(*doubt));
  std::string code = codeOfLevel(shared);
  if (code.size() < kChatMessageLength) return {std::move(code)};
  if (auto trimmed = codeTrimmedForChat(std::move(shared))) return std::move(*trimmed);
  if (code.size() <= kMaxShareCodeLength) return {std::move(code)};
  return codeError(tr("the code would be over the limit of {most} characters; send the file",
                      {{"most", kMaxShareCodeLength}}));
}

Parsed<LevelFile> readShareCode(std::string_view text) {
  const auto refuse = codeError<LevelFile>;
  if (text.size() > kMaxFileBytes)
    return refuse(tr("the text is over the limit of 1 MiB; paste only the share code"));
  const std::string joined = unwrapped(text);
  const std::optional<FoundCode> code = findCode(joined);
  if (!code) return refuse(tr("there is no share code here; one begins with 'echoes1-'"));
  if (code->version > kShareCodeVersion) {
    return refuse(
        tr("share code version {version} is newer than this program, which knows {newest}; update Echoes",
           {{"version", code->version}, {"newest", kShareCodeVersion}}));
  }
  Parsed<std::string> source = unpackText(code->digits);
  if (!source.value) return {std::nullopt, std::move(source.problems)};
  const uLong sum =
      crc32(0, reinterpret_cast<const Bytef*>(source.value->data()), static_cast<uInt>(source.value->size()));
  Parsed<LevelFile> level = parseLevel(*source.value, fmt::format("shared-{:08x}.toml", sum));
  if (!level.value)
    return refuse(
        tr("the share code's level is broken: {problem}", {{"problem", level.problems.front().message}}));
  if (auto doubt = doubtAbout(*level.value)) return refuse(std::move(*doubt));
  return {std::move(level.value)};
}

bool hasShareCode(std::string_view text) { return findCode(unwrapped(text)).has_value(); }

}  // namespace echoes::content
