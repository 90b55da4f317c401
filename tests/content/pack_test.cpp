#include "content/level/pack.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/decor_kinds.hpp"
#include "content/level/decor_text.hpp"
#include "content/level/pack_check.hpp"
#include "content/level/script_splice.hpp"
#include "support/levels.hpp"

namespace echoes::content {
namespace {

using base::ScenePart;
using testing::ElementsAre;

constexpr const char* kTinyMap = "PG\n##";

std::vector<std::string> idsIn(const Pack& pack) {
  std::vector<std::string> ids(pack.levels.size());
  std::ranges::transform(pack.levels, ids.begin(), &PackLevel::id);
  return ids;
}

TEST(Pack, PlaysWhatItsOrderNamesFirstAndTheRestByName) {
  const Pack pack = parsePack({{"p/act.toml", "order = ['C.txt', 'gone.toml', 'late', 'a.txt']"},
                               {"p/a.txt", kTinyMap},
                               {"p/b.txt", kTinyMap},
                               {"p/c.txt", kTinyMap},
                               {"p/early/d.txt", kTinyMap},
                               {"p/late/e.txt", kTinyMap}},
                              {}, {"p/"});
  EXPECT_THAT(idsIn(pack), ElementsAre("c", "a", "b", "e", "d"));
  EXPECT_EQ(pack.acts.at(1).folder, "late");
}

TEST(Pack, AnActTakesTheLookOfItsPackUnlessItHasItsOwn) {
  const Pack pack =
      parsePack({{"p/act.toml", "theme = 'cistern'\nair_colour = '#F00'\nstone_colour = '102030'"},
                 {"p/a/1.txt", kTinyMap},
                 {"p/b/act.toml", "theme = 'sandfall'\nair_colour = 'None'"},
                 {"p/b/2.txt", kTinyMap}},
                {}, {"p"});
  ASSERT_EQ(pack.acts.size(), 2U);
  EXPECT_EQ(pack.levels[0].file.value().theme, base::Theme::Cistern);
  EXPECT_EQ(pack.acts[0].tints[ScenePart::Air], base::Tint{0xff0000});
  EXPECT_EQ(pack.levels[1].file.value().theme, base::Theme::Sandfall);
  EXPECT_EQ(pack.acts[1].tints[ScenePart::Air], std::nullopt);
  EXPECT_EQ(pack.acts[1].tints[ScenePart::Stone], base::Tint{0x102030});
}

TEST(Pack, PacksOnAShelfTakeNothingFromItOrFromEachOther) {
  const std::vector<Pack> packs = packsOnShelf(parsePack({{"s/act.toml", "theme = 'cistern'"},
                                                          {"s/loose.txt", kTinyMap},
                                                          {"s/one/x/a.txt", kTinyMap},
                                                          {"s/one/y/b.txt", kTinyMap},
                                                          {"s/two/act.toml", "title = 'Empty'"}},
                                                         {}, {"s", PackReading::Kind::Shelf}));
  ASSERT_EQ(packs.size(), 3U);
  EXPECT_THAT(idsIn(packs[0]), ElementsAre("loose"));
  EXPECT_THAT(idsIn(packs[1]), ElementsAre("a", "b"));
  EXPECT_EQ(packs[1].levels[1].act, 1);
  EXPECT_EQ(packs[1].levels[0].file.value().theme, std::nullopt);
  EXPECT_EQ(packs[2].cover.title, "Empty");
}

TEST(Pack, AColourThatIsNotHexIsAWarning) {
  EXPECT_THAT(describe(parseAct("air_colour = 'red'", "a").problems, "f"),
              testing::HasSubstr("f:1:14: warning: 'red' is ignored"));
}

TEST(Pack, IsNotSharedWithALevelThatHasNoWin) {
  const std::string map = "map = '''\nP.G\n###\n'''\n";
  const auto faultsWith = [&](const std::string& more) {
    return faultsOfSharing(parsePack({{"a.toml", map + more}})).size();
  };
  EXPECT_EQ(faultsWith("solution = 'hold right until cleared'"), 0U);
  EXPECT_EQ(faultsWith("solution = 'hold left for 9'"), 1U);
  EXPECT_EQ(faultsWith(""), 1U);
  EXPECT_EQ(faultsOfSharing({}).size(), 1U);
}

TEST(MovedScripts, NameTheSamePlacesAndKeepTheirComments) {
  const auto textWith = [](const std::string& x, const std::string& y) {
    return "map = 'PG'\nsolution = '''\nhold right until x is " + x +
           " # there\n'''\nmust_lose = ['wait until y is " + y + "', 'wait for 8']\n";
  };
  const std::string text = textWith("24", "40");
  EXPECT_EQ(withScriptsMoved(text, parseLevelDraft(text, "a.toml").value.value(), {2, -1}),
            textWith("56", "24"));
}

TEST(PiecesOfDecor, AreAddedChangedAndRemovedHoweverTheyAreWritten) {
  const base::Decoration urn{base::DecorKind::Urn, 1, 0};
  const base::Decoration sign{base::DecorKind::Sign, 2, 0, 1, "a } \"b\""};
  const base::Decoration chain{base::DecorKind::Chain, 0, 0, 5};
  for (const std::string written :
       {"decor = [{ kind = 'odd', at = [0, 0] }, { kind = 'urn', at = [1, 0] }] # mine\n",
        "decor = [ # mine\r\n  { kind = 'urn', at = [1, 0] }\r\n]\r\n",
        "decor = { kind = 'urn', at = [1, 0] } # mine\n",
        "# mine\n[[decor]]\nkind = 'urn'\nat = [1, 0]\n[[keepers]]\nat = [0, 0]\nwalk = 'wait for 9'"}) {
    SCOPED_TRACE(written);
    std::string text = "map = '''\nP.G\n###\n'''\n" + written;
    const auto decor = [&] { return support::valueOf(parseLevel(text, "a.toml")).decor; };
    text = withPiece(text, 1, sign);
    EXPECT_THAT(decor(), ElementsAre(urn, sign));
    text = withPiece(text, 0, chain);
    EXPECT_THAT(decor(), ElementsAre(chain, sign));
    text = withPiece(text, 0, std::nullopt);
    EXPECT_THAT(decor(), ElementsAre(sign));
    EXPECT_THAT(text, testing::HasSubstr("# mine"));
  }
}

}  // namespace
}  // namespace echoes::content
