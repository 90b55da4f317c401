#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "storage/assets/asset_store.hpp"
#include "storage/assets/png_image.hpp"
#include "support/fake_files.hpp"

namespace echoes::storage {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Overrides : public testing::Test {
 protected:
  std::vector<std::string> load(sound::Mixer* mixer = nullptr) {
    return AssetStore(files, "own", "checkout").load(art, mixer).warnings;
  }
  static std::string tile(std::uint32_t colour, int width = 16, int height = 16) {
    return pngOf(gfx::Image(width, height, gfx::rgb(colour)));
  }
  gfx::Colour spikeColour() const { return art.sprite("spike").sheet().image().at(0, 0); }

  static sound::Samples heard(sound::Mixer& mixer) {
    sound::Samples samples(sound::kSampleRate);
    for (const sound::Effect effect : sound::kEffects) mixer.play(effect, {.gain = .2F});
    mixer.fill(samples);
    return samples;
  }

  testing_support::FakeFiles files;
  gfx::Art art;
};

TEST_F(Overrides, ThePlayersFileWinsAndAReloadFollowsTheFolders) {
  const gfx::Colour builtIn = spikeColour();
  files.put("checkout/assets/sprites/spike.png", tile(0x00ff00));
  files.put("own/assets/Sprites/Spike.PNG", tile(0xff0000));
  EXPECT_THAT(load(), IsEmpty());
  EXPECT_EQ(spikeColour(), gfx::rgb(0xff0000));
  files.put("own/assets/Sprites/Spike.PNG", "broken");
  EXPECT_THAT(load(), ElementsAre(HasSubstr("Spike.PNG")));
  EXPECT_EQ(spikeColour(), gfx::rgb(0x00ff00));
  files.remove("checkout/assets/sprites/spike.png");
  EXPECT_EQ(load().size(), 1);
  EXPECT_EQ(spikeColour(), builtIn);
}

TEST_F(Overrides, EachFaultNamesItsFileAndItsCause) {
  struct Fault {
    std::string file;
    std::string bytes;
    std::string cause;
  };
  sound::Mixer mixer;
  for (const Fault& fault : std::vector<Fault>{
           {"own/assets/sprites/spike.png", "", "PNG"},
           {"own/assets/sprites/spike.png", tile(0).substr(0, 50), "not used"},
           {"own/assets/sprites/spike.png", tile(0, 32, 32), "32 x 32 pixels, and must be 16 x 16"},
           {"own/assets/sprites/spike.png", tile(0, 64, 16), "up to 3"},
           {"own/assets/sprites/spike.png", std::string(17 << 20, 'x'), "MiB"},
           {"own/assets/sprites/spikes.png", tile(0), "the nearest is sprites/spike.png"},
           {"own/assets/sprites/spike.jpg", tile(0), ".png"},
           {"own/assets/spike.png", tile(0), "sprites, sounds and music"},
           {"own/assets/sounds/jump.mp3", "ID3", ".wav or .ogg"},
           {"own/assets/music/title.ogg", "OggS", "not used"},
       }) {
    files.put(fault.file, fault.bytes);
    EXPECT_THAT(load(&mixer), ElementsAre(AllOf(HasSubstr(fault.file), HasSubstr(fault.cause))));
    EXPECT_EQ(art.overrideOf("spike"), nullptr);
    files.remove(fault.file);
  }
}

TEST_F(Overrides, LitterIsPassedOverAndAFailingDiskIsAWarning) {
  for (const char* file :
       {"own/assets/README.md", "own/assets/sprites/.DS_Store", "own/assets/sprites/Thumbs.db"})
    files.put(file, "x");
  files.put("own/assets/sprites/spike.png", tile(0));
  files.calls = 0;
  EXPECT_THAT(load(), IsEmpty());
  const int calls = files.calls;
  for (int call = 0; call < calls; ++call) {
    files.failingCall = files.calls + call;
    EXPECT_EQ(load().size(), 1) << call;
  }
}

TEST_F(Overrides, ExportedSpritesAndEffectsDroppedBackChangeNothing) {
  const gfx::Art builtIn;
  std::vector<Asset> assets = allAssets(builtIn);
  std::erase_if(assets, [](const Asset& asset) {
    return asset.kind == AssetKind::Music || (asset.sprite && asset.sprite->width > 128);
  });
  for (const Asset& asset : assets)
    files.put("own/assets/" + fileOfAsset(asset.kind, asset.name), exportedFile(asset));
  sound::Mixer plain;
  sound::Mixer loaded;
  EXPECT_THAT(load(&loaded), IsEmpty());
  EXPECT_TRUE(heard(loaded) == heard(plain));
  for (const Asset& asset : assets) {
    if (asset.sprite == nullptr) continue;
    EXPECT_EQ(art.overrideOf(asset.name) == nullptr, asset.sprite->standsIn) << asset.name;
    EXPECT_TRUE(art.sprite(asset.name).sheet().image() == builtIn.sprite(asset.name).sheet().image())
        << asset.name;
  }
}

}  // namespace
}  // namespace echoes::storage
