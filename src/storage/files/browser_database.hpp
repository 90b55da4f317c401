#pragma once

#include "storage/files/database.hpp"

namespace echoes::storage {

/// The browser's storage for this site, by way of web/storage.js, which describes the messages.
class BrowserDatabase final : public Database {
 public:
  void send(const Commit& commit) override;
  std::vector<DatabaseNews> takeNews() override;
  bool lock(const std::string& path) override;
  void unlock(const std::string& path) override;
};

}  // namespace echoes::storage
