#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/wait.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "support/levels.hpp"

namespace echoes::cli {

/// Runs shell lines in an empty folder with no display, where `echoes` is the real program.
class Program : public testing::Test {
 protected:
  struct Result {
    int status = 0;
    std::string out;
    std::string err;

    [[nodiscard]] nlohmann::json json() const { return nlohmann::json::parse(out); }
  };

  void SetUp() override {
    std::string pattern = testing::TempDir() + "echoes-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    folder_ = pattern;
    std::filesystem::copy_file(support::rigPath("latch"), folder_ / "rig.toml");
  }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  [[nodiscard]] Result shell(const std::string& line) const {
    const std::string whole = "cd '" + folder_.string() + "' && unset DISPLAY WAYLAND_DISPLAY && " +
                              "export ECHOES_HOME=home PATH='" ECHOES_PROGRAM_DIR "':\"$PATH\" && (" + line +
                              ") </dev/null >.out 2>.err";
    const int status = std::system(whole.c_str());
    return {WEXITSTATUS(status), support::contentsOf(folder_ / ".out"),
            support::contentsOf(folder_ / ".err")};
  }

  /// Writes a file in that folder.
  void put(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
  }

 private:
  std::filesystem::path folder_;
};

}  // namespace echoes::cli
