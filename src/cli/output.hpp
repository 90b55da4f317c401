#pragma once

#include <fstream>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "cli/command.hpp"

/// Results go to standard output, and messages and progress to standard error.
namespace echoes::cli {

/// Its keys stay in the order given. To make one, include <nlohmann/json.hpp>.
using Json = nlohmann::ordered_json;

[[nodiscard]] inline Option jsonOption() {
  return {"--json", ValueKind::Nothing, "Print the result as JSON"};
}

/// On one line of standard output.
void printJson(const Json& result);

/// Writes a message to standard error, and ends its line. An empty one writes nothing.
void tell(std::string_view message);

/// A file that a command writes, or standard output for "-". Each function throws `BadInput` if it cannot.
class OutputFile {
 public:
  explicit OutputFile(std::string path);

  void write(std::string_view bytes);
  /// Call it at the end, since a full disk may show no sooner.
  void flush();

 private:
  [[nodiscard]] std::ostream& stream();
  void check();

  std::string path_;
  std::ofstream file_;
};

/// Writes a whole `OutputFile`.
void writeOutput(const std::string& path, std::string_view bytes);

}  // namespace echoes::cli
