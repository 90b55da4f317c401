#include "storage/transfer/zip.hpp"

#include <gmock/gmock.h>

#include "storage/transfer/backup.hpp"

namespace echoes::storage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Zipped = std::vector<NamedFile>;

std::string refusalOf(std::string zip) {
  try {
    static_cast<void>(backupIn(unzip(std::move(zip))));
    return "none";
  } catch (const TransferError& error) {
    return error.what();
  }
}

/// Where a field is in a file's own header, and in its entry of the directory.
struct ZipField {
  std::optional<std::size_t> local;
  std::size_t central;
  std::size_t bytes;
};
constexpr ZipField kFlagsField{6, 8, 2};
constexpr ZipField kMethodField{8, 10, 2};
constexpr ZipField kCheckField{14, 16, 4};
constexpr ZipField kSizeField{22, 24, 4};
constexpr ZipField kModeField{std::nullopt, 40, 2};

/// A zip of one level that says something else about it.
std::string zipSaying(ZipField field, std::uint32_t value) {
  std::string zip = zipOf(Zipped{{"levels/a.toml", std::string(5000, 'a')}});
  const std::size_t entry = zip.find("PK\1\2");
  for (std::size_t index = 0; index < field.bytes; ++index, value >>= 8U) {
    zip[entry + field.central + index] = static_cast<char>(value);
    if (field.local) zip[*field.local + index] = static_cast<char>(value);
  }
  return zip;
}

TEST(AZip, ReadsBackAsItWasWrittenALittleAtATime) {
  const Zipped files{{"levels/café.toml", "map"}, {"empty", ""}, {"large", std::string(3 << 20, 'x')}};
  ZipReader reader(std::make_shared<const std::string>(zipOf(files)));
  int calls = 1;
  while (!reader.advance()) ++calls;
  EXPECT_GE(calls, 6);
  EXPECT_EQ(reader.takeFiles(), files);
}

TEST(AZip, WithANameThatLeadsOutIsRefused) {
  for (const char* name :
       {"../a", "levels/../../a", R"(levels\..\..\a)", "/a/b", R"(\a)", "C:/a", "c:a", "../"})
    EXPECT_THAT(refusalOf(zipOf(Zipped{{"save.toml"}, {name}})), HasSubstr("outside your folder")) << name;
}

TEST(AZip, WithALinkOrADeviceIsRefused) {
  EXPECT_EQ(refusalOf(zipSaying(kModeField, 0100600)), "none");
  EXPECT_EQ(refusalOf(zipSaying(kModeField, 0120777)), "'levels/a.toml' in it is a link, not a file");
  EXPECT_THAT(refusalOf(zipSaying(kModeField, 0020666)), HasSubstr("not a file"));
}

TEST(AZip, ThatLiesAboutAFileIsRefused) {
  EXPECT_EQ(refusalOf(zipSaying(kSizeField, 5000)), "none");
  for (const std::uint32_t size : {0, 10, 4999, 5001, 1 << 20})
    EXPECT_EQ(refusalOf(zipSaying(kSizeField, size)), "'levels/a.toml' in it is damaged") << size;
  EXPECT_THAT(refusalOf(zipSaying(kCheckField, 1)), HasSubstr("is damaged"));
}

TEST(AZip, OverALimitIsRefusedBeforeItIsUnpacked) {
  const auto open = [](std::string zip) {
    const ZipReader reader(std::make_shared<const std::string>(std::move(zip)));
  };
  const auto refused = [](const char* words) {
    return testing::ThrowsMessage<TransferError>(HasSubstr(words));
  };
  EXPECT_THAT([&] { open(zipSaying(kSizeField, kMaxUnzippedBytes + 1)); }, refused("limit of 256 MiB"));
  EXPECT_THAT([&] { open(zipOf(Zipped{{std::string(kLongestZipName + 1, 'a')}})); }, refused("too long"));
  Zipped many;
  while (many.size() <= kMostZipEntries) many.push_back({std::to_string(many.size())});
  EXPECT_THAT([&] { open(zipOf(many)); }, refused("limit of 20000 files"));
}

TEST(AZip, ThatCannotBeReadSaysWhy) {
  const std::string sound = zipOf(Zipped{{"save.toml"}});
  EXPECT_EQ(refusalOf("format = 1"), "it is not a zip");
  EXPECT_EQ(refusalOf(sound.substr(0, sound.size() - 30)), "it is damaged or cut short");
  EXPECT_THAT(refusalOf(zipSaying(kFlagsField, 1)), HasSubstr("needs a password"));
  EXPECT_THAT(refusalOf(zipSaying(kMethodField, 14)), HasSubstr("zip it again"));
  EXPECT_THAT(refusalOf(zipOf(Zipped{{"holiday/1.jpg"}})), HasSubstr("it holds no save.toml"));
}

TEST(AZip, FromANewerReleaseIsRefusedByTheNameOfItsFile) {
  for (const std::string name : {"save.toml", "save.toml.erased", "settings.toml"})
    EXPECT_EQ(refusalOf(zipOf(Zipped{{name, "format = 99\n"}})),
              name + " is from a newer Echoes; update the game");
}

TEST(AZip, HasNamesThatEverySystemTakes) {
  const Zipped files = unzip(zipOf(Zipped{{"levels/AUX.toml"},
                                          {"levels/com1 .txt"},
                                          {"levels/nul/a.toml:stream"},
                                          {"./levels//dots.../a|"},
                                          {"levels/" + std::string(300, 'a') + ".toml"}}));
  const auto named = [](const std::string& name) { return testing::Field(&NamedFile::name, name); };
  EXPECT_THAT(files, ElementsAre(named("levels/AUX_.toml"), named("levels/com1_ .txt"),
                                 named("levels/nul_/a.toml_stream"), named("levels/dots.._/a_"),
                                 named("levels/" + std::string(195, 'a') + ".toml")));
}

}  // namespace
}  // namespace echoes::storage
