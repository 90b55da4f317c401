#include "base/translation.hpp"

#include <gtest/gtest.h>

#include "support/pseudo_language.hpp"

namespace echoes::base {
namespace {

TEST(Words, BlanksAreFilledByNameInAnyOrder) {
  EXPECT_EQ(tr("{b} before {a}, and {b} again", {{"a", 1}, {"b", "two"}}), "two before 1, and two again");
  EXPECT_EQ(tr("add a '{glyph}'", {{"glyph", 'P'}}), "add a 'P'");
}

TEST(Words, BracesInAValueOrAroundNoBlankStay) {
  EXPECT_EQ(tr("{name} by {author}", {{"name", "{author}"}, {"author", "me"}}), "{author} by me");
  EXPECT_EQ(fillBlanks("} {cats} {{a}} {", {{"a", 1}}), "} {cats} {1} {");
}

TEST(Words, OnlyOneIsSingularInEnglish) {
  const auto casts = [](int count) { return trn("{count} cast", "{count} casts", count); };
  EXPECT_EQ(casts(0), "0 casts");
  EXPECT_EQ(casts(1), "1 cast");
  EXPECT_EQ(casts(2), "2 casts");
}

TEST(Words, ACatalogIsInUseOnlyWhileItsHolderLives) {
  {
    const test::PseudoLanguage language;
    EXPECT_EQ(tr("by {author}", {{"author", "Ann"}}), "⟦by Ann⟧");
    EXPECT_EQ(trn("{count} cast", "{count} casts", 3), "⟦3 cast⟧");
    EXPECT_EQ(test::PseudoLanguage::untranslatedIn(tr("one") + " and 2"), "and");
  }
  EXPECT_EQ(tr("one"), "one");
}

}  // namespace
}  // namespace echoes::base
