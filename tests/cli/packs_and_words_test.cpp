#include "program.hpp"
#include "support/packs.hpp"

namespace echoes::cli {
namespace {

using testing::HasSubstr;

class ProgramWithAPack : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    for (const storage::NamedFile& file : support::smallPack()) put(file.name, file.bytes);
  }
};

TEST_F(ProgramWithAPack, SharesItAsAZipThatLevelsAndAuditRead) {
  put("grove/.git/secret.toml", "x");
  const Result shared = shell("echoes share grove/ -o p.zip --json");
  EXPECT_EQ(shared.json(), nlohmann::json({{"name", "Grove"}, {"levels", 2}, {"files", 4}}));
  const std::string listed = shell("echoes levels grove").out;
  EXPECT_THAT(listed, HasSubstr("Act 2: Deep"));
  EXPECT_EQ(shell("echoes levels p.zip").out, listed);
  EXPECT_EQ(shell("cd grove && zip -qr ../by-hand.zip . && echoes levels ../by-hand.zip").out, listed);
  EXPECT_EQ(shell("echoes audit p.zip --json").json().size(), 2U);
}

TEST_F(ProgramWithAPack, DoesNotRestoreItThoughItHasAFolderThatABackupHas) {
  put("grove/assets/sprites/spike.png", "the pack's own");
  const Result refused = shell("zip -qr p.zip grove && echoes restore p.zip");
  EXPECT_EQ(refused.status, 2);
  EXPECT_EQ(refused.err, "p.zip: it is a pack, not a backup; `echoes play` opens it\n");
  EXPECT_EQ(shell("test -e home").status, 1);
}

TEST_F(ProgramWithAPack, DoesNotShareItWithASolutionThatLoses) {
  put("grove/2-cedar.toml", "map = \"P.G\\n###\"\nsolution = 'hold left for 9'\n");
  const Result refused = shell("echoes share grove -o p.zip");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("grove/2-cedar.toml: its solution no longer clears it"));
  EXPECT_EQ(shell("test -e p.zip").status, 1);
}

TEST_F(ProgramWithAPack, TriesAReplayOnARevisedMap) {
  ASSERT_EQ(shell("echoes run grove/1-ash.toml --record r.toml").status, 0);
  put("nearer.toml", support::walkNamed("Ash", 2));
  put("further.toml", support::walkNamed("Ash", 9));
  EXPECT_EQ(shell("echoes run nearer.toml --script r.toml").status, 0);
  EXPECT_EQ(shell("echoes run further.toml --script r.toml").status, 1);
}

TEST_F(ProgramWithAPack, WordsAddsNewLinesToATranslationAndLosesNoneOfIt) {
  const std::string begun =
      "# Mine\r\nmsgctxt \"level ash\"\r\nmsgid \"Ash\"\r\nmsgstr \"Esche\"\r\n\r\n"
      "#, fuzzy\r\nmsgctxt \"pack\"\r\nmsgid \"Grove\"\r\nmsgstr \"Hain?\"";
  put("de.po", begun);
  const std::string grown = shell("echoes words grove -o de.po && cat de.po").out;
  EXPECT_THAT(grown, testing::StartsWith(begun + "\r\n"));
  EXPECT_THAT(grown, HasSubstr("msgid \"Birch\"\r\nmsgstr \"\"\r\n"));
  EXPECT_EQ(shell("grep -cE '^msgid \"(Ash|Grove)\"' de.po").out, "2\n");
  EXPECT_EQ(shell("echoes words grove -o de.po && cat de.po").out, grown);
  for (const char* words : {"echoes words --language de -o de.po", "echoes words grove -o rig.toml"})
    EXPECT_EQ(shell(std::string("cat de.po rig.toml >before; ") + words +
                    "; echo $?; cat de.po rig.toml | cmp - before 2>&1")
                  .out,
              "2\n");
}

TEST_F(ProgramWithAPack, ShareTellsOfEachTranslationThatNobodyWouldSeeWhole) {
  put("grove/languages/pt_BR.po", "msgid \"Ash\"\nmsgstr \"Freixo\"\n");
  put("grove/languages/es.po", "msgid \"Ash\"\nmsgstr \"Fresno\n");
  put("grove/languages/german.po", "");
  put("grove/fr.po", "");
  put("grove/languages/ja.po.txt", "msgid \"Ash\"\nmsgstr \"トネリコ\"\n");
  const Result shared = shell("echoes share grove -o p.zip");
  EXPECT_EQ(shared.status, 0);
  for (const char* told : {"languages/es.po:2:1: warning", "languages/german.po: warning", "fr.po: warning",
                           "ja.po.txt: warning"})
    EXPECT_THAT(shared.err, HasSubstr(told));
  EXPECT_THAT(shared.err, testing::Not(HasSubstr("pt_BR")));
}

TEST_F(ProgramWithAPack, ItsFolderIsNotTakenForAMistypedLevel) {
  EXPECT_THAT(shell("echoes run grove").err, HasSubstr("'grove' is a folder, not one level"));
}

TEST_F(ProgramWithAPack, DrawsItInTheLanguageThatIsAskedForAndTalksInEnglish) {
  ASSERT_EQ(shell("mkdir grove/languages && echoes words grove | sed '/^msgid \"Ash\"/{n;s/\"\"/\"Esche\"/}' "
                  ">grove/languages/de.po")
                .status,
            0);
  const auto differs = [this](const std::string& level, const std::string& tag) {
    return shell("export LANG=fr_FR.UTF-8; echoes shot " + level + " -o a.png && echoes shot " + level +
                 " --language " + tag + " -o b.png && ! cmp a.png b.png")
               .status == 0;
  };
  EXPECT_TRUE(differs("grove/1-ash.toml", "de"));
  EXPECT_FALSE(differs("grove/1-ash.toml", "fr"));
  EXPECT_TRUE(differs("wake", "ja"));
  EXPECT_THAT(shell("echoes shot wake --language it -o a.png").err,
              HasSubstr("there is no language 'it'; use en, de"));
  put("broken.toml", "map = 'P?G'");
  EXPECT_EQ(shell("echoes clip broken.toml --language de -o a.gif").err,
            shell("echoes clip broken.toml -o a.gif").err);
}

}  // namespace
}  // namespace echoes::cli
