#include "cli/program.hpp"

namespace echoes::cli {
namespace {

using testing::HasSubstr;

class BackupCommands : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    ASSERT_EQ(shell("cp -r '" ECHOES_SOURCE_DIR "/tests/fixtures/1.0-home' old").status, 0);
  }
};

TEST_F(BackupCommands, CarryAFolderToAnotherOnce) {
  put("home/levels/1-hall.toml", "mine");
  const Result first = shell("ECHOES_HOME=old echoes backup -o - | tee old.zip | echoes restore - --json");
  EXPECT_EQ(first.json(), nlohmann::json::parse(R"({"progress": true, "settings": false, "levels": 1,
      "replays": 6, "others": 0, "renamed": [{"from": "levels/1-hall.toml", "to": "levels/1-hall-2.toml"}]})"));
  EXPECT_EQ(shell("cmp old/levels/1-hall.toml home/levels/1-hall-2.toml && cat home/levels/1-hall.toml").out,
            "mine");
  EXPECT_EQ(shell("echoes restore old.zip").out, "Nothing has changed: all of it was here already.\n");
}

TEST_F(BackupCommands, CountAPacksArtAndWordsAsNoLevels) {
  put("old/levels/p/languages/de.po", "");
  put("old/levels/p/act.toml", "title = 'P'");
  const Result result = shell("ECHOES_HOME=old echoes backup -o - | echoes restore - --json");
  EXPECT_EQ(result.json()["levels"], 1);
  EXPECT_EQ(result.json()["others"], 2);
}

TEST_F(BackupCommands, RefuseWhatIsNoBackupAndMakeNoFolder) {
  const Result result = shell("echoes restore rig.toml");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.err, "rig.toml: it is not a zip\n");
  EXPECT_EQ(shell("test -e home").status, 1);
}

TEST_F(BackupCommands, NameAFileThatIsPastTheLimitAndBackUpTheRest) {
  const Result result = shell(
      "mkdir old/assets && truncate -s 300M old/assets/long.wav && ECHOES_HOME=old echoes backup -o old.zip");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("long.wav: a backup holds at most 256 MiB"));
  EXPECT_EQ(shell("echoes restore old.zip --json").json()["levels"], 1);
}

TEST_F(BackupCommands, SayWhyARestoreCouldNotBeWritten) {
  put("home", "a file in the folder's place");
  const Result result = shell("ECHOES_HOME=old echoes backup -o old.zip && echoes restore old.zip");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("restoring again will finish it"));
}

}  // namespace
}  // namespace echoes::cli
