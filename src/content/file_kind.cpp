#include "content/file_kind.hpp"

#include <map>

#include "content/share/share_code.hpp"
#include "content/text.hpp"
#include "content/toml/toml_scanner.hpp"

namespace echoes::content {

FileKind kindOfFile(std::string_view text) {
  std::map<std::string_view, bool> sets{{"hash", false}, {"steps", false}, {"map", false}};
  TomlScanner scanner(text, TomlScanner::Recovery::EachLine);
  while (const std::optional<Statement> statement = scanner.next()) {
    if (statement->value && sets.contains(statement->key)) sets[statement->key] = true;
  }
  if (sets["hash"] && sets["steps"]) return FileKind::Replay;
  if (sets["map"]) return FileKind::TomlLevel;
  return text.size() <= kMaxFileBytes && hasShareCode(text) ? FileKind::ShareCode : FileKind::Other;
}

}  // namespace echoes::content
