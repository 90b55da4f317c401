#include "storage/transfer/file_placer.hpp"

namespace echoes::storage {

PlacedFile FilePlacer::place(const NamedFile& file, Twin twin) {
  if (has(file)) return {file.name};
  const std::string wanted = inRealFolders(file.name);
  for (int number = 1;; ++number) {
    std::string name = numberedName(wanted, number);
    if (number > 1 && spokenFor_ != nullptr && spokenFor_->contains(name)) continue;
    if (holds(name, file.bytes)) return {std::move(name)};
    if (files_->exists(pathOf(name)) || isLink(name)) continue;
    if (twin == Twin::AnyNameInItsFolder) {
      if (std::optional<std::string> found = twinBeside(name, file.bytes)) return {std::move(*found)};
    }
    const Path path = pathOf(name);
    files_->makeFolders(path.parent_path());
    // Another program may take the name meanwhile.
    if (writeAtomicallyIf(*files_, path, file.bytes, [&] { return !files_->exists(path); }))
      return {std::move(name), true};
  }
}

bool FilePlacer::holds(std::string_view name, std::string_view bytes) const {
  const FileStamp stamp = files_->stamp(pathOf(name));
  return stamp.kind == EntryKind::File && stamp.size == bytes.size() &&
         files_->readStart(pathOf(name), bytes.size() + 1) == bytes;
}

bool FilePlacer::isLink(std::string_view name) const {
  const Path path = pathOf(name);
  return files_->resolve(path) != files_->resolve(path.parent_path()) / path.filename();
}

std::string FilePlacer::inRealFolders(std::string_view name) const {
  const auto isUsable = [this](const std::string& folder) {
    const EntryKind kind = files_->stamp(pathOf(folder)).kind;
    return (kind == EntryKind::Folder || kind == EntryKind::Missing) && !isLink(folder);
  };
  std::string real;
  for (std::size_t slash = name.find('/'); slash != std::string_view::npos; slash = name.find('/')) {
    const std::string wanted = real + std::string(name.substr(0, slash));
    std::string folder = wanted;
    for (int number = 2; !real.empty() && !isUsable(folder); ++number)
      folder = std::string(wanted).append("-").append(std::to_string(number));
    real = folder + "/";
    name.remove_prefix(slash + 1);
  }
  return real.append(name);
}

std::optional<std::string> FilePlacer::twinBeside(const std::string& name, std::string_view bytes) {
  const std::string folder = name.substr(0, name.rfind('/') + 1);
  const auto [searched, isNew] = searched_.try_emplace(folder);
  if (isNew) {
    for (const Path& path : files_->list(pathOf(name).parent_path())) {
      const std::string fileName = utf8Of(path.filename());
      if (!fileName.starts_with('.')) searched->second.emplace(files_->stamp(path).size, folder + fileName);
    }
  }
  const auto [first, last] = searched->second.equal_range(bytes.size());
  for (auto other = first; other != last; ++other) {
    if (pathOf(other->second).extension() == pathOf(name).extension() && holds(other->second, bytes))
      return other->second;
  }
  return std::nullopt;
}

}  // namespace echoes::storage
