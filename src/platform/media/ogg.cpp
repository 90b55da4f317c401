#include "platform/media/ogg.hpp"

#include <utility>

#include "base/translation.hpp"
#include "platform/media/format_name.hpp"
#include "platform/media/loop_tags.hpp"
#include "platform/media/ogg_pages.hpp"
#include "platform/media/vorbis_stream.hpp"

// This reads straight through the file. vorbisfile would index every link of a chain as it opened, in memory
// and stack that grow with their number, and it misreads two links that have one serial number.
namespace echoes::platform {
namespace {

/// How far sound is looked for, past covers and video.
constexpr int kMaxMebibytesWithNoSound = 32;

/// What the last pages of a file tell.
struct OggEnding {
  /// The time stamp of the last page of one stream, if it is among them.
  std::optional<AudioFrames> lastStamp;
  bool cutShort = true;
};

OggEnding readOggEnding(ByteSource source, int serial) {
  constexpr std::uint64_t kTwoLargestPages = 2 << 16;
  OggPages pages(std::move(source));
  pages.jumpTo(pages.fileSize() - std::min(pages.fileSize(), kTwoLargestPages));
  OggEnding ending;
  while (const std::optional<OggPages::Page> page = pages.next()) {
    const AudioFrames stamp = ogg_page_granulepos(&page->raw);
    if (ogg_page_serialno(&page->raw) == serial && stamp >= 0) ending.lastStamp = stamp;
    ending.cutShort = ogg_page_eos(&page->raw) == 0;
  }
  ending.cutShort = ending.cutShort || pages.endsInsideAPage();
  return ending;
}

class OggDecoder final : public AudioDecoder {
 public:
  explicit OggDecoder(const ByteSource& source) : pages_(source) {
    waiting_ = decodeMore();
    if (waiting_.samples.empty()) throw whyNoSound();
    facts_.rate = waiting_.rate;

    const OggEnding ending = readOggEnding(source, stream_->serial());
    // A recording of a broadcast does not begin at time zero.
    const AudioFrames afterFirstPage = ending.lastStamp.value_or(0) - std::max<AudioFrames>(stamp_, 0);
    facts_.frames = decoded_ + std::clamp<AudioFrames>(afterFirstPage, 0, kLongestFrames);
    if (ending.cutShort) facts_.addFlaw(tr("it is cut short, so its end is missing"));

    const std::optional<AudioLoop> loop = loopOfTags(stream_->tags());
    if (loop && (!ending.lastStamp || loop->start < facts_.frames)) {
      facts_.loop = *loop;
    } else {
      facts_.addFlaw(tr("its loop tags do not count samples within it, so all of it repeats"));
    }
  }

  [[nodiscard]] const AudioFacts& facts() const override { return facts_; }

  AudioBlock next() override { return waiting_.samples.empty() ? decodeMore() : std::exchange(waiting_, {}); }

  void seek(AudioFrames frame) override {
    if (beforeLoop_ && beforeLoop_->decoded <= frame) {
      returnTo(*beforeLoop_);
    } else {
      startAt(0, 0);
      decoded_ = 0;
    }
    do {
      waiting_ = decodeMore();
    } while (!waiting_.samples.empty() && decoded_ <= frame);
    waiting_.dropFirst(frame - (decoded_ - waiting_.frames()));
  }

 private:
  static constexpr AudioFrames kLongestFrames = AudioFrames{1} << 48;

  /// A packet's sound depends only on the one before it. So once a page with a whole packet has been
  /// decoded again, all that follows is as it was the first time.
  struct Bookmark {
    std::uint64_t linkOffset = 0;
    int linksBefore = 0;
    std::uint64_t pageOffset = 0;
    /// By the end of that page.
    AudioFrames decoded = 0;
  };

  /// The sound of the next page that has any.
  AudioBlock decodeMore() {
    const std::uint64_t limit = pages_.offset() + (std::uint64_t{kMaxMebibytesWithNoSound} << 20U);
    while (std::optional<OggPages::Page> page = pages_.next()) {
      if (page->offset > limit) {
        facts_.addFlaw(tr("it has more than the limit of {size} MiB of other data before some sound",
                          {{"size", kMaxMebibytesWithNoSound}}));
        break;
      }
      AudioBlock block = decodePage(*page);
      if (block.samples.empty()) continue;
      decoded_ += block.frames();
      stamp_ = ogg_page_granulepos(&page->raw);
      if (decoded_ <= facts_.loop.start && ogg_page_packets(&page->raw) > ogg_page_continued(&page->raw))
        beforeLoop_ = {linkOffset_, links_ - 1, page->offset, decoded_};
      return block;
    }
    if (pages_.hasGivenUp()) facts_.addFlaw(tr("it is damaged, so a part of it is missing"));
    return {};
  }

  AudioBlock decodePage(OggPages::Page& page) {
    // A link opens with the first pages of all its streams, of which only one is wanted.
    const bool opening = ogg_page_bos(&page.raw) != 0;
    if (opening && !inOpeningPages_) stream_.reset();
    inOpeningPages_ = opening;
    if (opening && !stream_) beginStream(page);
    if (!opening && !stream_ && links_ > 0) facts_.addFlaw(tr("a part of it is not Vorbis, and is left out"));
    if (!stream_ || ogg_page_serialno(&page.raw) != stream_->serial()) return {};
    AudioBlock block = stream_->decode(page.raw);
    if (stream_->hasGap()) facts_.addFlaw(tr("it is damaged, so a part of it is missing"));
    return block;
  }

  void beginStream(const OggPages::Page& page) {
    if (!VorbisStream::beginsOn(page.raw)) {
      const std::string_view body(reinterpret_cast<const char*>(page.raw.body), page.raw.body_len);
      if (!otherCodec_) otherCodec_ = formatNameOf(body);
    } else if (links_ == kMaxOggLinks) {
      facts_.addFlaw(tr("it chains more than the limit of {limit} sounds", {{"limit", kMaxOggLinks}}));
      pages_.jumpTo(pages_.fileSize());
    } else {
      ++links_;
      linkOffset_ = page.offset;
      stream_.emplace(ogg_page_serialno(&page.raw));
    }
  }

  void startAt(std::uint64_t linkOffset, int linksBefore) {
    pages_.jumpTo(linkOffset);
    links_ = linksBefore;
    stream_.reset();
  }

  void returnTo(Bookmark bookmark) {
    const auto discardPage = [this] {
      std::optional<OggPages::Page> page = pages_.next();
      if (!page) throw MediaError(tr("the Ogg is damaged"));
      decodePage(*page);
    };
    if (!stream_ || !stream_->hasHeaders() || linkOffset_ != bookmark.linkOffset) {
      startAt(bookmark.linkOffset, bookmark.linksBefore);
      while (!stream_ || !stream_->hasHeaders()) discardPage();
    }
    stream_->forgetPlace();
    pages_.jumpTo(bookmark.pageOffset);
    discardPage();
    decoded_ = bookmark.decoded;
  }

  [[nodiscard]] MediaError whyNoSound() const {
    if (!stream_ && otherCodec_) return otherAudioFormat(*otherCodec_);
    std::string reason = tr("it holds no Vorbis sound");
    if (pages_.hasMetDamage()) {
      reason = tr("the Ogg is damaged");
    } else if (!facts_.flaws.empty()) {
      reason = facts_.flaws.front();
    } else if (pages_.endsInsideAPage() || (stream_ && !stream_->hasHeaders())) {
      reason = tr("the Ogg is cut short before its sound begins");
    }
    MediaError error(reason);
    return error;
  }

  OggPages pages_;
  std::optional<VorbisStream> stream_;
  std::optional<std::string_view> otherCodec_;
  bool inOpeningPages_ = false;
  int links_ = 0;
  std::uint64_t linkOffset_ = 0;

  AudioFacts facts_;
  AudioFrames decoded_ = 0;
  /// Of the last page that gave sound.
  AudioFrames stamp_ = 0;
  /// Decoded, and not yet given out.
  AudioBlock waiting_;
  std::optional<Bookmark> beforeLoop_;
};

}  // namespace

std::unique_ptr<AudioDecoder> openOgg(const ByteSource& source) {
  return std::make_unique<OggDecoder>(source);
}

}  // namespace echoes::platform
