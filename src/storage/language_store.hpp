#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "content/language/languages.hpp"
#include "content/language/po_file.hpp"
#include "storage/files/file_system.hpp"

namespace echoes::storage {

inline constexpr std::string_view kLanguageFolder = "languages";

/// Whose words a text is among: those of a level or an act, and of which pack.
struct TextSource {
  /// Empty for the campaign, and for a level that is in no pack.
  Path pack;
  /// As `content::contextOf` gives it.
  std::string context;
};

/// The translations: the game's own, those in the player's `languages/`, which come first line by line, and
/// those of packs. As a catalog, any thread may ask it. No fault in a file makes it throw.
class LanguageStore final : public base::Catalog {
 public:
  /// `files` must outlive it. It begins in English.
  LanguageStore(FileSystem& files, const Path& home) : files_(&files), own_(home / kLanguageFolder) {}

  /// The game's own, and then any others that the player has a file for.
  [[nodiscard]] std::span<const content::Language> all();
  /// Takes the first of the tags that is for one of them, or else English.
  void choose(std::span<const std::string> tags);
  [[nodiscard]] const std::string& tag() const { return tag_; }
  /// False while all is English, so that nothing need be looked up.
  [[nodiscard]] bool translates() const { return !layers()->empty(); }
  /// Goes up whenever any words may have changed.
  [[nodiscard]] int revision() const { return revision_; }
  /// Reads the files again.
  void reload();
  /// Call once a frame, since a browser's language may come late. Returns warnings of what has been found in
  /// files since.
  [[nodiscard]] std::vector<std::string> update();

  [[nodiscard]] std::optional<std::string> find(Message message,
                                                std::optional<std::int64_t> count) const override;
  /// The text itself where it has no translation.
  [[nodiscard]] std::string translate(const TextSource& source, std::string_view text);

 private:
  /// The first that has a line counts.
  using Layers = std::vector<content::PoFile>;

  void load();
  [[nodiscard]] std::vector<Path> poFilesIn(const Path& folder);
  [[nodiscard]] content::PoFile read(const Path& file, const content::PoFile& corrected = {});
  [[nodiscard]] Layers layersIn(const Path& folder, const content::PoFile& corrected = {});
  void use(std::shared_ptr<const Layers> layers);
  [[nodiscard]] std::shared_ptr<const Layers> layers() const;
  [[nodiscard]] std::optional<std::string> findLine(std::string_view context, std::string_view english,
                                                    std::optional<std::int64_t> count = {}) const;

  FileSystem* files_;
  Path own_;
  /// Empty until it is first asked for.
  std::vector<content::Language> all_;
  std::string tag_{content::kEnglish};
  bool awaited_ = false;
  int revision_ = 0;
  mutable std::mutex mutex_;
  std::shared_ptr<const Layers> layers_ = std::make_shared<const Layers>();
  /// By their folders.
  std::map<Path, Layers> packs_;
  std::vector<std::string> warnings_;
};

}  // namespace echoes::storage
