#pragma once

#include <map>
#include <set>

#include "storage/files/file_system.hpp"
#include "storage/transfer/named_file.hpp"

namespace echoes::storage {

struct PlacedFile {
  /// From the folder, as a `NamedFile`'s.
  std::string name;
  /// False if it was there already.
  bool isNew = false;
};

/// Adds files to a folder and replaces none: a file whose name is taken by another gets a `numberedName`, and
/// one that is there already is not added again, so any call may be repeated. Below the first part of a
/// name, it writes through no link. Use one for one work of the queue. Failures throw `FileError`.
class FilePlacer {
 public:
  /// Under which names a file counts as being there already.
  enum class Twin : std::uint8_t { OwnName, AnyNameInItsFolder };
  using Names = std::set<std::string, std::less<>>;

  /// No file is renamed to one of `spokenFor`. That and `files` must outlive it.
  FilePlacer(FileSystem& files, Path folder, const Names* spokenFor = nullptr)
      : files_(&files), folder_(std::move(folder)), spokenFor_(spokenFor) {}

  PlacedFile place(const NamedFile& file, Twin twin = Twin::OwnName);
  /// Whether it is there under exactly its own name.
  [[nodiscard]] bool has(const NamedFile& file) const { return holds(file.name, file.bytes); }

 private:
  [[nodiscard]] Path pathOf(std::string_view name) const { return folder_ / pathFromUtf8(name); }
  [[nodiscard]] bool holds(std::string_view name, std::string_view bytes) const;
  [[nodiscard]] bool isLink(std::string_view name) const;
  /// With a number on each folder whose name a file or a link has.
  [[nodiscard]] std::string inRealFolders(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> twinBeside(const std::string& name, std::string_view bytes);

  FileSystem* files_;
  Path folder_;
  const Names* spokenFor_;
  /// For each folder that has been searched, the names of its files by their size.
  std::map<std::string, std::multimap<std::uint64_t, std::string>> searched_;
};

}  // namespace echoes::storage
