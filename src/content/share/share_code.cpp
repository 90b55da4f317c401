#include "content/share/share_code.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <new>

#include "content/script/script_player.hpp"
#include "content/text.hpp"

namespace echoes::content {
namespace {

constexpr std::string_view kCodeMark = "echoes";
constexpr std::string_view kCodeDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t kCountDigits = 3;
constexpr std::size_t kBlockBytes = 8;
constexpr std::size_t kBlockDigits = 11;

/// Words that most levels have. Every version 1 code depends on each byte of it.
constexpr std::string_view kCodeDictionary =
    "The echo holds the plate, and the door stays open while you stand on it. Your reflection at the shrine "
    "ends where you {cast}, three seconds behind. What does the veil stop? {jump} {down} stone ledge spikes "
    "mossgate cistern mirror-court cinder-deep first-light name = \"\"\nauthor = \"\"\ntheme = \"\"\npar = "
    "1\n"
    "hints = [\n  \"\",\n]\nmap = '''\n################................\n'''\nroom_solutions = [\n''',\n"
    "ember_solution = '''\nwait until door A opens\nwait until echo holds\nhold down for 1\nhold left jump "
    "until riding\nhold jump until peak\nhold left until x is 1\nwait for 30\npress cast\nhold right until x "
    "is "
    "2\nhold right jump until grounded\nhold right until cleared\n'''\n";

using ZlibGuard = std::unique_ptr<z_stream, int (*)(z_stream*)>;

const Bytef* zlibBytes(std::string_view text) { return reinterpret_cast<const Bytef*>(text.data()); }

void connect(z_stream& stream, std::string_view in, std::string& out) {
  stream.next_in = const_cast<Bytef*>(zlibBytes(in));
  stream.avail_in = static_cast<uInt>(in.size());
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(out.size());
}

std::string deflated(std::string_view text) {
  z_stream stream{};
  if (deflateInit(&stream, Z_BEST_COMPRESSION) != Z_OK) throw std::bad_alloc();
  const ZlibGuard guard(&stream, deflateEnd);
  deflateSetDictionary(&stream, zlibBytes(kCodeDictionary), kCodeDictionary.size());
  std::string bytes(deflateBound(&stream, static_cast<uLong>(text.size())), '\0');
  connect(stream, text, bytes);
  deflate(&stream, Z_FINISH);
  bytes.resize(stream.total_out);
  return bytes;
}

/// An error in a share code, which has no lines.
template <typename T = std::string>
Parsed<T> codeError(std::string message) {
  return {std::nullopt, {{kWholeFile, std::move(message)}}};
}

Parsed<std::string> damagedCode() { return codeError(tr("the share code is damaged; copy it again")); }

Parsed<std::string> inflated(std::string_view bytes) {
  z_stream stream{};
  if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
  const ZlibGuard guard(&stream, inflateEnd);
  std::string text(kMaxFileBytes + 1, '\0');
  connect(stream, bytes, text);
  if (inflate(&stream, Z_NO_FLUSH) != Z_NEED_DICT ||
      inflateSetDictionary(&stream, zlibBytes(kCodeDictionary), kCodeDictionary.size()) != Z_OK) {
    return damagedCode();
  }
  const int status = inflate(&stream, Z_FINISH);
  if (stream.avail_out == 0) return codeError(tr("the share code's level is over the limit of 1 MiB"));
  const std::string_view padding = bytes.substr(bytes.size() - stream.avail_in);
  if (status != Z_STREAM_END || padding.size() >= kBlockBytes ||
      padding.find_first_not_of('\0') < padding.size()) {
    return damagedCode();
  }
  return {text.substr(0, kMaxFileBytes + 1 - stream.avail_out)};
}

std::string digitsOfNumber(std::uint64_t number, std::size_t width) {
  std::string digits(width, '0');
  for (; width > 0; number /= kCodeDigits.size()) digits[--width] = kCodeDigits[number % kCodeDigits.size()];
  return digits;
}

std::optional<std::uint64_t> numberOfDigits(std::string_view digits) {
  std::uint64_t number = 0;
  for (const char digit : digits) {
    const std::size_t value = kCodeDigits.find(digit);
    if (value == std::string_view::npos) return std::nullopt;
    if (number > (std::numeric_limits<std::uint64_t>::max() - value) / kCodeDigits.size())
      return std::nullopt;
    number = number * kCodeDigits.size() + value;
  }
  return number;
}

/// Ignores whatever follows the last block. Never inflates more than `kMaxFileBytes`.
Parsed<std::string> unpackText(std::string_view digits) {
  const std::optional<std::uint64_t> blocks = numberOfDigits(digits.substr(0, kCountDigits));
  if (!blocks) return damagedCode();
  const std::size_t length = kCountDigits + static_cast<std::size_t>(*blocks) * kBlockDigits;
  if (length > kMaxShareCodeLength) {
    return codeError(tr("the share code is damaged, or over the limit of {most} characters",
                        {{"most", kMaxShareCodeLength}}));
  }
  if (digits.size() < length) return codeError(tr("the share code is cut short; copy all of it"));
  std::string bytes;
  for (std::size_t at = kCountDigits; at < length; at += kBlockDigits) {
    const std::optional<std::uint64_t> block = numberOfDigits(digits.substr(at, kBlockDigits));
    if (!block) return damagedCode();
    for (std::size_t left = kBlockBytes; left-- > 0;)
      bytes += static_cast<char>(*block >> (8 * left) & 0xFFU);
  }
  return inflated(bytes);
}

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

std::string packText(std::string_view text) {
  std::string bytes = deflated(text);
  const std::size_t blocks = (bytes.size() + kBlockBytes - 1) / kBlockBytes;
  bytes.resize(blocks * kBlockBytes);
  std::string digits = digitsOfNumber(blocks, kCountDigits);
  for (std::size_t at = 0; at < bytes.size(); at += kBlockBytes) {
    std::uint64_t block = 0;
    for (const char byte : bytes.substr(at, kBlockBytes))
      block = block << 8U | static_cast<unsigned char>(byte);
    digits += digitsOfNumber(block, kBlockDigits);
  }
  return digits;
}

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
