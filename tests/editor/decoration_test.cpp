#include <gmock/gmock.h>

#include <string>

#include "editor/editing.hpp"
#include "editor/tools/map_tools.hpp"

namespace echoes::editor {
namespace {

using testing::HasSubstr;

const std::string kDressedYard =
    "decor = [{ kind = 'statue', at = [1, 2] }] # hers\n"
    "keepers = [{ at = [3, 2], walk = 'hold left for 9' }]\n"
    "map = '''\n.....\n.....\nP...G\n#####\n#####\n'''\n";

TEST(DecorInTheEditor, MovesWithTheMapInOneStepOfUndo) {
  Document document(kDressedYard, "yard.toml");
  MapTools tools(document);
  tools.resize(Side::Left, 9);
  tools.resize(Side::Top, 1);
  tools.resize(Side::Right, 2);
  EXPECT_THAT(document.text(), HasSubstr("at = [10, 3] }] # hers\nkeepers = [{ at = [12, 3], walk"));
  tools.flip(Flip::LeftForRight);
  EXPECT_THAT(document.text(), HasSubstr("at = [5, 3] }] # hers\nkeepers = [{ at = [3, 3], walk"));
  for (int edit = 0; edit < 4; ++edit) document.undo();
  EXPECT_EQ(document.text(), kDressedYard);
}

TEST(DecorInTheEditor, WhatIsCutOffComesBackWhenTheMapGrowsAgain) {
  Document document(kDressedYard, "yard.toml");
  MapTools tools(document);
  tools.resize(Side::Left, -2);
  EXPECT_EQ(document.level().decor.at(0).column, -1);
  tools.resize(Side::Left, 2);
  EXPECT_EQ(document.level().decor.at(0).column, 1);
}

TEST(DecorInTheEditor, MovesWithAMapThatIsWrittenOnOneLine) {
  Document document("decor = [{ kind = 'urn', at = [1, 0] }]\nmap = \"P.G\\n###\"\n", "yard.toml");
  MapTools(document).resize(Side::Left, 2);
  EXPECT_EQ(document.level().grid.columns(), 5);
  EXPECT_EQ(document.level().decor.at(0).column, 3);
}

TEST_F(Editing, ShowsDecoration) {
  const auto mapOf = [this](const std::string& text) {
    open(text);
    return picture().cropped(widget("map").box);
  };
  const std::string bare = kDressedYard.substr(kDressedYard.find("map ="));
  EXPECT_EQ(mapOf(bare), mapOf(bare));
  EXPECT_NE(mapOf(bare), mapOf(kDressedYard));
  photograph("editor-decoration");
}

}  // namespace
}  // namespace echoes::editor
