#include "content/level/script_splice.hpp"

#include <gtest/gtest.h>

#include "content/text.hpp"
#include "support/levels.hpp"

namespace echoes::content {
namespace {

using support::scriptOf;

constexpr std::string_view kTopOfSplicedLevel =
    "# Mine.\nname = 'Hall'  # for now\nmap = '''\nP.W.G\n#####\n'''\n";

template <typename Change>
std::string splicedWith(const std::string& text, Change change) {
  const LevelFile now = support::valueOf(parseLevel(text, "a.toml"));
  LevelFile wanted = now;
  change(wanted);
  const std::string edited = withSolutionsOf(text, now, wanted);
  EXPECT_EQ(support::valueOf(parseLevel(edited, "a.toml")), wanted);
  return edited;
}

TEST(ScriptSplice, ChangesOnlyTheNumbersThatMoved) {
  const std::string top(kTopOfSplicedLevel);
  const auto level = [&](const std::string& steps) {
    return top + "solution = \"\"\"\n  # wait for 5 is too few\n  wait for " + steps +
           ", then hold right until cleared  # go\n\"\"\" # end";
  };
  EXPECT_EQ(splicedWith(level("5"), [](LevelFile& file) { file.solution->lines[0].steps = 24; }),
            level("24"));
  EXPECT_EQ(splicedWith(level("5"), [](LevelFile& /*file*/) {}), level("5"));
}

TEST(ScriptSplice, KeepsTheCommentsOfAScriptThatIsReplaced) {
  const std::string top(kTopOfSplicedLevel);
  EXPECT_EQ(splicedWith(top + "solution = '''\nwait for 5 # look first\nhold right for 99\n'''\n",
                        [](LevelFile& file) { file.solution = scriptOf("hold right until cleared"); }),
            top + "solution = '''\n# look first\nhold right until cleared\n'''\n");
}

TEST(ScriptSplice, AddsKeysWithTheFilesOwnLineEnds) {
  const auto solve = [](LevelFile& file) {
    file.par = 0;
    file.solution = scriptOf("hold right until cleared");
    file.roomSolutions = {scriptOf("hold right until x is 40"), *file.solution};
  };
  const std::string plain = splicedWith(std::string(kTopOfSplicedLevel), solve);
  EXPECT_TRUE(plain.starts_with("# Mine.\nname = 'Hall'  # for now\npar = 0\nmap"));
  const std::string mark = "\xEF\xBB\xBF";
  EXPECT_EQ(splicedWith(mark + withLineEnds(kTopOfSplicedLevel, "\r\n"), solve),
            mark + withLineEnds(plain, "\r\n"));
}

}  // namespace
}  // namespace echoes::content
