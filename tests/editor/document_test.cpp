#include "editor/document/document.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <string>
#include <vector>

#include "content/toml/toml_reader.hpp"
#include "editor/tools/map_tools.hpp"
#include "support/levels.hpp"
#include "support/pseudo_language.hpp"

namespace echoes::editor {
namespace {

using testing::HasSubstr;
using world::Cell;
using world::Tile;

struct Sample {
  std::string name;
  std::string text;
};

/// Files as people really type them. Every comment has the word "keep" in it.
std::vector<Sample> awkwardFiles() {
  return {
      {"a.toml",
       "# keep\nname = 'Old' # keep\npar = 1 # keep\nhints = [\"a\", 'b'] # keep\nmood = 3\n"
       "map = '''\n#####\n#P.G#\n#####\n'''\n# keep\n[extra]\nname = 1\n"},
      {"b.toml",
       "\xEF\xBB\xBF\"name\" = \"Café ☕\"\r\nmood = {a = ']'}\r\nhints = [ # keep\r\n  'é', # keep ]\r\n"
       "  \"\"\"two\r\nlines\"\"\" # keep\r\n]\r\n  map = '''\r\n\r\n    #   #  \r\n    #P G\r\n\r\n"
       "    #####\r\n  ''' # keep"},
      {"c.toml", "hints = 'alone'\nmood = 1979-05-27 07:32:00\nmap = \"P.G\\n###\" # keep"},
      {"d.toml", "map = '''.P?é.G\r\n######'''\nhints = []\nmood = '''\nmap = 1'''\npar = 'x'\n"},
      {"e.toml", "# keep\nmood = 1"},
      {"f.txt", "\xEF\xBB\xBF\r\n\t P G\r\n\t#####"},
      {"g.txt", "P G\r###\r"},
      {"h.txt", ""},
  };
}

int numberBelow(int end) { return *rc::gen::resize(100, rc::gen::inRange(0, end)); }
Cell anyCell() { return {numberBelow(9) - 2, numberBelow(7) - 2}; }

std::string anyWords() {
  const std::u32string nasty = U"\"\"''\\\n\r\t#=[], aZ{}é☕\U0001F600\uFEFF\u2028\x7F\x01";
  return base::toUtf8(*rc::gen::scale(.1, rc::gen::container<std::u32string>(rc::gen::elementOf(nasty))));
}

void drawAnything(Document& document, MapTools& tools) {
  tools.take(static_cast<Tile>(numberBelow(world::kTileRegistry.size())));
  tools.take(static_cast<Tool>(numberBelow(7)));
  tools.press(anyCell(), numberBelow(3) == 0);
  tools.drag(anyCell());
  const world::TileGrid shown = tools.grid();
  tools.release();
  RC_ASSERT(tools.grid() == shown);

  switch (numberBelow(8)) {
    case 0: tools.flip(static_cast<Flip>(numberBelow(2))); break;
    case 1: tools.nudge(anyCell()); break;
    case 2: tools.eraseSelection(); break;
    case 3: tools.paste(tools.copy(), anyCell()); break;
    case 4:
    case 5: {
      const auto side = static_cast<Side>(numberBelow(4));
      const int tiles = numberBelow(7) - 3;
      const world::TileGrid wanted = resized(tools.grid(), side, tiles);
      tools.resize(side, tiles);
      RC_ASSERT(document.level().grid == wanted);
      break;
    }
    default: break;
  }
}

void writeAnything(Document& document) {
  content::LevelFile wanted = document.level();
  const std::string words = anyWords();
  const auto index = static_cast<std::size_t>(numberBelow(static_cast<int>(wanted.hints.size()) + 1));
  switch (numberBelow(6)) {
    case 0: document.setCaption(LevelField::Name, wanted.name = words + "!"); break;
    case 1: document.setCaption(LevelField::Author, wanted.author = words); break;
    case 2: document.setPar(wanted.par = words.empty() ? std::nullopt : std::optional(numberBelow(9))); break;
    case 3:
      wanted.solution = support::scriptOf("hold right for 9\npress cast");
      document.setSolution(Solution::Main, *wanted.solution);
      break;
    case 4:
      if (index == wanted.hints.size()) wanted.hints.emplace_back();
      document.setHint(index, wanted.hints[index] = words + "?");
      break;
    default:
      if (index < wanted.hints.size()) wanted.hints.erase(wanted.hints.begin() + static_cast<int>(index));
      document.setHint(index, "");
  }
  RC_ASSERT(document.level() == wanted);
}

void editAtRandom(Document& document) {
  MapTools tools(document);
  for (int edits = numberBelow(10); edits > 0; --edits) {
    if (document.isBareMap() || numberBelow(2) == 0) {
      drawAnything(document, tools);
    } else {
      writeAnything(document);
    }
  }
}

Sample anyFile() { return awkwardFiles()[numberBelow(static_cast<int>(awkwardFiles().size()))]; }

int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

std::string moodAsWritten(std::string_view text) {
  return std::string(content::TomlReader(text).statementOf("mood")->whole.in(text));
}

RC_GTEST_PROP(Document, AnyEditsAndAsManyUndosGiveBackTheSameBytes, ()) {
  const Sample file = anyFile();
  Document document(file.text, file.name);
  editAtRandom(document);
  const std::string edited = document.text();
  const int edits = document.revision() - 1;
  for (int undone = 0; undone < edits; ++undone) document.undo();
  RC_ASSERT(document.text() == file.text);
  RC_ASSERT(!document.canUndo());
  for (int redone = 0; redone < edits; ++redone) document.redo();
  RC_ASSERT(document.text() == edited);
}

RC_GTEST_PROP(Document, CommentsUnknownKeysAndLineEndingsSurviveAnyEdits, ()) {
  const Sample file = anyFile();
  Document document(file.text, file.name);
  editAtRandom(document);
  const std::string& text = document.text();
  RC_ASSERT(occurrences(text, "# keep") == occurrences(file.text, "# keep"));
  RC_ASSERT(content::startOfText(text) == content::startOfText(file.text));
  if (file.name == "b.toml") RC_ASSERT(occurrences(text, "\n") == occurrences(text, "\r\n"));
  if (file.name == "a.toml") RC_ASSERT(occurrences(text, "\r") == 0);
  if (document.isBareMap()) return;
  RC_ASSERT(moodAsWritten(text) == moodAsWritten(file.text));
}

std::string afterPainting(std::string text, Cell cell, Tile tile, std::string name = "a.toml") {
  Document document(std::move(text), std::move(name));
  MapTools tools(document);
  tools.take(tile);
  tools.press(cell, false);
  tools.release();
  return document.text();
}

TEST(Document, APaintedTileChangesOneGlyph) {
  EXPECT_EQ(afterPainting("map = '''\r\n\r\n  #   #  \r\n  #P\n  #####\r\n  '''", {2, 0}, Tile::Torch),
            "map = '''\r\n\r\n  # t #  \r\n  #P\n  #####\r\n  '''");
  EXPECT_EQ(afterPainting("#.\n#P.G#", {3, 0}, Tile::Stone, "a.txt"), "#..#\n#P.G#");
  EXPECT_EQ(afterPainting("# t #\n#####\n", {2, 0}, Tile::Empty, "a.txt"), "#   #\n#####\n");
}

TEST(Document, AnEmptiedEdgeIsSpeltWithDotsSoThatTheMapKeepsItsSize) {
  EXPECT_EQ(afterPainting("  t\nP G\n", {2, 0}, Tile::Empty, "a.txt"), "...\nP.G\n");
}

TEST(Document, AnUnknownGlyphStaysUntilItIsErased) {
  EXPECT_EQ(afterPainting(".é.\n", {2, 0}, Tile::Stone, "a.txt"), ".é#\n");
  EXPECT_EQ(afterPainting(".é.\n", {1, 0}, Tile::Empty, "a.txt"), "...\n");
}

TEST(Document, NewKeysAndHintsFollowTheFilesOwnLayout) {
  Document document("# top\n# map\nmap = 'P' # one\nhints = [\n    'a' # first\n]", "a.toml");
  document.setCaption(LevelField::Name, R"(Say "hi")");
  document.setPar(2);
  document.setHint(1, "b");
  EXPECT_EQ(document.text(),
            "# top\n# map\nname = \"Say \\\"hi\\\"\"\npar = 2\nmap = 'P' # one\n"
            "hints = [\n    'a', # first\n    \"b\",\n]");
  document.setHint(1, "");
  document.setPar(std::nullopt);
  document.setCaption(LevelField::Name, "");
  EXPECT_EQ(document.text(), "# top\n# map\nmap = 'P' # one\nhints = [\n    'a', # first\n]");
}

TEST(Document, AKeyIsFoundHoweverItIsSpeltAndNeverInASection) {
  Document document("\"p\\u0061r\" = 1\n'par ' = 5\n[more]\nauthor = 'x'\n", "a.toml");
  document.setPar(2);
  document.setCaption(LevelField::Author, "y");
  EXPECT_EQ(document.text(), "author = \"y\"\n\"p\\u0061r\" = 2\n'par ' = 5\n[more]\nauthor = 'x'\n");
}

TEST(Document, ItsErrorsPassTheLookup) {
  const test::PseudoLanguage language;
  EXPECT_THAT([] { Document("P", "a.txt").setPar(1); },
              testing::ThrowsMessage<EditError>(testing::StartsWith("⟦a.txt holds only a map")));
}

TEST(Document, RefusesWhatItCannotHoldAndChangesNothing) {
  EXPECT_THAT([] { Document("name = 'x\n", "a.toml"); },
              testing::ThrowsMessage<EditError>(HasSubstr("a.toml:1:")));
  EXPECT_THROW(Document("format = 2", "a.toml"), EditError);
  EXPECT_THROW(Document("P", "a.txt").setPar(1), EditError);
  Document document("map = 'P'\n[name]\n", "a.toml");
  EXPECT_THROW(document.setCaption(LevelField::Name, "x"), EditError);
  EXPECT_THROW(document.setHint(0, std::string(content::kMaxFileBytes, 'x')), EditError);
  EXPECT_FALSE(document.canUndo());
}

class Drawing : public testing::Test {
 protected:
  void sweep(Cell from, Cell to, bool erases = false) {
    tools.press(from, erases);
    tools.drag(to);
    tools.release();
  }

  Document document{"..#..\nP.#.G\n#####\n", "a.txt"};
  MapTools tools{document};
};

TEST_F(Drawing, AQuickStrokeHasNoGapsAndIsOneUndo) {
  sweep({-3, 0}, {9, 0});
  EXPECT_EQ(document.text(), "#####\nP.#.G\n#####\n");
  document.undo();
  EXPECT_FALSE(document.canUndo());
}

TEST_F(Drawing, RectangleFillPickAndTheRightButton) {
  tools.take(Tile::Veil);
  tools.take(Tool::Fill);
  sweep({1, 1}, {1, 1});
  EXPECT_EQ(document.text(), "~~#..\nP~#.G\n#####\n");
  tools.take(Tool::Rectangle);
  sweep({2, 1}, {1, 0}, true);
  EXPECT_EQ(document.text(), "~....\nP...G\n#####\n");
  tools.take(Tool::Pick);
  sweep({0, 1}, {0, 1});
  sweep({1, 1}, {3, 1});
  EXPECT_EQ(document.text(), "~....\n...PG\n#####\n") << "the start moves, and is never doubled";
}

TEST_F(Drawing, APieceMovedOnLeavesWhatWasBeneathIt) {
  tools.take(Tool::Select);
  sweep({0, 1}, {0, 1});
  sweep({0, 1}, {2, 1});
  EXPECT_EQ(document.text(), "..#..\n..P.G\n#####\n");
  tools.nudge({1, 0});
  EXPECT_EQ(document.text(), "..#..\n..#PG\n#####\n");
}

TEST_F(Drawing, CopiesAndPastesAsAscii) {
  tools.select(Area::between({0, 1}, {2, 2}));
  EXPECT_EQ(tools.copy(), "P.#\n###\n");
  tools.paste("\r\n   =^    t\r\n", {3, 0});
  tools.flip(Flip::LeftForRight);
  EXPECT_EQ(document.text(), "t....^=\nP.#.G..\n#####..\n");
  EXPECT_THROW(tools.paste("hello", {}), EditError);
  EXPECT_THROW(tools.paste(std::string(513, '#'), {}), EditError);
  EXPECT_THROW(tools.paste(" \n", {}), EditError);
}

TEST_F(Drawing, AWalledRoomGrowsAsARoom) {
  document.setText("####\n#P.#\n####\n");
  tools.resize(Side::Right, 2);
  tools.resize(Side::Top, 1);
  EXPECT_EQ(document.text(), "######\n#....#\n#P...#\n######\n");
}

TEST_F(Drawing, ResizesFromAnySideWithinTheLimits) {
  tools.resize(Side::Left, 1);
  tools.resize(Side::Top, -1);
  tools.resize(Side::Right, -2);
  tools.resize(Side::Bottom, 1);
  EXPECT_EQ(document.text(), ".P.#\n.###\n.###\n");
  tools.resize(Side::Top, 9999);
  tools.resize(Side::Left, -9999);
  EXPECT_EQ(Area::of(tools.grid()), (Area{{}, 1, world::TileGrid::kMaxSide}));
}

}  // namespace
}  // namespace echoes::editor
