#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>
#include <string>

#include "base/decor_kinds.hpp"
#include "content/level/decor_text.hpp"
#include "content/level/secret.hpp"
#include "content/share/share_code.hpp"
#include "content/text.hpp"
#include "support/levels.hpp"

namespace echoes::content {
namespace {

using base::Decoration;
using base::DecorKind;
using support::valueOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// The keys begin on line 7.
std::string yardWith(const std::string& keys) {
  return "solution = 'hold right until cleared'\nmap = '''\n..........\n.P......G.\n##########\n'''\n" + keys;
}

Parsed<LevelFile> parseYardWith(const std::string& keys) { return parseLevel(yardWith(keys), "yard.toml"); }

const std::string kYardDecor = R"(decor = [
  { text = "Café \"{jump}\"", kind = "Sign", at = [5, 1] }, # at = [9, 9]
  { kind = "chain", at = [ 3,0 ], length = 4 }, { kind = "banner", at = [0, 0] },
]
keepers = [{ walk = '''
hold right for 9
press cast
''', at = [2, 1] }]
)";

TEST(Decor, IsReadPrintedAndShared) {
  const Parsed<LevelFile> parsed = parseYardWith(kYardDecor);
  EXPECT_EQ(describe(parsed.problems, "yard.toml"), "");
  const LevelFile level = valueOf(parsed);
  EXPECT_THAT(level.decor,
              ElementsAre(Decoration{DecorKind::Sign, 5, 1, 1, "Café \"{jump}\""},
                          Decoration{DecorKind::Chain, 3, 0, 4}, Decoration{DecorKind::Banner, 0, 0, 3}));
  EXPECT_THAT(level.keepers,
              ElementsAre(KeeperWalk{{2, 1}, support::scriptOf("hold right for 9\npress cast")}));
  EXPECT_EQ(valueOf(parseLevel(printLevel(level), "yard.toml")), level);
  LevelFile shared = valueOf(readShareCode(valueOf(makeShareCode(level))));
  shared.id = level.id;
  EXPECT_EQ(shared, level);
}

TEST(Decor, EachKindIsInItsOwnRowAndReadsByItsName) {
  for (std::size_t index = 0; index < base::kDecorKinds.size(); ++index) {
    const base::DecorInfo& info = base::kDecorKinds[index];
    EXPECT_EQ(static_cast<std::size_t>(info.kind), index);
    const std::string section = "[[decor]]\nat = [1, 1]\ntext = ''\nkind = '" + std::string(info.name) + "'";
    EXPECT_THAT(valueOf(parseYardWith(section)).decor, ElementsAre(Decoration{info.kind, 1, 1, info.usual}));
  }
}

TEST(Decor, EachFaultIsNamedWhereItIs) {
  std::string tooMany = "decor = [";
  for (std::size_t count = 0; count <= kMostDecor; ++count) tooMany += "{kind='urn',at=[1,1]},";
  const std::vector<std::pair<std::string, std::string>> faults{
      {"decor = ['urn']", "7:10: each entry of 'decor' goes between braces"},
      {"decor = [{ kind = 'urn' }]", "7:10: there is no 'at'"},
      {"decor = [{ at = [1, 1] }]", "7:10: there is no 'kind'"},
      {"decor = [{ kind = 3, at = [1, 1] }]", "7:19: 'kind' must be text"},
      {"decor = [{ kind = 'urm', at = [1, 1] }]", "7:19: warning: unknown kind 'urm' is ignored; use sign,"},
      {"decor = [{ kind = 'urn', at = '1, 1' }]", "7:31: 'at' must be a column and a row"},
      {"decor = [{ kind = 'urn', at = [1.5, 1] }]", "7:31: 'at' must be a column and a row"},
      {"decor = [{ kind = 'urn', at = [4294967297, 1] }]", "7:31: 'at' must be a column and a row"},
      {"decor = [{ kind = 'urn', at = [10, 1] }]", "7:31: warning: this is off the map"},
      {"decor = [{ kind = 'urn', at = [1, 1], length = 2 }]", "7:48: the kind 'urn' has one size"},
      {"decor = [{ kind = 'vine', at = [1, 1], length = 5 }]",
       "7:49: the kind 'vine' is 4 tiles long at most"},
      {"decor = [{ kind = 'vine', at = [1, 1], lenght = 2 }]", "7:40: warning: unknown key 'lenght'"},
      {"decor = [{ kind = 'urn', at = [1, 1], text = 'a' }]", "7:46: warning: 'text' is ignored here"},
      {"decor = [{ kind = 'sign', at = [1, 1] }]", "7:10: a sign needs words"},
      {"decor = [{ kind = 'sign', at = [1, 1], text = '{jmup}' }]", "7:47: warning: '{jmup}' names no key"},
      {"decor = [{ kind = 'sign', at = [1, 1], text = '" + std::string(161, 'a') + "' }]",
       "7:47: 'text' has 161 characters, over the limit of 160"},
      {"decor = [{ kind = 'urn',\n at = [1, 1] }]", "7:25: not valid TOML: keep an entry on one line"},
      {"decor = [\n{ kind = 'urn', at = [1, 1] }\n{ kind = 'urn', at = [2, 1] }]",
       "9:1: not valid TOML: put a comma after each entry"},
      {"decor = [{ kind = 'bud', at = [1, 1] }, { kind = 'bench', at = [2, 1] }]",
       "7:9: warning: a level has one secret, and here it is the 'bud'"},
      {"[[decor]]\nkind = 'urn'\nat = [1, 1]\nhints = ['a']",
       "10:1: warning: 'hints' is ignored here: move it"},
      {tooMany + "]", "7:9: 'decor' has 501 entries, over the limit of 500"},
      {"keepers = [{ at = [1, 1] }]", "7:12: a keeper needs a script"},
      {"keepers = [{ at = [1, 1], walk = '''\nwait for 3\nhold rihgt for 9''' }]", "9:6: "},
      {"keepers = [{ at = [1, 1], walk = 'hold left until x is 9' }]", "7:34: a keeper moves with the map"},
  };
  for (const auto& [keys, fault] : faults) {
    const Problems problems = parseYardWith(keys).problems;
    EXPECT_EQ(problems.size(), 1) << describe(problems, "yard.toml");
    EXPECT_THAT(describe(problems, "yard.toml"), HasSubstr("yard.toml:" + fault));
  }
}

TEST(Decor, MovesWithOnlyItsNumbersChanged) {
  std::string moved = kYardDecor;
  for (const auto& [from, to] : {std::pair{"[5, 1]", "[1, 11]"}, std::pair{"[ 3,0 ]", "[ -1,10 ]"},
                                 std::pair{"[0, 0]", "[-4, 10]"}, std::pair{"[2, 1]", "[-2, 11]"}})
    moved.replace(moved.find(from), std::string_view(from).size(), to);
  const auto move = [](world::Cell cell) { return world::Cell{cell.column - 4, cell.row + 10}; };
  for (const std::string_view newline : {"\n", "\r\n", "\r"}) {
    const auto saved = [&](const std::string& keys) { return "\xEF\xBB\xBF" + withLineEnds(keys, newline); };
    EXPECT_EQ(withDecorMoved(saved(kYardDecor), move), saved(moved));
    EXPECT_EQ(withDecorMoved(saved("[[decor]]\nat = [\n  0x5,\n  1]"), move),
              saved("[[decor]]\nat = [\n  1,\n  11]"));
  }
}

TEST(Decor, ACodeDropsItBeforeHintsAndSaysSo) {
  LevelFile level = valueOf(parseYardWith("hints = ['Walk.']"));
  std::minstd_rand random(1);  // NOLINT(cert-msc32-c, cert-msc51-cpp): words that do not pack, in every run
  for (int count = 0; count < 30; ++count) {
    std::string words(kLongestSign, ' ');
    for (char& letter : words) letter = static_cast<char>('a' + random() % 26);
    level.decor.push_back({DecorKind::Sign, 1, 1, 1, words});
  }
  const Parsed<std::string> code = makeShareCode(level);
  ASSERT_EQ(code.problems.size(), 1);
  EXPECT_EQ(code.problems.front().message, "to fit a chat message, the code has no decoration");
  const LevelFile shared = valueOf(readShareCode(*code.value));
  EXPECT_TRUE(shared.decor.empty());
  EXPECT_EQ(shared.hints, level.hints);
  EXPECT_TRUE(holdsSharedLevel(level, shared));
}

TEST(Decor, OneBellIsNoSecretAndTwoAre) {
  const std::string bell = "[[decor]]\nkind = 'bell'\nat = [1, 0]\n";
  EXPECT_FALSE(hasSecret(valueOf(parseYardWith(kYardDecor))));
  EXPECT_FALSE(hasSecret(valueOf(parseYardWith(bell))));
  EXPECT_TRUE(hasSecret(valueOf(parseYardWith(bell + bell))));
}

}  // namespace
}  // namespace echoes::content
