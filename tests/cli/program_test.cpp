#include "cli/program.hpp"

#include <gif_lib.h>

#include <sstream>

namespace echoes::cli {
namespace {

using testing::HasSubstr;

TEST_F(Program, RunReportsAClearAndTracesEachStep) {
  const Result run = shell("echoes run rig.toml --json --trace steps");
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.json()["outcome"], "cleared");
  EXPECT_EQ(run.json()["steps"], 298);
  EXPECT_EQ(run.json()["casts"], 1);
  EXPECT_EQ(shell("wc -l <steps").json(), 298);
  EXPECT_EQ(shell("tail -1 steps").json()["state"], "cleared");
}

TEST_F(Program, ALossIsStatusOneAndNamesItsLine) {
  const Result run = shell("echo 'hold right until cleared' | echoes run rig.toml --script - --json");
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(run.json()["outcome"], "dead");
  EXPECT_THAT(run.err, HasSubstr("line 1"));
}

TEST_F(Program, WhatSolvePrintsClearsUnderRun) {
  const Result run = shell("echoes solve rig.toml | echoes run rig.toml --script - --json");
  EXPECT_EQ(run.json()["outcome"], "cleared");
  EXPECT_EQ(run.json()["casts"], 1);
  EXPECT_EQ(shell("echoes solve ascent --room 2 -o way && echoes run ascent --room 2 --script way").status,
            0);
}

TEST_F(Program, SolveRepeatsWithOneThreadAndASeed) {
  const std::string line = "echoes solve rig.toml --threads 1 --seed 5 --steps 9000000 --json";
  const nlohmann::json first = shell(line).json();
  const nlohmann::json second = shell(line).json();
  EXPECT_THAT(first["story"].get<std::string>(), HasSubstr("plate a"));
  EXPECT_EQ(first["simulated"], second["simulated"]);
  EXPECT_EQ(first["script"], second["script"]);
}

TEST_F(Program, SolveSaysHowMuchItTriedWhenItsBudgetOrCtrlCEndsIt) {
  // It has no win, and is too large for a proof.
  std::string map;
  for (int row = 0; row < 200; ++row) map += std::string(100, row == 2 ? '#' : '.') + "\n";
  map.replace(101, 5, "P.#.G").replace(2, 1, "#");
  put("large.txt", map);
  const Result spent = shell("echoes solve large.txt --casts 0 --steps 50000 --json");
  EXPECT_EQ(spent.status, 1);
  EXPECT_EQ(spent.json()["solved"], false);
  EXPECT_EQ(spent.json()["proved"], false);
  EXPECT_THAT(spent.err, HasSubstr("None found with at most 0 casts in 5"));

  const Result stopped =
      shell("timeout --preserve-status -s INT 3 echoes solve large.txt --casts 0 --seconds 9999");
  EXPECT_EQ(stopped.status, 1);
  EXPECT_THAT(stopped.err, HasSubstr("None found"));
}

TEST_F(Program, AShotIsAlwaysTheSameAndShowsThePlayersOwnArt) {
  const std::string shot = "echoes shot rig.toml --step 200 -o - | cksum";
  const std::string builtIn = shell(shot).out;
  EXPECT_EQ(
      shell("echoes shot rig.toml --scale 2 -o a.png && od -An -tu2 --endian=big -j18 -N2 a.png").json(),
      960);
  EXPECT_NE(shell("echoes shot rig.toml --step 201 -o - | cksum").out, builtIn);

  EXPECT_EQ(shell("echoes assets --export home/assets sprites").status, 0);
  EXPECT_EQ(shell(shot).out, builtIn);
  EXPECT_NE(shell("cd home/assets/sprites && cp echo.png spirit.png && cd ../../.. && " + shot).out, builtIn);
  EXPECT_EQ(shell("echoes assets --export home/assets spirit --json").json()["kept"].size(), 1);
  EXPECT_EQ(shell("echoes assets spirit --json").json()[0]["source"], "home/assets/sprites/spirit.png");
}

TEST_F(Program, AClipOfAReplayIsThatOfItsScriptAndKeepsTheGamesPace) {
  const std::string cut = " --from 100 --to 130 -o - ";
  const std::string bytes = shell("echoes clip rig.toml" + cut).out;
  EXPECT_TRUE(shell("echoes run rig.toml --record r.toml >&2 && echoes clip r.toml" + cut).out == bytes);
  EXPECT_EQ(shell("echoes clip rig.toml --from 9000 -o a.gif").status, 2);

  std::istringstream stream(bytes);
  const auto read = [](GifFileType* gif, GifByteType* into, int count) {
    return static_cast<int>(
        static_cast<std::istream*>(gif->UserData)->readsome(reinterpret_cast<char*>(into), count));
  };
  GifFileType* gif = DGifOpen(static_cast<std::istream*>(&stream), read, nullptr);
  ASSERT_NE(gif, nullptr);
  EXPECT_EQ(DGifSlurp(gif), GIF_OK);
  EXPECT_EQ(gif->ImageCount, 15);
  int hundredths = 0;
  for (int frame = 0; frame < gif->ImageCount; ++frame) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, frame, &control);
    hundredths += control.DelayTime;
  }
  EXPECT_EQ(hundredths, 50);
  DGifCloseFile(gif, nullptr);
}

TEST_F(Program, ACampaignLevelIsKnownByIdAndByNumber) {
  const std::string id = shell("echoes levels --json").json()[0]["id"];
  EXPECT_EQ(shell("echoes run " + id + " --json").json(), shell("echoes run 1 --json").json());
}

TEST_F(Program, JsonAndVersionGoWithACommandWhereverTheyAreTyped) {
  EXPECT_EQ(shell("echoes --json run rig.toml").json()["steps"], 298);
  EXPECT_EQ(shell("echoes run --version").out, shell("echoes --version").out);
  EXPECT_EQ(shell("echoes shot rig.toml --step 5 --scale 2 -o a.png --json").out,
            R"({"file":"a.png","width":960,"height":540,"step":5})"
            "\n");
  EXPECT_EQ(shell("echoes run rig.toml --record r.toml >&2 && echoes r.toml --json").json()["verified"],
            true);
}

TEST_F(Program, AFolderIsListedAndAuditedAsAPack) {
  ASSERT_EQ(
      shell("mkdir -p pack/more pack/.git && cd pack && echo 'title = \"Mine\"' >act.toml && "
            "for to in 10-b 2-a more/c .git/d .e; do cp ../rig.toml $to.toml; done && echo hi >README.txt")
          .status,
      0);
  EXPECT_EQ(
      shell("echoes levels pack").out,
      "Act 1: Mine\n   1  a  par 1   Latch\n   2  b  par 1   Latch\n\nAct 2: more\n   3  c  par 1   Latch\n");
  EXPECT_EQ(shell("echoes audit pack --only solutions --json").json().size(), 3);
  EXPECT_EQ(shell("echoes audit pack/*.toml --only solutions --json").json().size(), 2);

  const Result broken = shell("echo 'P?G' >pack/3-bad.txt && echoes levels pack --json");
  EXPECT_EQ(broken.status, 1);
  EXPECT_EQ(broken.json()[1]["broken"], true);
  EXPECT_THAT(broken.err, HasSubstr("pack/3-bad.txt:1:2: unknown glyph"));
}

TEST_F(Program, BracketsAndLeadingZerosMeanNothingSpecial) {
  EXPECT_EQ(shell("mkdir '[a,b]' && cp rig.toml '[a,b]' && echoes audit '[a,b]' --only solutions").status, 0);
  EXPECT_EQ(shell("echoes bench rig.toml --steps 010 --json").json()["steps"], 10);
}

TEST_F(Program, BadInputIsStatusTwoWithAMessageAndNoResult) {
  for (const auto& [line, message] : std::vector<std::pair<std::string, std::string>>{
           {"echoes levls", "the nearest is 'levels'"},
           {"echoes run", "LEVEL is required"},
           {"echoes run rig.toml --fast", "--fast"},
           {"echoes run rig.toml --scirpt a", "unknown option '--scirpt'; the nearest is '--script'"},
           {"mkdir none; echoes audit none", "none holds no level"},
           {"echoes shot rig.toml -o - --json", "standard output"},
           {"echoes edit first-echo", "that is a built-in level"},
           {"echoes run 999", "there is no level 999"},
           {"echoes run nope.toml", "nope.toml: cannot read it"},
           {"echoes run ./", "cannot read it"},
           {"echoes run /dev/zero", "limit of 1 MiB"},
           {"echoes run rig.toml --room 0", "--room takes a whole number"},
           {"echoes run rig.toml --room 0x1", "--room takes a whole number"},
           {"echoes solve rig.toml --seed 99999999999999999999", "--seed takes a whole number"},
           {"echoes solve rig.toml --seconds nan", "--seconds takes a number"},
           {"echoes clip rig.toml --fps 25 -o a.gif", "--fps takes 10, 15, 20 or 30, not '25'"},
           {"echoes run rig.toml --room 2", "there is no room 2"},
           {"echoes run rig.toml --trace /dev/full", "cannot write it"},
           {"echoes run rig.toml --trace ./rig.toml", "would destroy"},
           {"echoes run rig.toml >/dev/full", "cannot write"},
           {"echo fly | echoes run rig.toml --script -", "<stdin>:1:1: expected"},
           {R"(printf 'PG\n##' >bare.txt; echoes run bare.txt)", "no solution"},
           {"echoes replay rig.toml --verify", "a level is not a replay"},
           {"echoes share echoes1-00Aabc", "cut short"},
           {"echoes audit rig.toml --deep --steps 5", "--deep gives each room at least"},
           {"echoes audit rig.toml --room 2", "there is no room 2"},
           {"echoes audit --tune", "exactly one LEVEL"},
           {"echoes audit rig.toml --picture no/such.png", "cannot write it"},
       }) {
    const Result result = shell(line);
    EXPECT_EQ(result.status, 2) << line;
    EXPECT_EQ(result.out, "") << line;
    EXPECT_THAT(result.err, HasSubstr(message)) << line;
  }
}

TEST_F(Program, AReplayVerifiesWithoutItsLevelUntilItIsAltered) {
  const Result run = shell("echoes run rig.toml --record best.toml --json && rm rig.toml");
  const Result replay = shell("echoes replay best.toml --verify --json");
  EXPECT_EQ(replay.status, 0);
  EXPECT_EQ(replay.json()["hash"], run.json()["hash"]);
  EXPECT_EQ(shell("sed 's/wait for 40/wait for 41/' best.toml | echoes replay - --verify").status, 1);
}

TEST_F(Program, ARecordingKeepsAFinalRespawn) {
  const std::string script = R"(printf 'hold right for 9\nrespawn\n' >back.txt; )";
  const Result run = shell(script + "echoes run rig.toml --script back.txt --record r.toml --json");
  const Result replay = shell("echoes replay r.toml --verify --json");
  EXPECT_EQ(replay.json()["verified"], true);
  EXPECT_EQ(replay.json()["hash"], run.json()["hash"]);
  EXPECT_THAT(shell("cat r.toml").out, HasSubstr("respawn"));
}

TEST_F(Program, ASharedLevelPlaysAsItsOriginal) {
  const nlohmann::json original = shell("echoes run rig.toml --json").json();
  EXPECT_EQ(
      shell("echoes share rig.toml | fold -w 40 | echoes share - -o got.toml && echoes run got.toml --json")
          .json(),
      original);
  EXPECT_EQ(shell("echoes run $(echoes share rig.toml) --json").json(), original);
}

TEST_F(Program, AuditFailsAFalseParAndDrawsIt) {
  const Result result = shell("echoes audit '" + support::rigPath("false-par").string() +
                              "' --only shortcuts --json --picture audit.png");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.json()[0]["passed"], false);
  EXPECT_THAT(result.json()[0]["findings"][0]["text"].get<std::string>(), HasSubstr("shortcut"));
  EXPECT_THAT(shell("head -c 4 audit.png").out, HasSubstr("PNG"));
}

TEST_F(Program, AuditExemptsFromMashingOnlyInAFolderOfActOne) {
  const std::string shelf = "'" + support::rigPath("shelf").string() + "'";
  EXPECT_EQ(shell("echoes audit --only mashing " + shelf).status, 1);
  EXPECT_EQ(
      shell("mkdir act-1 && cd act-1 && cp " + shelf + " . && echoes audit --only mashing shelf.toml").status,
      0);
  EXPECT_EQ(shell("echoes audit --only mashing \"$(echoes share rig.toml)\"").status, 0);
}

TEST_F(Program, TunedScriptsClearTheLevel) {
  EXPECT_EQ(
      shell("echoes solve rig.toml --threads 1 | echoes audit rig.toml --tune --steps 500000 --script - | "
            "echoes run rig.toml --script -")
          .status,
      0);
  EXPECT_EQ(shell("sed '/^solution/,$d' rig.toml >new.toml && echoes audit rig.toml --tune >>new.toml && "
                  "echoes run new.toml")
                .status,
            0);
}

TEST_F(Program, TheTunerWritesIntoALevelOnlyAScriptThatWins) {
  EXPECT_EQ(shell("sed '/^solution/,$d' rig.toml >old.toml && cp old.toml new.toml && "
                  "echoes audit new.toml --tune --write --steps 500000 && echoes run new.toml && "
                  "sed '/^solution/,/^...$/d' new.toml | cmp - old.toml")
                .status,
            0);
  EXPECT_EQ(shell("cp new.toml old.toml; echo 'wait for 5' | echoes audit new.toml --tune --write --script -")
                .status,
            1);
  EXPECT_EQ(shell("cmp new.toml old.toml").status, 0);
  EXPECT_THAT(shell("echoes audit 2 --tune --write").err, HasSubstr("--write needs a level's file"));
}

TEST_F(Program, BenchPlaysTheStepsAskedFromAnyFolder) {
  EXPECT_EQ(shell("echoes bench rig.toml --steps 1234 --json").json()["steps"], 1234);
  EXPECT_GT(shell("echoes bench --only simulation --steps 1234 --json").json()["steps_per_second"], 0);
}

TEST_F(Program, SelftestPassesWithNoDisplay) {
  const Result result = shell("echoes selftest --json");
  EXPECT_EQ(result.status, 0) << result.out;
  EXPECT_EQ(result.json()["failed"], 0);
  EXPECT_GT(result.json()["passed"], 20);
}

TEST_F(Program, HelpHasExamplesAndEveryTile) {
  const Result help = shell("echoes --help");
  EXPECT_EQ(help.status, 0);
  for (const world::TileInfo& tile : world::kTileRegistry) EXPECT_THAT(help.out, HasSubstr(tr(tile.rule)));
  EXPECT_THAT(shell("echoes run --room 0 --help").out, HasSubstr("Examples:"));
  EXPECT_THAT(shell("echoes --version").out, testing::MatchesRegex("echoes [0-9.]+\n"));
}

}  // namespace
}  // namespace echoes::cli
