#include "resources/resources.hpp"

#include <algorithm>
#include <map>

namespace echoes::resources {
namespace {

/// Only a browser has any, and it has one thread.
struct Fetched {
  Fetcher fetcher;
  std::map<std::string, std::string, std::less<>> files;
};

Fetched& fetched() {
  static Fetched all;
  return all;
}

}  // namespace

std::optional<std::string_view> find(std::string_view name) {
  static const std::vector<Resource> kInside = embedded();
  if (const auto inside = std::ranges::find(kInside, name, &Resource::name); inside != kInside.end())
    return inside->bytes;
  auto& [fetcher, files] = fetched();
  if (const auto kept = files.find(name); kept != files.end()) return kept->second;
  std::optional<std::string> bytes = fetcher ? fetcher(name) : std::nullopt;
  if (!bytes) return std::nullopt;
  return files.emplace(name, std::move(*bytes)).first->second;
}

void setFetcher(Fetcher fetcher) { fetched().fetcher = std::move(fetcher); }

}  // namespace echoes::resources
