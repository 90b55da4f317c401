#include "storage/level_files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace echoes::storage {
namespace {

namespace fs = std::filesystem;

content::Parsed<std::string> unreadable(std::error_code why) {
  return {std::nullopt, {{content::kWholeFile, "cannot read it: " + why.message()}}};
}

std::vector<fs::path> packFilesIn(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
  for (; !error && entry != fs::end(entry); entry.increment(error)) {
    const std::string name = textOfPath(entry->path().filename());
    if (name.starts_with('.')) entry.disable_recursion_pending();
    std::error_code brokenLink;
    if (content::belongsInPack(name) && entry->is_regular_file(brokenLink)) files.push_back(entry->path());
  }
  return files;
}

}  // namespace

fs::path pathOfText(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string textOfPath(const fs::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string readBytes(std::istream& stream, std::size_t maxBytes) {
  std::string bytes;
  std::array<char, 16384> block{};
  while (stream && bytes.size() <= maxBytes) {
    stream.read(block.data(), std::ssize(block));
    bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
  }
  return bytes;
}

content::Parsed<std::string> readBytes(const fs::path& file, std::size_t maxBytes) {
  std::error_code error;
  if (fs::is_directory(file, error)) return unreadable(std::make_error_code(std::errc::is_a_directory));
  std::ifstream stream(file, std::ios::binary);
  if (!stream) return unreadable({errno, std::generic_category()});
  std::string bytes = readBytes(stream, maxBytes);
  if (stream.bad()) return unreadable(std::make_error_code(std::errc::io_error));
  return {std::move(bytes)};
}

content::Parsed<content::LevelFile> loadLevel(const fs::path& file) {
  content::Parsed<std::string> bytes = readBytes(file);
  if (!bytes.value) return {std::nullopt, std::move(bytes.problems)};
  content::Parsed<content::LevelFile> level = content::parseLevel(*bytes.value, textOfPath(file));
  if (level.value && !level.value->theme) {
    std::error_code error;
    const fs::path folder = fs::absolute(file, error).lexically_normal().parent_path();
    level.value->theme =
        content::parseAct(readBytes(folder / content::kActFileName).value.value_or(""), textOfPath(folder))
            .theme;
  }
  return level;
}

content::Pack loadPack(const fs::path& folder) {
  std::vector<content::SourceFile> files;
  std::vector<std::pair<std::string, content::Problems>> unread;
  for (const fs::path& file : packFilesIn(folder)) {
    content::Parsed<std::string> bytes = readBytes(file);
    if (!bytes.value) unread.emplace_back(textOfPath(file), std::move(bytes.problems));
    files.push_back({textOfPath(file), std::move(bytes.value).value_or("")});
  }
  content::Pack pack = parsePack(std::move(files));
  for (auto& [path, problems] : unread) {
    const auto level = std::ranges::find(pack.levels, path, &content::PackLevel::path);
    if (level != pack.levels.end()) level->problems = std::move(problems);
  }
  return pack;
}

}  // namespace echoes::storage
