#pragma once

#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// Has no files and keeps none, so that a benchmark never touches the player's own.
class NullFileSystem final : public FileSystem {
 public:
  std::string readStart(const Path& path, std::size_t /*count*/) override {
    throw FileError(FileAction::Read, path, std::errc::no_such_file_or_directory);
  }
  std::string readPart(const Path& path, std::uint64_t /*offset*/, std::size_t count) override {
    return readStart(path, count);
  }
  FileStamp stamp(const Path& /*path*/) override { return {}; }
  std::vector<Path> list(const Path& /*folder*/) override { return {}; }
  Path resolve(const Path& path) override { return path; }
  std::unique_ptr<OpenFile> open(const Path& /*path*/, WriteMode /*mode*/) override {
    return std::make_unique<NullFile>();
  }
  void copyPermissions(const Path& /*from*/, const Path& /*to*/) override {}
  void rename(const Path& /*from*/, const Path& /*to*/) override {}
  void remove(const Path& /*path*/) override {}
  void makeFolders(const Path& /*folder*/) override {}

 private:
  struct NullFile final : OpenFile {
    void write(std::string_view /*bytes*/) override {}
    void sync() override {}
    void lock() override {}
    bool lockIfFree() override { return true; }
  };
};

}  // namespace echoes::storage
