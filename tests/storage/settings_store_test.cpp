#include <gmock/gmock.h>

#include "storage/stores.hpp"
#include "support/fake_files.hpp"

namespace echoes::storage {
namespace {

using testing_support::FakeFiles;

TEST(SettingsOnDisk, HandEditedBindingsSwapAndAMistakeCostsOneAction) {
  FakeFiles files;
  files.put("home/settings.toml", "key_cast = 'r'\nkey_jump = ['Spcae']\n");
  Stores stores(files, "home");
  SettingsStore& settings = stores.settings;
  platform::Bindings expected;
  expected.keys.bind(platform::Action::Cast, platform::Scancode::R);
  EXPECT_EQ(settings.bindings(), expected);
  EXPECT_NE(stores.notices->take().at(0).detail.find("settings.toml:2:"), std::string::npos);

  expected.buttons.bind(platform::Action::Jump, platform::PadButton::North);
  settings.setBindings(expected);
  settings.save();
  EXPECT_EQ(Stores(files, "home").settings.bindings(), expected);
}

TEST(SettingsOnDisk, AreWrittenOnceTheDiskHasRoomBesideThoseOfAnotherCopy) {
  FakeFiles files;
  Stores one(files, "home");
  Stores other(files, "home");
  files.capacity = 0;
  one.settings.values().timer = true;
  one.settings.save();
  EXPECT_TRUE(one.settings.failing());
  files.mend();
  other.settings.values().scale = 3;
  other.settings.save();
  one.writes.update(WriteQueue::kRetryEvery);
  EXPECT_FALSE(one.settings.failing());
  const content::Settings after = Stores(files, "home").settings.values();
  EXPECT_TRUE(after.timer);
  EXPECT_EQ(after.scale, 3);
}

}  // namespace
}  // namespace echoes::storage
