#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/text.hpp"

/// Writes TOML. Each `with` gives a level's valid TOML with one thing changed and every other byte as it was.
/// A `literal` is a value as TOML writes it, with LF between its lines.
namespace echoes::content {

/// Any text as a TOML string on one line, which is fit for a terminal.
[[nodiscard]] std::string printTomlString(std::string_view text);
/// A line for each text.
[[nodiscard]] std::string printTomlList(std::span<const std::string> texts, std::string_view indent = "");
[[nodiscard]] std::string printTomlLists(std::span<const std::vector<std::string>> lists);
/// A map or a script, whose lines each end in a newline and hold no quote, as a TOML string of many lines.
[[nodiscard]] std::string printTomlBlock(std::string_view lines);

/// A key that is new goes beside those that usually come next to it.
[[nodiscard]] std::string withValue(std::string_view text, std::string_view key, std::string_view literal);
[[nodiscard]] std::string withoutKey(std::string_view text, std::string_view key);

/// The bytes between the quotes of a string of many lines. Nothing if it has escapes, or is no such string.
[[nodiscard]] std::optional<Span> plainBlockOf(std::string_view text, std::string_view key);

/// Replaces one string or table of a list or, past the last, adds one. One alone counts as a list of one.
[[nodiscard]] std::string withListItem(std::string_view text, std::string_view key, std::size_t index,
                                       std::string_view literal);
[[nodiscard]] std::string withoutListItem(std::string_view text, std::string_view key, std::size_t index);

/// In a list of lists of strings, makes one string `words`. Past the last string or list it adds what is
/// needed, and with no words it takes the string out.
[[nodiscard]] std::string withInnerListItem(std::string_view text, std::string_view key, std::size_t list,
                                            std::size_t index, std::string_view words);

}  // namespace echoes::content
