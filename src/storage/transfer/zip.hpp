#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "storage/transfer/named_file.hpp"

/// Zips in memory. Failures throw `TransferError`.
namespace echoes::storage {

/// With its folders.
inline constexpr std::size_t kMostZipEntries = 20'000;
inline constexpr std::size_t kLongestZipName = 1024;
/// What its files hold, unpacked.
inline constexpr std::size_t kMaxUnzippedBytes = std::size_t{256} << 20U;
/// The zip itself, with room for the names and headers of the most entries.
inline constexpr std::size_t kMaxZipBytes = std::size_t{300} << 20U;

/// Whether it begins as a zip does.
[[nodiscard]] bool isZip(std::string_view bytes);

/// The files must be within the limits, and no two may have one name.
[[nodiscard]] std::string zipOf(std::span<const NamedFile> files);

/// Unpacks a zip a little at a time. Each part of each name that it gives is a `portableName`.
class ZipReader {
 public:
  /// Before it unpacks anything, it refuses a zip that is over a limit, or that has a link or a name which
  /// leads out of its folder.
  explicit ZipReader(std::shared_ptr<const std::string> bytes);
  ZipReader(const ZipReader&) = delete;
  ZipReader& operator=(const ZipReader&) = delete;
  ~ZipReader();

  /// They have their names from the first, and their bytes once all is unpacked.
  [[nodiscard]] std::span<const NamedFile> files() const { return files_; }
  /// Does a few milliseconds' work. True once all is unpacked.
  bool advance();
  [[nodiscard]] std::vector<NamedFile> takeFiles() { return std::move(files_); }

 private:
  struct Archive;
  struct Entry {
    std::uint64_t index = 0;
    std::size_t size = 0;
  };

  /// Of the file in hand. Returns how many it read.
  std::size_t readUpTo(std::size_t bytes);

  std::unique_ptr<Archive> archive_;
  /// One for each file.
  std::vector<Entry> entries_;
  std::vector<NamedFile> files_;
  std::size_t next_ = 0;
};

/// All at once.
[[nodiscard]] std::vector<NamedFile> unzip(std::string bytes);

}  // namespace echoes::storage
