#include <gmock/gmock.h>

#include "content/share/share_code.hpp"
#include "game/menus.hpp"
#include "support/levels.hpp"

namespace echoes::game {
namespace {

class ShareDialog : public InTheMenus {
 protected:
  const std::string code = support::valueOf(content::makeShareCode(support::loadRig("latch")));
};

TEST_F(ShareDialog, ACodeIsFoundInChatAndTwoOrHalfOfOneAreTold) {
  start(ToShareCode{});
  pasteWithKeys(code + " " + support::valueOf(content::makeShareCode(support::loadRig("shelf"))));
  EXPECT_TRUE(sees("there are 2 different share codes here"));
  photograph("share-two-codes");
  pasteWithKeys(code.substr(0, 80));
  EXPECT_TRUE(sees("the share code is cut short"));
  pasteWithKeys("> Echoes1–" + code.substr(8) + "\nIt is harder than Echoes 2-3.");
  EXPECT_TRUE(sees("Latch"));
}

TEST_F(ShareDialog, AWarningAboutAFileIsOneLineWhateverItsName) {
  start(ToTitle{});
  files.put("/a\nb.toml", "x\n");
  for (const char* path : {"/a\nb.toml", "/gone\nb.toml"}) {
    send(platform::FileDropEvent{path});
    EXPECT_THAT(warnings.back(), testing::HasSubstr("<U+000A>b.toml"));
  }
}

}  // namespace
}  // namespace echoes::game
