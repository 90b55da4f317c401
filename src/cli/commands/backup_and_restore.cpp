#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/input_files.hpp"
#include "storage/files/disk.hpp"
#include "storage/transfer/pack_zip.hpp"
#include "storage/transfer/restoration.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::cli {
namespace {

void tellNotices(storage::Stores& stores) {
  for (const storage::Notice& notice : stores.notices->take()) tell(notice.detail);
}

ExitStatus backUpFiles(const Arguments& arguments) {
  const std::string output = *arguments.text("--output");
  storage::Stores stores(storage::disk(), storage::playerFolder());
  try {
    storage::BackupMaker maker(stores);
    while (!maker.advance()) {
    }
    tellNotices(stores);
    writeOutput(output, storage::zipOf(maker.takeFiles()));
    for (const std::string& line : maker.leftOut()) tell("Left out: " + line);
    if (output != "-") tell("Wrote " + output);
    return answer(maker.leftOut().empty());
  } catch (const storage::TransferError& error) {
    throw BadInput(std::string("no backup was made: ") + error.what());
  }
}

storage::Backup readBackup(const std::string& path) {
  content::SourceFile zip = readInput(path, storage::kMaxZipBytes);
  try {
    std::vector<storage::NamedFile> files = storage::unzip(std::move(zip.text));
    if (storage::holdsPack(files))
      throw storage::TransferError("it is a pack, not a backup; `echoes play` opens it");
    return storage::backupIn(std::move(files));
  } catch (const storage::TransferError& error) {
    throw BadFile(describe(content::Problem{content::kWholeFile, error.what()}, zip.path));
  }
}

void printRestored(const storage::RestoreReport& report) {
  if (!report.any()) print("Nothing has changed: all of it was here already.\n");
  if (report.progress) print("Joined its progress to yours.\n");
  if (report.settings) print("Took its options where you had changed none.\n");
  if (report.levels + report.replays + report.others > 0) {
    print("Added {}, {} and {}.\n", counted(report.levels, "level"), counted(report.replays, "replay"),
          counted(report.others, "other file"));
  }
  for (const auto& [from, to] : report.renamed)
    print("Its {} is not yours, so it is kept as {}.\n", from, to);
}

Json jsonOfRestored(const storage::RestoreReport& report) {
  Json renamed = Json::array();
  for (const auto& [from, to] : report.renamed) renamed.push_back({{"from", from}, {"to", to}});
  return {{"progress", report.progress}, {"settings", report.settings}, {"levels", report.levels},
          {"replays", report.replays},   {"others", report.others},     {"renamed", renamed}};
}

ExitStatus restoreFiles(const Arguments& arguments) {
  storage::Backup backup = readBackup(*arguments.text("ZIP"));
  for (const std::string& name : backup.strangers)
    tell("Passed over " + name + ", which the game does not use");
  storage::Stores stores(storage::disk(), storage::playerFolder());
  tellNotices(stores);
  storage::Restoration restoration(stores, std::move(backup));
  while (!restoration.advance()) {
    stores.writes.flush();
    if (const std::optional<storage::FileError> failure = stores.writes.failure())
      throw BadInput(std::string(failure->what()) + "; nothing is lost, and restoring again will finish it");
    stores.progress.update();
  }
  arguments.has("--json") ? printJson(jsonOfRestored(restoration.report()))
                          : printRestored(restoration.report());
  return ExitStatus::Yes;
}

}  // namespace

Command backupCommand() {
  return {
      .name = "backup",
      .summary = "Put your progress, levels, replays and options in one zip",
      .options = {outputOption("Write the zip here", Occurs::Required)},
      .examples = {{"echoes backup -o echoes.zip", "Make a zip to restore here, elsewhere or in a browser"}},
      .run = backUpFiles,
  };
}

Command restoreCommand() {
  return {
      .name = "restore",
      .summary = "Join a backup to your files, losing nothing of either",
      .options = {{"ZIP", ValueKind::InputFile,
                   "A backup, or a zip of a player's folder; - is standard input", Occurs::Required},
                  jsonOption()},
      .examples = {{"echoes restore echoes.zip", "Bring in what you did in a browser"}},
      .run = restoreFiles,
  };
}

}  // namespace echoes::cli
