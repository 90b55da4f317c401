#pragma once

#include <atomic>

#include "storage/files/file_system.hpp"

namespace echoes::testing_support {

/// One running program's way to any files, real or fake, which can fail at a chosen call. Any thread may use
/// it.
class FaultyFiles final : public storage::FileSystem {
 public:
  using Path = storage::Path;
  using Action = storage::FileAction;

  explicit FaultyFiles(storage::FileSystem& files) : files_(&files) {}

  /// After so many more calls, one fails.
  void failOnceAfter(int calls) { arm(calls, false); }
  /// After so many more calls, all fail: the disk has gone, or the program was killed.
  void failAllAfter(int calls) { arm(calls, true); }
  void mend() { arm(kNever, false); }

  std::string readStart(const Path& path, std::size_t count) override {
    pass(Action::Read, path);
    return files_->readStart(path, count);
  }
  std::string readPart(const Path& path, std::uint64_t offset, std::size_t count) override {
    pass(Action::Read, path);
    return files_->readPart(path, offset, count);
  }
  storage::FileStamp stamp(const Path& path) override { return files_->stamp(path); }
  std::vector<Path> list(const Path& folder) override {
    pass(Action::List, folder);
    return files_->list(folder);
  }
  Path resolve(const Path& path) override {
    pass(Action::Follow, path);
    return files_->resolve(path);
  }
  std::unique_ptr<storage::OpenFile> open(const Path& path, storage::WriteMode mode) override {
    pass(Action::Write, path);
    return std::make_unique<Handle>(*this, path, files_->open(path, mode));
  }
  void copyPermissions(const Path& from, const Path& to) override {
    pass(Action::Write, to);
    files_->copyPermissions(from, to);
  }
  void rename(const Path& from, const Path& to) override {
    pass(Action::Rename, from);
    files_->rename(from, to);
  }
  void remove(const Path& path) override {
    pass(Action::Remove, path);
    files_->remove(path);
  }
  void makeFolders(const Path& folder) override {
    pass(Action::Create, folder);
    files_->makeFolders(folder);
  }
  void ifTakenBack(TakeBack takeBack) override { files_->ifTakenBack(std::move(takeBack)); }

 private:
  static constexpr int kNever = 1 << 30;

  class Handle final : public storage::OpenFile {
   public:
    Handle(FaultyFiles& files, Path path, std::unique_ptr<storage::OpenFile> file)
        : files_(&files), path_(std::move(path)), file_(std::move(file)) {}

    /// In two halves, so that a fault can leave part of it.
    void write(std::string_view bytes) override {
      for (const std::string_view half :
           {bytes.substr(0, bytes.size() / 2), bytes.substr(bytes.size() / 2)}) {
        files_->pass(Action::Write, path_);
        file_->write(half);
      }
    }
    void sync() override {
      files_->pass(Action::Write, path_);
      file_->sync();
    }
    void lock() override {
      files_->pass(Action::Lock, path_);
      file_->lock();
    }
    bool lockIfFree() override {
      files_->pass(Action::Lock, path_);
      return file_->lockIfFree();
    }

   private:
    FaultyFiles* files_;
    Path path_;
    std::unique_ptr<storage::OpenFile> file_;
  };

  void arm(int calls, bool lasts) {
    callsLeft_ = calls;
    lasts_ = lasts;
  }
  void pass(Action action, const Path& path) {
    const int left = callsLeft_--;
    if (left == 0 || (left < 0 && lasts_)) throw storage::FileError(action, path, std::errc::io_error);
  }

  storage::FileSystem* files_;
  std::atomic<int> callsLeft_ = kNever;
  std::atomic<bool> lasts_ = false;
};

}  // namespace echoes::testing_support
