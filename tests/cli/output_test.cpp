#include <cstdio>

#include "cli/held_signals.hpp"
#include "cli/program.hpp"

namespace echoes::cli {
namespace {

using testing::HasSubstr;

/// Each writes the file whose name follows it.
constexpr std::array kWriters{"shot rig.toml -o ",
                              "clip rig.toml --to 4 -o ",
                              "solve rig.toml --threads 1 -o ",
                              "share rig.toml -o ",
                              "share $(echoes share rig.toml) --force -o ",
                              "run rig.toml --record ",
                              "audit rig.toml --only solutions --picture "};

TEST_F(Program, AResultThatCannotBeWrittenIsStatusTwo) {
  for (const std::string line :
       {"--help", "--version", "levels", "levels --json", "audit 2 --only solutions",
        "audit 2 --only solutions --table", "audit 1 2 3 --only solutions --threads 3",
        "audit rig.toml --tune --steps 1000", "run 1", "run 1 --trace -", "solve rig.toml", "share 1",
        "shot 1 -o -", "assets spike", "selftest", "bench 1 --steps 10"}) {
    const Result result = shell("echoes " + line + " >/dev/full");
    EXPECT_EQ(result.status, 2) << line;
    EXPECT_THAT(result.err, HasSubstr("cannot write to standard output: No space left")) << line;
  }
}

TEST_F(Program, AClosedPipeEndsACommandQuietly) {
  put("long", "wait for 100000");
  for (const std::string setting : {"", "trap '' PIPE; "}) {
    const Result result = shell(setting + "echoes run rig.toml --script long --trace - | head -1");
    EXPECT_EQ(result.json()["step"], 1);
    EXPECT_EQ(result.err, "");
  }
}

TEST_F(Program, AFileIsReplacedWholeOrWithNoRoomLeftAsItWas) {
  for (const std::string writer : kWriters) {
    put("d/file", "old");
    // The limit would also stop a message to a file, so that goes through a pipe.
    const Result full = shell("(ulimit -f 0; echoes " + writer + "d/file 2>&1; echo status $?) | cat");
    EXPECT_THAT(full.out, testing::EndsWith("d/file: cannot write it: File too large\nstatus 2\n")) << writer;
    EXPECT_EQ(shell("ls -A d; cat d/file").out, "file\nold") << writer;
    EXPECT_EQ(shell("echoes " + writer + "d/file >&2 && ls -A d").out, "file\n") << writer;
    EXPECT_NE(shell("cat d/file").out, "old") << writer;
  }
}

TEST_F(Program, AnInterruptedCommandLeavesTheOldFileAndNoDraft) {
  put("d/k.gif", "old");
  // The pipe opens once the command has checked its output and asks for its script.
  const Result result = shell(
      "mkfifo script; echoes clip rig.toml --script script -o d/k.gif & exec 3>script; kill $!; wait $!; "
      "echo $?; ls -A d; cat d/k.gif");
  EXPECT_EQ(result.out, "143\nk.gif\nold");
}

TEST(HeldSignalsDeathTest, ARequestToEndWaitsForTheWriteAndThenEnds) {
  const auto interruptedWrite = [] {
    const HeldSignals held;
    std::raise(SIGTERM);
    std::fputs("written", stderr);
  };
  EXPECT_EXIT(interruptedWrite(), testing::KilledBySignal(SIGTERM), "written");
}

TEST_F(Program, AnUnwritablePathIsRefusedBeforeAnyWork) {
  for (const std::string path : {"no/such", ".", "rig.toml/x", "new/"}) {
    // With one cast this search would never end, and nothing proves so.
    const Result result = shell("echoes solve halfway --room 2 --casts 1 --seconds 9999 -o " + path);
    EXPECT_EQ(result.status, 2) << path;
    EXPECT_THAT(result.err, testing::StartsWith(path + ": cannot write it"));
  }
}

TEST_F(Program, ACodeReplacesAnotherFileOnlyByForce) {
  const std::string save = "echoes share rig.toml | echoes share - -o got.toml";
  for (const std::string& other : {support::contentsOf(support::rigPath("shelf")), std::string("my notes")}) {
    put("got.toml", other);
    const Result refused = shell(save);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("--force"));
    EXPECT_EQ(shell("cat got.toml").out, other);
    EXPECT_EQ(shell(save + " --force && echoes run got.toml --json").json()["steps"], 298);
  }
  EXPECT_EQ(shell(save).status, 0);
  EXPECT_EQ(shell(": >got.toml; " + save + " && echoes run got.toml").status, 0);
}

TEST_F(Program, ACodeLeavesItsOwnLevelWithAllThatTheCodeLacks) {
  const std::string mine = "# My notes.\nidentity = 'abc'\n" + support::contentsOf(support::rigPath("latch"));
  put("mine.toml", mine);
  const Result result = shell("echoes share $(echoes share mine.toml) -o mine.toml");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, HasSubstr("left as it is"));
  EXPECT_EQ(shell("cat mine.toml").out, mine);
}

}  // namespace
}  // namespace echoes::cli
