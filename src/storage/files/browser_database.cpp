#include "storage/files/browser_database.hpp"

#include <deque>

#include "platform/page/bridge.hpp"
#include "platform/page/bytes.hpp"

namespace echoes::storage {
namespace {

Verdict verdictNamed(std::string_view name) {
  if (name == "stored") return Verdict::Stored;
  if (name == "overtaken") return Verdict::Overtaken;
  return name == "full" ? Verdict::Full : Verdict::Blocked;
}

}  // namespace

void BrowserDatabase::send(const Commit& commit) {
  std::deque<std::string> times;
  std::vector<std::string_view> parts{commit.version};
  for (const auto& [path, version] : commit.expected) parts.insert(parts.end(), {"expect", path, version});
  for (const auto& [path, file] : commit.changes) {
    if (file) {
      const std::string& time = times.emplace_back(std::to_string(file->modified));
      parts.insert(parts.end(), {"file", path, time, *file->bytes});
    } else {
      parts.insert(parts.end(), {"gone", path});
    }
  }
  platform::page::exchange("sendCommit", parts);
}

std::vector<DatabaseNews> BrowserDatabase::takeNews() {
  std::vector<std::string> parts = platform::page::exchange("takeStorageNews");
  std::size_t taken = 0;
  const auto next = [&] { return std::move(parts.at(taken++)); };
  std::vector<DatabaseNews> news;
  while (taken < parts.size()) {
    const std::string kind = next();
    if (kind == "file") {
      FileNews found{next()};
      const std::int64_t modified = std::stoll(next());
      found.file = StoredFile{std::make_shared<const std::string>(next()), modified, next()};
      news.emplace_back(std::move(found));
    } else if (kind == "gone") {
      news.emplace_back(FileNews{next()});
    } else {
      news.emplace_back(verdictNamed(kind));
    }
  }
  return news;
}

bool BrowserDatabase::lock(const std::string& path) {
  return platform::page::call("lockFile", path) == "locked";
}

void BrowserDatabase::unlock(const std::string& path) { platform::page::call("unlockFile", path); }

}  // namespace echoes::storage
