#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "content/level/pack.hpp"
#include "content/level/waystone_rooms.hpp"
#include "storage/level_store.hpp"
#include "storage/transfer/pack_zip.hpp"

/// From what was typed to levels and scripts. Each function tells of warnings, and throws `BadInput` on
/// errors.
namespace echoes::cli {

[[nodiscard]] inline Option levelOption(
    Occurs occurs = Occurs::Required,
    const char* help = "A level file, a campaign level's id or number, or a share code") {
  return {"LEVEL", ValueKind::Level, help, occurs};
}
[[nodiscard]] inline Option scriptOption() {
  return {"--script", ValueKind::InputFile,
          "Play this script or replay, not the solution; - is standard input"};
}
[[nodiscard]] inline Option roomOption() {
  return integerOption("--room", "Only this room, counting from 1", 1);
}
[[nodiscard]] inline Option traceOption() {
  return {.name = "--trace",
          .takes = ValueKind::OutputFile,
          .help = "Write a line of JSON for each step; - is standard output",
          .streams = true};
}

template <typename T>
[[nodiscard]] T valueOrRefuse(content::Parsed<T> parsed, std::string_view file) {
  if (!parsed.value) throw BadFile(describe(parsed.problems, file));
  tellLines(describe(parsed.problems, file));
  return std::move(*parsed.value);
}

/// The levels on the real disk.
[[nodiscard]] storage::LevelStore levelStore();

/// The bytes of a file, or of standard input for "-", and the name to give it in a message.
[[nodiscard]] content::SourceFile readInput(const std::string& path,
                                            std::size_t maxBytes = content::kMaxFileBytes);

/// What `writeOutput` would replace. It is empty for a stream, and for a file that the shell has opened for
/// us.
[[nodiscard]] std::string readOldOutput(const std::string& path,
                                        std::size_t maxBytes = content::kMaxFileBytes);

[[nodiscard]] bool isExistingFile(const std::string& path);
[[nodiscard]] bool isExistingFolder(const std::string& path);
[[nodiscard]] bool isReplayFile(const std::string& path);
/// Whether a LEVEL is a share code, or a link that holds one.
[[nodiscard]] bool isShareCode(const std::string& level);
/// Whether a LEVEL is a file. A file wins over a campaign level of the same name, but a folder does not.
[[nodiscard]] bool isLevelFile(const std::string& level);
[[nodiscard]] content::LevelFile resolveLevel(const std::string& level);

/// That of the pack that the level's file is in.
[[nodiscard]] storage::PackLook lookOfLevel(const std::string& level);

[[nodiscard]] bool isZipFile(const std::string& path);
[[nodiscard]] std::string readZip(const std::string& path);
/// Refuses a zip that holds no pack.
[[nodiscard]] storage::PackFiles packInZip(std::string zip, const std::string& path);
/// A folder or a zip.
[[nodiscard]] content::Pack readPack(const std::string& path);

/// A replay will do for a script.
[[nodiscard]] content::Script readScript(const std::string& path);
/// The script of `scriptOption`, or else `solution`. With neither, it refuses.
[[nodiscard]] content::Script chosenScript(const Arguments& arguments,
                                           const std::optional<content::Script>& solution);

/// The room of `roomOption`. Without it, the whole level as one room that ends at the goal.
[[nodiscard]] content::Room chosenRoom(const Arguments& arguments, const content::LevelFile& file);
/// The same, but a replay for `scriptOption` that begins at a waystone is played from there.
[[nodiscard]] content::Room roomOfScript(const Arguments& arguments, const content::LevelFile& file);

}  // namespace echoes::cli
