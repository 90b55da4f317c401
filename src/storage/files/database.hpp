#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace echoes::storage {

struct StoredFile {
  std::shared_ptr<const std::string> bytes;
  /// In milliseconds since 1970.
  std::int64_t modified = 0;
  /// That of the commit that last changed it.
  std::string version;
};

/// Changes that are stored together or not at all. Files go by their whole paths.
struct Commit {
  /// No other commit has the same.
  std::string version;
  /// The version of each file that it read or changes, which is empty if there was none.
  std::map<std::string, std::string> expected;
  /// Nothing removes the file.
  std::map<std::string, std::optional<StoredFile>> changes;
};

/// What has become of the oldest commit that had no answer. Any but `Stored` also drops, with no answer of
/// their own, all that were sent before this one was taken. With none sent, it tells why no files came.
enum class Verdict : std::uint8_t {
  Stored,
  /// Some file was not as expected. The news before this has it as it is.
  Overtaken,
  Full,
  Blocked,
};

/// A file that was there at the start, or that another copy of the game has changed or removed.
struct FileNews {
  std::string path;
  std::optional<StoredFile> file;
};

using DatabaseNews = std::variant<FileNews, Verdict>;

/// A store of files that several copies of the game share, and that answers only later, as a browser's does.
/// No call waits or throws.
class Database {
 public:
  virtual ~Database() = default;

  /// Commits are tried in the order in which they are sent.
  virtual void send(const Commit& commit) = 0;
  /// In the order in which it happened.
  [[nodiscard]] virtual std::vector<DatabaseNews> takeNews() = 0;

  /// False if a running copy holds it, be that this one or another.
  [[nodiscard]] virtual bool lock(const std::string& path) = 0;
  virtual void unlock(const std::string& path) = 0;
};

}  // namespace echoes::storage
