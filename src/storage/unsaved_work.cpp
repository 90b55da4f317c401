#include "storage/unsaved_work.hpp"

#include <fmt/core.h>

#include "content/text.hpp"

namespace echoes::storage {
namespace {

std::string digitsOf(Fingerprint fingerprint) {
  return fmt::format("{:016x}", static_cast<std::uint64_t>(fingerprint));
}

/// A file's name may hold line ends, and need not be UTF-8.
std::string escapedPath(const Path& path) {
  std::string text;
  for (const char letter : utf8Of(path)) {
    const auto byte = static_cast<unsigned char>(letter);
    text += byte < ' ' || byte > '~' || byte == '%' ? fmt::format("%{:02X}", byte) : std::string(1, letter);
  }
  return text;
}

Path unescapedPath(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = text[at] == '%' ? content::wholeNumber(text.substr(at + 1, 2), 16) : std::nullopt;
    bytes += byte ? static_cast<char>(*byte) : text[at];
    if (byte) at += 2;
  }
  return pathFromUtf8(bytes);
}

/// Takes the line "# KEY: VALUE" off the text, and gives the value.
std::optional<std::string_view> takeHeading(std::string_view& text, std::string_view key) {
  const std::string start = fmt::format("# {}: ", key);
  const std::size_t end = text.find('\n');
  if (!text.starts_with(start) || end == std::string_view::npos) return std::nullopt;
  const std::string_view value = text.substr(start.size(), end - start.size());
  text.remove_prefix(end + 1);
  return value;
}

}  // namespace

std::string printUnsavedWork(const UnsavedWork& work) {
  const std::string checked = fmt::format("# level: {}\n# origin: {}\n{}", escapedPath(work.level),
                                          work.origin ? digitsOf(*work.origin) : "none", work.text);
  return fmt::format("# Echoes recovery format: {}\n# check: {}\n{}", kRecoveryFormat,
                     digitsOf(fingerprintOf(checked)), checked);
}

content::Parsed<UnsavedWork> parseUnsavedWork(std::string_view bytes) {
  const auto format = content::wholeNumber(takeHeading(bytes, "Echoes recovery format").value_or(""));
  if (format > kRecoveryFormat)
    return {std::nullopt, {{content::kWholeFile, tr("it was written by a newer version of Echoes")}}};
  const auto check = takeHeading(bytes, "check");
  const bool whole = format == kRecoveryFormat && check == digitsOf(fingerprintOf(bytes));
  const auto level = takeHeading(bytes, "level");
  const auto origin = takeHeading(bytes, "origin");
  if (!whole || !level || !origin)
    return {std::nullopt, {{content::kWholeFile, tr("it is damaged or cut short")}}};
  UnsavedWork work{std::string(bytes), unescapedPath(*level)};
  if (const auto number = content::wholeNumber<std::uint64_t>(*origin, 16))
    work.origin = Fingerprint{*number};
  return {std::move(work)};
}

}  // namespace echoes::storage
