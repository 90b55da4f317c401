#include "game/files/sending.hpp"

#include "content/level/pack_check.hpp"
#include "content/share/share_code.hpp"
#include "platform/page/links_and_files.hpp"
#include "storage/pack_translations.hpp"
#include "storage/transfer/outside_files.hpp"
#include "storage/transfer/pack_zip.hpp"

namespace echoes::game {
namespace {

/// web/transfers/links.js reads it.
constexpr std::string_view kLevelFragment = "#level=";

}  // namespace

std::optional<std::string> shareLevel(Context& context, const content::LevelFile& level) {
  const content::Parsed<std::string> code = content::makeShareCode(level);
  if (!code.value) return code.problems.front().message;
  for (const content::Problem& warning : code.problems) context.toasts.add(warning.message);
  const std::string& address = context.transfers.pageAddress;
  context.transfers.share(
      level.name, address.empty() ? *code.value : address + std::string(kLevelFragment) + *code.value);
  return std::nullopt;
}

std::string noticeOfCopy(std::string_view text) {
  if (text.find(kLevelFragment) != std::string_view::npos)
    return tr("Link copied. Whoever opens it can play.");
  return trn("Share code copied: {count} character", "Share code copied: {count} characters",
             std::ssize(text));
}

void sendFile(Context& context, const std::string& name, std::function<std::string()> bytes) {
  const std::string fileName = storage::portableName(name);
  if (!context.transfers.downloads) {
    platform::page::download(fileName, bytes());
    context.toasts.add(tr("Downloading {file}", {{"file", fileName}}));
    return;
  }
  const auto work = [home = context.stores.home, folder = *context.transfers.downloads, fileName,
                     bytes = std::move(bytes)] {
    return storage::utf8Of(storage::saveOutside(home, folder, {fileName, bytes()}));
  };
  const auto done = [&context](const std::string& path) {
    context.toasts.add(tr("Saved as {file}", {{"file", path}}));
  };
  context.errands.post(context.writes, {"send " + storage::uniqueDigits(), work, done,
                                        tr("The file is not saved yet. The game keeps trying.")});
}

std::optional<std::string> sendPack(Context& context, const storage::Path& folder) {
  try {
    const auto files =
        std::make_shared<const storage::PackFiles>(storage::gatherPack(*context.stores.home.files, folder));
    const content::Pack pack = files->parse(files->folder);
    if (const std::vector<content::PackFault> faults = faultsOfSharing(pack); !faults.empty()) {
      const auto level = std::ranges::find(pack.levels, faults.front().path, &content::PackLevel::path);
      return describe(faults.front().problem,
                      level != pack.levels.end() && level->file ? level->file->name : faults.front().path);
    }
    for (std::string& warning : storage::warningsOfTranslations(files->files))
      context.warn(std::move(warning));
    const std::string version = pack.cover.version > 1 ? "-" + std::to_string(pack.cover.version) : "";
    sendFile(context, files->folder + version + ".zip", [files] { return zipOf(*files); });
    return std::nullopt;
  } catch (const storage::TransferError& error) {
    return error.what();
  }
}

}  // namespace echoes::game
