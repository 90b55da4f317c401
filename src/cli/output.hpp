#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "storage/files/file_system.hpp"

/// Results go to standard output, and messages and progress to standard error.
namespace echoes::cli {

/// Its keys stay in the order given. To make one, include <nlohmann/json.hpp>.
using Json = nlohmann::ordered_json;

[[nodiscard]] inline Option jsonOption() {
  return {"--json", ValueKind::Nothing, "Print the result as JSON"};
}
[[nodiscard]] inline Option outputOption(std::string_view help, Occurs occurs = Occurs::Optional) {
  return {
      .name = "--output", .takes = ValueKind::OutputFile, .help = help, .occurs = occurs, .shortName = "-o"};
}

/// "1 cast", "2 casts".
[[nodiscard]] inline std::string counted(std::int64_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

/// On one line of standard output. A control is escaped, and a stray byte in a file's name becomes U+FFFD.
void printJson(const Json& result);

// In all of these, "-" is standard output, and what cannot be written throws `BadInput`.

/// Replaces a file in one step, so that a full disk or Ctrl-C leaves the old one, and no draft.
void writeOutput(const std::string& path, std::string_view bytes);
/// Refuses, before a long job, a path that `writeOutput` would refuse after it.
void checkOutput(const std::string& path);

/// Written in place, piece by piece, so that another program can follow it as it grows.
class OutputStream {
 public:
  explicit OutputStream(std::string path);

  void write(std::string_view bytes);

 private:
  std::string path_;
  /// Null for standard output.
  std::unique_ptr<storage::OpenFile> file_;
};

}  // namespace echoes::cli
