#include "content/file_kind.hpp"

#include "content/share/share_code.hpp"
#include "content/text.hpp"

namespace echoes::content {
namespace {

/// Whether some line begins "key =".
bool setsKey(std::string_view text, std::string_view key) {
  for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
    const std::string_view before = text.substr(0, at);
    // The three bytes are those of a byte-order mark.
    const std::size_t previous = before.find_last_not_of(" \t\xEF\xBB\xBF");
    const std::size_t next = text.find_first_not_of(" \t", at + key.size());
    const bool first = previous == std::string_view::npos || text[previous] == '\n' || text[previous] == '\r';
    if (first && next != std::string_view::npos && text[next] == '=') return true;
  }
  return false;
}

}  // namespace

FileKind kindOfFile(std::string_view text) {
  if (setsKey(text, "hash") && setsKey(text, "steps")) return FileKind::Replay;
  if (setsKey(text, "map")) return FileKind::TomlLevel;
  return text.size() <= kMaxFileBytes && hasShareCode(text) ? FileKind::ShareCode : FileKind::Other;
}

}  // namespace echoes::content
