#include "base/printable.hpp"

#include <gtest/gtest.h>

#include "base/utf8.hpp"

namespace echoes::base {
namespace {

TEST(Printable, ControlsAndStrayBytesAreShownByNumber) {
  const std::string text = "\x1B[2J\a\r\n\t\x7F" + toUtf8(U"\x9B\x202E\x2066\x2028") + "\xE9\x9B";
  const std::string shown =
      "<U+001B>[2J<U+0007><U+000D><U+000A><U+0009><U+007F><U+009B><U+202E><U+2066><U+2028><0xE9><0x9B>";
  EXPECT_EQ(printable(text), shown);
  EXPECT_EQ(printable(shown), shown);
  EXPECT_EQ(printableLines("a\r\n\nb\x1B"), "a<U+000D>\n\nb<U+001B>");
  EXPECT_EQ(withControlsEscaped("\x1B\xC2\x9B\xE9"), "\\u001B\\u009B\uFFFD");
}

TEST(Printable, NamesInAnyScriptAreUntouched) {
  for (const std::string name : {"Café", "Cafe\u0301", "とびら", "👩\u200D👩\u200D👧 ❤\uFE0F", "שלום\u200F",
                                 "می\u200Cروم", "\uFFFD"}) {
    EXPECT_EQ(printable(name), name);
    EXPECT_EQ(withControlsEscaped(name), name);
  }
}

TEST(Printable, AFileNameFromAnOlderSystemIsReadAsLatinOne) {
  EXPECT_EQ(withStrayBytesAsLatin1("caf\xE9 né \xFF"), "café né ÿ");
}

}  // namespace
}  // namespace echoes::base
