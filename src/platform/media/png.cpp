#include "platform/media/png.hpp"

#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <exception>
#include <new>
#include <utility>

#include "base/translation.hpp"
#include "platform/media/format_name.hpp"

namespace echoes::platform {
namespace {

constexpr int kRgbaBytes = 4;

/// libpng reports a fault by a long jump. This turns it into an exception.
class PngFaults {
 public:
  /// The jump passes over `calls`, which must therefore hold nothing that has a destructor.
  template <typename Calls>
  void guard(png_structp png, const Calls& calls) {
    png_set_error_fn(png, this, onError, [](png_structp /*png*/, const char* /*warning*/) {});
    if (setjmp(png_jmpbuf(png)) != 0) std::rethrow_exception(fault_);
    calls();
  }

  /// For a callback: an exception must not pass through libpng's C, so it is carried over by the jump.
  template <typename Work>
  static void carry(png_structp png, const Work& work) {
    std::exception_ptr& fault = static_cast<PngFaults*>(png_get_error_ptr(png))->fault_;
    try {
      work();
    } catch (...) {
      fault = std::current_exception();
    }
    if (fault) png_longjmp(png, 1);
  }

 private:
  static void onError(png_structp png, const char* detail) {
    carry(png, [detail] { throw MediaError(tr("the PNG is damaged ({detail})", {{"detail", detail}})); });
  }

  std::exception_ptr fault_;
};

class PngReader {
 public:
  explicit PngReader(std::string_view bytes) : rest_(bytes), size_(sizeOfPng(bytes)) {
    png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    info_ = png_create_info_struct(png_);
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Pixels read() {
    if (info_ == nullptr) throw std::bad_alloc();
    const std::size_t rowBytes = static_cast<std::size_t>(size_.width) * kRgbaBytes;
    Pixels pixels{size_.width, size_.height, std::vector<std::uint8_t>(rowBytes * size_.height)};
    faults_.guard(png_, [&] {
      for (int passes = readHeader(); passes > 0; --passes) {
        for (int y = 0; y < size_.height; ++y) png_read_row(png_, &pixels.rgba[y * rowBytes], nullptr);
      }
    });
    return pixels;
  }

 private:
  /// libpng inflates whatever follows the last row, and a byte can become a thousand.
  static constexpr std::size_t kMaxSpareBytes = 1024;
  static constexpr int kInterlacePasses = 7;

  /// Returns the number of passes over the rows.
  int readHeader() {
    png_set_read_fn(png_, this, [](png_structp png, png_bytep out, std::size_t count) {
      PngFaults::carry(png, [&] { static_cast<PngReader*>(png_get_io_ptr(png))->take(out, count); });
    });
    png_set_compression_buffer_size(png_, kMaxSpareBytes / 4);
    // Every chunk that does not hold pixels is skipped, so its size is no danger.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_chunk_malloc_max(png_, 0);
    png_read_info(png_, info_);
    png_set_expand(png_);
    png_set_strip_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    return passes;
  }

  void take(png_bytep out, std::size_t count) {
    if (count > rest_.size()) throw MediaError(tr("the PNG is cut short"));
    const bool pastLastRow = png_get_current_pass_number(png_) >= kInterlacePasses ||
                             std::cmp_greater_equal(png_get_current_row_number(png_), size_.height);
    if (pastLastRow) spareBytes_ += count;
    if (spareBytes_ > kMaxSpareBytes) throw MediaError(tr("the PNG holds far more data than its size needs"));
    std::copy_n(rest_.begin(), count, out);
    rest_.remove_prefix(count);
  }

  std::string_view rest_;
  PictureSize size_;
  std::size_t spareBytes_ = 0;
  PngFaults faults_;
  png_structp png_ = nullptr;
  png_infop info_ = nullptr;
};

class PngWriter {
 public:
  PngWriter() = default;
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

  std::string write(PictureSize size, const RowSource& rowAt) {
    if (info_ == nullptr) throw std::bad_alloc();
    faults_.guard(png_, [&] {
      png_set_write_fn(png_, &bytes_, append, [](png_structp /*png*/) {});
      png_set_IHDR(png_, info_, size.width, size.height, 8, PNG_COLOR_TYPE_RGB_ALPHA, PNG_INTERLACE_NONE,
                   PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
      // Pixel art repeats exactly, so it packs best as it is.
      png_set_filter(png_, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
      png_write_info(png_, info_);
      for (int y = 0; y < size.height; ++y) png_write_row(png_, rowAt(y));
      png_write_end(png_, nullptr);
    });
    return std::move(bytes_);
  }

 private:
  static void append(png_structp png, png_bytep data, std::size_t count) {
    auto* bytes = static_cast<std::string*>(png_get_io_ptr(png));
    PngFaults::carry(png, [&] { bytes->append(reinterpret_cast<const char*>(data), count); });
  }

  std::string bytes_;
  PngFaults faults_;
  png_structp png_ = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

PictureSize sizeOfPng(std::string_view bytes) {
  // The signature is followed by the header chunk's length and name, and then by the size.
  constexpr std::size_t kNameOffset = 12;
  constexpr std::size_t kWidthOffset = 16;
  constexpr std::size_t kHeightOffset = 20;
  if (bytes.empty()) throw MediaError(tr("it is empty; save it as PNG"));
  const std::optional<std::string_view> format = formatNameOf(bytes);
  if (!format) throw MediaError(tr("it is not a PNG picture; save it as PNG"));
  if (format != "PNG")
    throw MediaError(
        tr("its format is {format}, whatever its name says; save it as PNG", {{"format", *format}}));
  if (bytes.size() < kHeightOffset + 4) throw MediaError(tr("the PNG is cut short"));
  if (bytes.substr(kNameOffset, 4) != "IHDR") throw MediaError(tr("the PNG does not begin with its header"));

  const auto* header = reinterpret_cast<png_const_bytep>(bytes.data());
  const png_uint_32 width = png_get_uint_32(header + kWidthOffset);
  const png_uint_32 height = png_get_uint_32(header + kHeightOffset);
  if (width > kMaxPictureSide || height > kMaxPictureSide) {
    throw MediaError(tr("it is {width} x {height} pixels, and the limit is {limit} a side",
                        {{"width", width}, {"height", height}, {"limit", kMaxPictureSide}}));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

Pixels decodePng(std::string_view bytes) { return PngReader(bytes).read(); }

std::string encodePng(PictureSize size, const RowSource& rowAt) { return PngWriter().write(size, rowAt); }

}  // namespace echoes::platform
