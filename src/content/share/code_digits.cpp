#include "content/share/code_digits.hpp"

#include <zlib.h>

#include <cstdint>
#include <limits>
#include <memory>
#include <new>

#include "content/text.hpp"

namespace echoes::content {
namespace {

constexpr std::string_view kCodeDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t kCountDigits = 3;
constexpr std::size_t kBlockBytes = 8;
constexpr std::size_t kBlockDigits = 11;

/// Words that most levels have. Every version 1 code depends on each byte of it.
constexpr std::string_view kCodeDictionary =
    "The echo holds the plate, and the door stays open while you stand on it. Your reflection at the shrine "
    "ends where you {cast}, three seconds behind. What does the veil stop? {jump} {down} stone ledge spikes "
    "mossgate cistern mirror-court cinder-deep first-light name = \"\"\nauthor = \"\"\ntheme = \"\"\npar = "
    "1\n"
    "hints = [\n  \"\",\n]\nmap = '''\n################................\n'''\nroom_solutions = [\n''',\n"
    "ember_solution = '''\nwait until door A opens\nwait until echo holds\nhold down for 1\nhold left jump "
    "until riding\nhold jump until peak\nhold left until x is 1\nwait for 30\npress cast\nhold right until x "
    "is "
    "2\nhold right jump until grounded\nhold right until cleared\n'''\n";

using ZlibGuard = std::unique_ptr<z_stream, int (*)(z_stream*)>;

const Bytef* zlibBytes(std::string_view text) { return reinterpret_cast<const Bytef*>(text.data()); }

void connect(z_stream& stream, std::string_view in, std::string& out) {
  stream.next_in = const_cast<Bytef*>(zlibBytes(in));
  stream.avail_in = static_cast<uInt>(in.size());
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(out.size());
}

std::string deflated(std::string_view text) {
  z_stream stream{};
  if (deflateInit(&stream, Z_BEST_COMPRESSION) != Z_OK) throw std::bad_alloc();
  const ZlibGuard guard(&stream, deflateEnd);
  deflateSetDictionary(&stream, zlibBytes(kCodeDictionary), kCodeDictionary.size());
  std::string bytes(deflateBound(&stream, static_cast<uLong>(text.size())), '\0');
  connect(stream, text, bytes);
  deflate(&stream, Z_FINISH);
  bytes.resize(stream.total_out);
  return bytes;
}

Parsed<std::string> damagedCode() { return codeError(tr("the share code is damaged; copy it again")); }

Parsed<std::string> inflated(std::string_view bytes) {
  z_stream stream{};
  if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
  const ZlibGuard guard(&stream, inflateEnd);
  std::string text(kMaxFileBytes + 1, '\0');
  connect(stream, bytes, text);
  if (inflate(&stream, Z_NO_FLUSH) != Z_NEED_DICT ||
      inflateSetDictionary(&stream, zlibBytes(kCodeDictionary), kCodeDictionary.size()) != Z_OK) {
    return damagedCode();
  }
  const int status = inflate(&stream, Z_FINISH);
  if (stream.avail_out == 0) return codeError(tr("the share code's level is over the limit of 1 MiB"));
  const std::string_view padding = bytes.substr(bytes.size() - stream.avail_in);
  if (status != Z_STREAM_END || padding.size() >= kBlockBytes ||
      padding.find_first_not_of('\0') < padding.size()) {
    return damagedCode();
  }
  return {text.substr(0, kMaxFileBytes + 1 - stream.avail_out)};
}

std::string digitsOfNumber(std::uint64_t number, std::size_t width) {
  std::string digits(width, '0');
  for (; width > 0; number /= kCodeDigits.size()) digits[--width] = kCodeDigits[number % kCodeDigits.size()];
  return digits;
}

std::optional<std::uint64_t> numberOfDigits(std::string_view digits) {
  std::uint64_t number = 0;
  for (const char digit : digits) {
    const std::size_t value = kCodeDigits.find(digit);
    if (value == std::string_view::npos) return std::nullopt;
    if (number > (std::numeric_limits<std::uint64_t>::max() - value) / kCodeDigits.size())
      return std::nullopt;
    number = number * kCodeDigits.size() + value;
  }
  return number;
}

}  // namespace

std::string packText(std::string_view text) {
  std::string bytes = deflated(text);
  const std::size_t blocks = (bytes.size() + kBlockBytes - 1) / kBlockBytes;
  bytes.resize(blocks * kBlockBytes);
  std::string digits = digitsOfNumber(blocks, kCountDigits);
  for (std::size_t at = 0; at < bytes.size(); at += kBlockBytes) {
    std::uint64_t block = 0;
    for (const char byte : bytes.substr(at, kBlockBytes))
      block = block << 8U | static_cast<unsigned char>(byte);
    digits += digitsOfNumber(block, kBlockDigits);
  }
  return digits;
}

Parsed<std::string> unpackText(std::string_view digits) {
  const std::size_t length = declaredLengthOf(digits);
  if (length > kMaxShareCodeLength) {
    return codeError(tr("the share code is damaged, or over the limit of {most} characters",
                        {{"most", kMaxShareCodeLength}}));
  }
  if (digits.size() < length) return codeError(tr("the share code is cut short; copy all of it"));
  std::string bytes;
  for (std::size_t at = kCountDigits; at < length; at += kBlockDigits) {
    const std::optional<std::uint64_t> block = numberOfDigits(digits.substr(at, kBlockDigits));
    if (!block) return damagedCode();
    for (std::size_t left = kBlockBytes; left-- > 0;)
      bytes += static_cast<char>(*block >> (8 * left) & 0xFFU);
  }
  return inflated(bytes);
}

std::size_t declaredLengthOf(std::string_view digits) {
  const std::uint64_t blocks = numberOfDigits(digits.substr(0, kCountDigits)).value_or(0);
  return kCountDigits + static_cast<std::size_t>(blocks) * kBlockDigits;
}

bool beginsAsPackedText(std::string_view digits) {
  if (digits.size() < kCountDigits + kBlockDigits) return false;
  // A zlib stream has two bytes of header, and then the checksum of its dictionary.
  static const uLong kDictionarySum = adler32(1, zlibBytes(kCodeDictionary), kCodeDictionary.size());
  const std::uint64_t block = numberOfDigits(digits.substr(kCountDigits, kBlockDigits)).value_or(0);
  return (block >> 16U & 0xFFFF'FFFFU) == kDictionarySum;
}

}  // namespace echoes::content
