#include "storage/language_store.hpp"

#include <algorithm>
#include <utility>

#include "content/text.hpp"
#include "gfx/text/glyphs.hpp"
#include "resources/resources.hpp"
#include "storage/pack_translations.hpp"

namespace echoes::storage {
namespace {

std::string resourceOf(const std::string& tag) { return std::string(kLanguageFolder) + "/" + tag + ".po"; }

bool hasResource(const std::string& tag) {
  return tag != content::kEnglish &&
         std::ranges::count(content::builtInLanguages(), tag, &content::Language::tag) > 0;
}

}  // namespace

std::span<const content::Language> LanguageStore::all() {
  constexpr std::size_t kMostLanguages = 64;
  if (!all_.empty()) return all_;
  all_.assign(content::builtInLanguages().begin(), content::builtInLanguages().end());
  for (const Path& file : poFilesIn(own_)) {
    const std::string stem = base::withStrayBytesAsLatin1(utf8Of(file.stem()));
    const auto isItsName = [&](const content::Language& each) { return content::isNameFor(stem, each.tag); };
    if (all_.size() == kMostLanguages || std::ranges::any_of(all_, isItsName)) continue;
    const std::string name = read(file).name;
    all_.push_back({stem, name.empty() ? stem : name});
  }
  return all_;
}

void LanguageStore::choose(std::span<const std::string> tags) {
  const auto wanted = std::ranges::find_if(
      tags, [this](const std::string& tag) { return languageFor(tag, all()) != nullptr; });
  const std::string tag =
      wanted == tags.end() ? std::string(content::kEnglish) : languageFor(*wanted, all())->tag;
  if (std::exchange(tag_, tag) != tag || revision_ == 0) load();
}

void LanguageStore::reload() {
  all_.clear();
  load();
}

void LanguageStore::load() {
  const std::optional<std::string_view> builtIn =
      hasResource(tag_) ? resources::find(resourceOf(tag_)) : std::nullopt;
  awaited_ = hasResource(tag_) && !builtIn;
  // The game's own comes into use first, to word what is wrong with the player's.
  const auto game = std::make_shared<Layers>();
  if (builtIn) game->push_back(content::parsePo(*builtIn));
  use(game);
  if (Layers layers = builtIn ? layersIn(own_, game->front()) : layersIn(own_); !layers.empty()) {
    layers.insert(layers.end(), game->begin(), game->end());
    use(std::make_shared<const Layers>(std::move(layers)));
  }
  packs_.clear();
  gfx::setLanguageOfGlyphs(tag_);
  ++revision_;
}

void LanguageStore::use(std::shared_ptr<const Layers> layers) {
  const std::scoped_lock lock(mutex_);
  layers_ = std::move(layers);
}

std::vector<std::string> LanguageStore::update() {
  if (awaited_ && resources::find(resourceOf(tag_))) load();
  return std::exchange(warnings_, {});
}

std::vector<Path> LanguageStore::poFilesIn(const Path& folder) {
  try {
    std::vector<Path> paths = files_->list(folder);
    std::erase_if(paths, [](const Path& path) {
      const std::string name = utf8Of(path.filename());
      return name.starts_with('.') || !isPoName(name);
    });
    return paths;
  } catch (const FileError& error) {
    warnings_.emplace_back(error.what());
    return {};
  }
}

content::PoFile LanguageStore::read(const Path& file, const content::PoFile& corrected) {
  constexpr std::size_t kMostTold = 3;
  try {
    content::PoFile parsed = content::parsePo(files_->read(file, content::kMaxPoBytes), corrected);
    for (const content::Problem& problem :
         std::span(parsed.problems).first(std::min(parsed.problems.size(), kMostTold)))
      warnings_.push_back(describe(problem, shownPath(file)));
    return parsed;
  } catch (const FileError& error) {
    warnings_.emplace_back(error.what());
    return {};
  }
}

LanguageStore::Layers LanguageStore::layersIn(const Path& folder, const content::PoFile& corrected) {
  Layers layers;
  for (const Path& file : poFilesIn(folder)) {
    if (content::isNameFor(base::withStrayBytesAsLatin1(utf8Of(file.stem())), tag_))
      layers.push_back(read(file, corrected));
  }
  return layers;
}

std::shared_ptr<const LanguageStore::Layers> LanguageStore::layers() const {
  const std::scoped_lock lock(mutex_);
  return layers_;
}

std::optional<std::string> LanguageStore::findLine(std::string_view context, std::string_view english,
                                                   std::optional<std::int64_t> count) const {
  const std::shared_ptr<const Layers> held = layers();
  for (const content::PoFile& layer : *held) {
    if (std::optional<std::string> found = layer.find(context, english, count)) return found;
  }
  return std::nullopt;
}

std::optional<std::string> LanguageStore::find(Message message, std::optional<std::int64_t> count) const {
  return findLine(message.context(), message.english(), count);
}

std::string LanguageStore::translate(const TextSource& source, std::string_view text) {
  if (source.pack.empty()) return findLine(source.context, text).value_or(std::string(text));
  const auto [pack, isNew] = packs_.try_emplace(source.pack);
  if (isNew) pack->second = layersIn(source.pack / kLanguageFolder);
  return findInPack(pack->second, source.context, text).value_or(std::string(text));
}

}  // namespace echoes::storage
