#include "platform/media_files.hpp"

#include <vorbis/vorbisenc.h>

#include <array>
#include <cmath>
#include <numbers>

#include "platform/media/looping_sound.hpp"
#include "platform/media/whole_sound.hpp"
#include "storage/files/disk.hpp"

namespace echoes::platform {
namespace {

class PageWriter {
 public:
  explicit PageWriter(int serial) { ogg_stream_init(&stream_, serial); }
  PageWriter(const PageWriter&) = delete;
  PageWriter& operator=(const PageWriter&) = delete;
  ~PageWriter() { ogg_stream_clear(&stream_); }

  void add(ogg_packet packet) { ogg_stream_packetin(&stream_, &packet); }
  void add(std::string& packet) {
    add({reinterpret_cast<unsigned char*>(packet.data()), std::ssize(packet)});
  }

  std::string takePages() {
    std::string bytes;
    for (ogg_page page{}; ogg_stream_flush_fill(&stream_, &page, 200) != 0;) {
      bytes.append(reinterpret_cast<const char*>(page.header), page.header_len);
      bytes.append(reinterpret_cast<const char*>(page.body), page.body_len);
    }
    return bytes;
  }

 private:
  ogg_stream_state stream_{};
};

void addSound(const OggRecipe& recipe, vorbis_dsp_state& analysis, PageWriter& pages) {
  const std::vector<float> tone = toneOf(recipe.hertz, recipe.rate, recipe.frames);
  float** channels = vorbis_analysis_buffer(&analysis, recipe.frames);
  for (std::size_t channel = 0; channel < recipe.levels.size(); ++channel) {
    for (int frame = 0; frame < recipe.frames; ++frame)
      channels[channel][frame] = tone[frame * kStereo] * 2 * recipe.levels[channel];
  }
  vorbis_analysis_wrote(&analysis, recipe.frames);
  vorbis_analysis_wrote(&analysis, 0);
  vorbis_block block{};
  vorbis_block_init(&analysis, &block);
  for (ogg_packet packet{}; vorbis_analysis_blockout(&analysis, &block) == 1;) {
    vorbis_analysis(&block, &packet);
    pages.add(packet);
  }
  vorbis_block_clear(&block);
}

}  // namespace

std::string sampleFile(std::string_view name) {
  return storage::disk().read(storage::Path(ECHOES_SOURCE_DIR) / "tests/platform/samples" / name, 1 << 20);
}

std::string refusalOf(const std::function<void()>& work) {
  try {
    work();
  } catch (const MediaError& error) {
    return error.what();
  }
  return "accepted";
}

std::vector<float> toneOf(double hertz, int rate, int frames) {
  std::vector<float> samples;
  for (int frame = 0; frame < frames; ++frame)
    samples.insert(samples.end(), kStereo,
                   static_cast<float>(std::sin(2 * std::numbers::pi * hertz * frame / rate) / 2));
  return samples;
}

std::string oggOf(const OggRecipe& recipe) {
  vorbis_info info{};
  vorbis_info_init(&info);
  // The encoder leaks when it couples six channels.
  int coupled = recipe.levels.size() <= 2 ? 1 : 0;
  if (vorbis_encode_setup_vbr(&info, std::ssize(recipe.levels), recipe.rate, 0.8F) != 0 ||
      vorbis_encode_ctl(&info, OV_ECTL_COUPLING_SET, &coupled) != 0 || vorbis_encode_setup_init(&info) != 0)
    throw std::logic_error("Vorbis has no such mode");
  vorbis_comment tags{};
  for (const std::string& tag : recipe.tags) vorbis_comment_add(&tags, tag.c_str());
  vorbis_dsp_state analysis{};
  vorbis_analysis_init(&analysis, &info);
  auto [first, second, third] = std::array<ogg_packet, 3>{};
  vorbis_analysis_headerout(&analysis, &tags, &first, &second, &third);

  PageWriter pages(recipe.serial);
  pages.add(first);
  pages.add(second);
  if (std::string setup = recipe.setup; !setup.empty()) {
    pages.add(setup);
  } else {
    pages.add(third);
  }
  const std::string headers = pages.takePages();
  addSound(recipe, analysis, pages);
  vorbis_dsp_clear(&analysis);
  vorbis_comment_clear(&tags);
  vorbis_info_clear(&info);
  return headers + pages.takePages();
}

std::string openingPageOf(std::string packet) {
  PageWriter pages(99);
  pages.add(packet);
  return pages.takePages();
}

std::vector<float> wholeSoundOf(std::string_view bytes) {
  return decodeWholeSound(*openAudio(sourceOfBytes(bytes)), 48'000, 20);
}

std::vector<float> loopedSoundOf(std::string_view bytes, std::size_t frames) {
  LoopingSound sound(openAudio(sourceOfBytes(bytes)), 48'000);
  std::vector<float> samples;
  while (samples.size() < frames * kStereo) {
    const std::vector<float> more =
        sound.next(std::min<std::size_t>(frames - samples.size() / kStereo, 1000));
    samples.insert(samples.end(), more.begin(), more.end());
  }
  return samples;
}

AudioFacts factsOf(std::string_view bytes) { return openAudio(sourceOfBytes(bytes))->facts(); }

float largestDifference(const std::vector<float>& one, const std::vector<float>& other) {
  float largest = 0;
  for (std::size_t at = 0; at < std::min(one.size(), other.size()); ++at)
    largest = std::max(largest, std::abs(one[at] - other[at]));
  return largest;
}

}  // namespace echoes::platform
