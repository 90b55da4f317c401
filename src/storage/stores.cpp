#include "storage/stores.hpp"

namespace echoes::storage {
namespace {

std::unique_ptr<base::UseCatalog> useLanguageOfPlayer(const Home& home, LanguageStore& languages,
                                                      std::vector<std::string> tags) {
  auto inUse = std::make_unique<base::UseCatalog>(languages);
  tags.insert(tags.begin(), SettingsStore::languageIn(home));
  languages.choose(tags);
  return inUse;
}

}  // namespace

Stores::Stores(FileSystem& files, const Path& folder, WriteQueue::Mode mode, MirroredFiles* mirror,
               std::optional<std::vector<std::string>> systemLanguages)
    : home{&files, folder},
      languages(files, folder),
      wording_(systemLanguages ? useLanguageOfPlayer(home, languages, std::move(*systemLanguages)) : nullptr),
      writes(mode, mirror),
      settings(files, folder, writes, notices),
      progress(files, folder, writes, notices),
      levels(files, folder),
      recovery(files, folder),
      assets(files, folder, programFolder(), mode) {
  wording_.reset();
}

}  // namespace echoes::storage
