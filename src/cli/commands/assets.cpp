#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "content/text.hpp"
#include "storage/assets/asset_store.hpp"
#include "storage/files/disk.hpp"

namespace echoes::cli {
namespace {

/// Those named by SLOT, or all.
std::vector<storage::Asset> chosenAssets(const Arguments& arguments, const gfx::Art& art) {
  std::vector<storage::Asset> assets = storage::allAssets(art);
  const std::vector<std::string>& wanted = arguments.texts("SLOT");
  const auto answersTo = [](const storage::Asset& asset, const std::string& word) {
    return word == asset.name || word == infoOf(asset.kind).folder;
  };
  for (const std::string& word : wanted) {
    if (std::ranges::any_of(assets, [&](const storage::Asset& asset) { return answersTo(asset, word); }))
      continue;
    std::vector<std::string_view> names;
    for (const storage::Asset& asset : assets)
      names.insert(names.end(), {asset.name, infoOf(asset.kind).folder});
    throw BadInput(fmt::format("there is no slot {}{}", content::quote(word), suggestionFor(word, names)));
  }
  std::erase_if(assets, [&](const storage::Asset& asset) {
    return !wanted.empty() &&
           std::ranges::none_of(wanted, [&](const std::string& word) { return answersTo(asset, word); });
  });
  return assets;
}

Json jsonOfAsset(const storage::Asset& asset, const std::string& source) {
  Json json{{"name", asset.name},
            {"kind", infoOf(asset.kind).name},
            {"file", fileOfAsset(asset.kind, asset.name)},
            {"source", source}};
  if (const gfx::Slot* slot = asset.sprite) {
    json.update(
        {{"width", slot->width}, {"height", slot->height}, {"frames", slot->frames}, {"about", slot->about}});
  }
  return json;
}

std::string sizeOfAsset(const storage::Asset& asset) {
  const gfx::Slot* slot = asset.sprite;
  if (slot == nullptr) {
    return asset.kind == storage::AssetKind::Effect
               ? fmt::format("up to {} s", storage::kLongestEffectSeconds)
               : "loops";
  }
  return fmt::format("{} x {}{}", slot->width, slot->height,
                     slot->frames > 1 ? fmt::format(", {} frames", slot->frames) : "");
}

ExitStatus listAssets(const Arguments& arguments) {
  gfx::Art art;
  const std::vector<storage::Asset> assets = chosenAssets(arguments, art);
  sound::Mixer mixer;
  const storage::LoadedAssets loaded =
      storage::AssetStore(storage::disk(), storage::playerFolder()).load(art, &mixer);

  Json listed = Json::array();
  for (const storage::Asset& asset : assets) {
    const auto file = loaded.sources.find(fileOfAsset(asset.kind, asset.name));
    const std::string source = file != loaded.sources.end() ? storage::utf8Of(file->second) : "built-in";
    listed.push_back(jsonOfAsset(asset, source));
    if (arguments.has("--json")) continue;
    print("{:<40} {:<22} {}\n", fileOfAsset(asset.kind, asset.name), sizeOfAsset(asset), source);
    if (arguments.has("SLOT") && asset.sprite != nullptr) print("    {}\n", asset.sprite->about);
  }
  if (arguments.has("--json")) {
    printJson(listed);
  } else {
    for (const storage::Path& folder : loaded.folders) print("Looked in {}\n", storage::utf8Of(folder));
  }
  for (const std::string& warning : loaded.warnings) tell("warning: " + warning);
  return ExitStatus::Yes;
}

/// A file that is already there may have been painted over, so it is kept.
ExitStatus exportAssets(const Arguments& arguments) {
  const gfx::Art art;
  storage::FileSystem& disk = storage::disk();
  const storage::Path folder = storage::pathFromUtf8(*arguments.text("--export"));
  Json written = Json::array();
  Json kept = Json::array();
  for (const storage::Asset& asset : chosenAssets(arguments, art)) {
    const storage::Path file = folder / storage::pathFromUtf8(fileOfAsset(asset.kind, asset.name));
    const bool exists = disk.exists(file);
    (exists ? kept : written).push_back(storage::utf8Of(file));
    if (exists) continue;
    disk.makeFolders(file.parent_path());
    storage::writeAtomically(disk, file, exportedFile(asset));
  }
  if (arguments.has("--json")) {
    printJson({{"written", written}, {"kept", kept}});
  } else {
    print("Files written to {}: {}\n", storage::utf8Of(folder), written.size());
    if (!kept.empty()) print("Already there, and left as they were: {}\n", kept.size());
  }
  return ExitStatus::Yes;
}

}  // namespace

Command assetsCommand() {
  return {
      .name = "assets",
      .summary = "List the art and sound that your own files can replace, or export it",
      .options = {{"SLOT", ValueKind::Text, "Only these: a slot's name, or sprites, sounds or music",
                   Occurs::Many},
                  {"--export", ValueKind::Folder, "Write the built-in ones here, over no file that exists"},
                  jsonOption()},
      .examples = {{"echoes assets", "Each slot, its size, and where it comes from"},
                   {"echoes assets spirit", "What the frames of one slot are"},
                   {"echoes assets --export assets spike",
                    "A spike to paint over, where the game will find it"}},
      .run =
          [](const Arguments& arguments) {
            return arguments.has("--export") ? exportAssets(arguments) : listAssets(arguments);
          },
  };
}

}  // namespace echoes::cli
