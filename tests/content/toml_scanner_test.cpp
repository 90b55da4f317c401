#include "content/toml/toml_scanner.hpp"

#include <gmock/gmock.h>

#include "content/level/level_file.hpp"
#include "content/toml/toml_reader.hpp"

namespace echoes::content {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

/// Each statement after its line's number.
std::vector<std::string> scanned(std::string_view text,
                                 TomlScanner::Recovery recovery = TomlScanner::Recovery::None) {
  std::vector<std::string> found;
  TomlScanner scanner(text, recovery);
  while (const std::optional<Statement> statement = scanner.next())
    found.push_back(std::to_string(statement->line) + ":" + std::string(statement->whole.in(text)));
  return found;
}

TEST(TomlScanner, NothingInAStringOrACommentIsSyntax) {
  EXPECT_THAT(scanned("\xEF\xBB\xBF a = '#[' # '\r\nb = \"\\\"[\\\\\"\rc = '''\nd = 1''''\n\n[e]"),
              ElementsAre("1:a = '#['", R"(2:b = "\"[\\")", "3:c = '''\nd = 1''''", "6:[e]"));
}

TEST(TomlScanner, AListHasOnlyItsOwnStrings) {
  const std::string_view text = "'a' = [ # 'no'\n'one', ['no'],\n{b = 'no'}, \"two\" ] # ]";
  const Statement list = TomlScanner(text).next().value();
  EXPECT_EQ(list.key, "a");
  EXPECT_EQ(list.value->in(text), "[ # 'no'\n'one', ['no'],\n{b = 'no'}, \"two\" ]");
  ASSERT_EQ(list.strings.size(), 2U);
  EXPECT_EQ(list.strings[0].in(text), "'one'");
  EXPECT_EQ(list.strings[1].in(text), "\"two\"");
}

TEST(TomlScanner, RecoveryEndsWhatIsLeftOpenBeforeTheNextStatement) {
  EXPECT_THAT(scanned("a = '''x\nb = \"y\\\nc = [\n'=',\nd = 1", TomlScanner::Recovery::EachLine),
              ElementsAre("1:a = '''x", "2:b = \"y\\", "3:c = [\n'=',", "5:d = 1"));
  EXPECT_EQ(formatOf("a = \"\"\"\n\xFF[\nformat = 7 # new"), 7);
}

TEST(TomlScanner, AFaultInAStringIsPlacedThroughEscapesAndOtherItems) {
  const std::string text =
      "map = \"PG\\n##\"\r\nmust_lose = [['x'], 'jump', \"\"\"\\\r\n  j\\u0075mp\\nfly\"\"\"]";
  const Problems problems = parseLevel(text, "f.toml").problems;
  ASSERT_EQ(problems.size(), 2U);
  EXPECT_THAT(describe(problems[1], "f"), StartsWith("f:3:14: expected hold"));
}

}  // namespace
}  // namespace echoes::content
