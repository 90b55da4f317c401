#include "storage/transfer/zip.hpp"

#include <zip.h>

#include <algorithm>

#include "base/printable.hpp"
#include "base/translation.hpp"
#include "content/text.hpp"

namespace echoes::storage {
namespace {

using ZipHandle = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

constexpr std::size_t kBytesUnzippedAtOnce = std::size_t{512} << 10U;
/// Opening a file costs about as much as unpacking this many bytes.
constexpr std::size_t kCostOfAZipEntry = std::size_t{4} << 10U;
/// Packing cannot be done a little at a time, so past this many bytes files are stored as they are.
constexpr std::size_t kMostBytesDeflated = std::size_t{1} << 20U;

/// The bytes must outlive it.
ZipSource sourceOver(std::string_view bytes) {
  ZipSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), &zip_source_free);
  if (!source) throw std::bad_alloc();
  return source;
}

/// Null if it is no zip.
ZipHandle openZip(const ZipSource& source, int flags) {
  ZipHandle archive(zip_open_from_source(source.get(), flags, nullptr), &zip_discard);
  if (archive) zip_source_keep(source.get());
  return archive;
}

[[noreturn]] void refuseEntry(Message why, std::string_view name) {
  throw TransferError(tr(why, {{"file", content::quote(name)}}));
}

bool isLinkOrDevice(zip_t* archive, zip_uint64_t index) {
  constexpr zip_uint32_t kFolder = 04;
  constexpr zip_uint32_t kPlainFile = 010;
  zip_uint8_t system = 0;
  zip_uint32_t attributes = 0;
  zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
  const zip_uint32_t type = system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X ? attributes >> 28U : 0;
  return type != 0 && type != kFolder && type != kPlainFile;
}

/// Empty for a folder. Some programs on Windows put backslashes between folders.
std::string nameOfEntry(std::string_view written) {
  constexpr Message kLeadsOut = msg("{file} in it would lie outside your folder");
  constexpr Message kTooLong = msg("the name of {file} in it is too long");
  if (written.size() > kLongestZipName) refuseEntry(kTooLong, written);
  if (written.find_first_of("/\\") == 0 || written.find(':') == 1) refuseEntry(kLeadsOut, written);
  std::string name;
  for (std::string_view rest = written; !rest.empty();) {
    const std::string_view part = rest.substr(0, rest.find_first_of("/\\"));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    if (part == "..") refuseEntry(kLeadsOut, written);
    if (!part.empty() && part != ".") name.append(name.empty() ? "" : "/").append(portableName(part));
  }
  if (name.size() > kLongestZipName) refuseEntry(kTooLong, written);
  return written.ends_with('/') || written.ends_with('\\') ? "" : name;
}

void addToZip(zip_t* archive, const NamedFile& file, bool deflated) {
  constexpr zip_uint32_t kReadableFile = 0100644U << 16U;
  constexpr zip_uint32_t kQuickly = 3;
  const ZipSource source = sourceOver(file.bytes);
  const zip_int64_t index = zip_file_add(archive, file.name.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
  if (index < 0) throw TransferError(zip_strerror(archive));
  zip_source_keep(source.get());
  zip_set_file_compression(archive, index, deflated ? ZIP_CM_DEFLATE : ZIP_CM_STORE, kQuickly);
  zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, kReadableFile);
}

}  // namespace

bool isZip(std::string_view bytes) { return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6"); }

std::string zipOf(std::span<const NamedFile> files) {
  const ZipSource output = sourceOver({});
  ZipHandle archive = openZip(output, ZIP_TRUNCATE);
  if (!archive) throw std::bad_alloc();
  std::size_t toDeflate = kMostBytesDeflated;
  for (const NamedFile& file : files) {
    const std::size_t cost = file.bytes.size() + kCostOfAZipEntry;
    addToZip(archive.get(), file, cost <= toDeflate);
    if (cost <= toDeflate) toDeflate -= cost;
  }
  if (zip_close(archive.get()) != 0) throw TransferError(zip_strerror(archive.get()));
  // Closing has freed it.
  [[maybe_unused]] const zip_t* closed = archive.release();

  zip_stat_t stat{};
  if (zip_source_stat(output.get(), &stat) != 0 || zip_source_open(output.get()) != 0)
    throw TransferError(zip_error_strerror(zip_source_error(output.get())));
  std::string bytes(static_cast<std::size_t>(stat.size), '\0');
  zip_source_read(output.get(), bytes.data(), bytes.size());
  return bytes;
}

struct ZipReader::Archive {
  std::shared_ptr<const std::string> bytes;
  ZipHandle handle = openZip(sourceOver(*bytes), ZIP_RDONLY);
  std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file{nullptr, &zip_fclose};
};

ZipReader::ZipReader(std::shared_ptr<const std::string> bytes) {
  if (bytes->size() > kMaxZipBytes)
    throw TransferError(tr("it is larger than the limit of {size} MiB", {{"size", kMaxZipBytes >> 20U}}));
  if (!isZip(*bytes)) throw TransferError(tr("it is not a zip"));
  archive_ = std::make_unique<Archive>(Archive{std::move(bytes)});
  zip_t* archive = archive_->handle.get();
  if (archive == nullptr) throw TransferError(tr("it is damaged or cut short"));
  const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
  if (count > kMostZipEntries)
    throw TransferError(tr("it has more than the limit of {most} files", {{"most", kMostZipEntries}}));

  std::size_t room = kMaxUnzippedBytes;
  for (zip_uint64_t index = 0; index < count; ++index) {
    zip_stat_t stat{};
    if (zip_stat_index(archive, index, 0, &stat) != 0 || stat.name == nullptr)
      throw TransferError(tr("it is damaged or cut short"));
    std::string name = nameOfEntry(stat.name);
    if (isLinkOrDevice(archive, index)) refuseEntry(msg("{file} in it is a link, not a file"), stat.name);
    if (name.empty()) continue;
    if (stat.encryption_method != ZIP_EM_NONE) refuseEntry(msg("{file} in it needs a password"), name);
    if (stat.comp_method != ZIP_CM_STORE && stat.comp_method != ZIP_CM_DEFLATE)
      refuseEntry(msg("{file} in it is packed in an unusual way; zip it again with Deflate"), name);
    if (stat.size > room) {
      throw TransferError(
          tr("it unpacks to more than the limit of {size} MiB", {{"size", kMaxUnzippedBytes >> 20U}}));
    }
    entries_.push_back({index, static_cast<std::size_t>(stat.size)});
    room -= entries_.back().size;
    files_.push_back({std::move(name)});
  }
}

ZipReader::~ZipReader() = default;

bool ZipReader::advance() {
  for (std::size_t spent = 0; spent < kBytesUnzippedAtOnce && next_ < entries_.size();)
    spent += kCostOfAZipEntry + readUpTo(kBytesUnzippedAtOnce - spent);
  return next_ == entries_.size();
}

std::size_t ZipReader::readUpTo(std::size_t bytes) {
  constexpr Message kDamaged = msg("{file} in it is damaged");
  const Entry& entry = entries_[next_];
  NamedFile& file = files_[next_];
  if (!archive_->file) {
    archive_->file.reset(zip_fopen_index(archive_->handle.get(), entry.index, 0));
    if (!archive_->file) refuseEntry(kDamaged, file.name);
    file.bytes.reserve(entry.size + 1);
  }
  // One byte more than it declares is asked for. That finds its end, where it is checked, or else the lie.
  const std::size_t had = file.bytes.size();
  const std::size_t wanted = std::min(bytes, entry.size + 1 - had);
  file.bytes.resize(had + wanted);
  const zip_int64_t read = zip_fread(archive_->file.get(), &file.bytes[had], wanted);
  if (read < 0) refuseEntry(kDamaged, file.name);
  file.bytes.resize(had + static_cast<std::size_t>(read));
  if (file.bytes.size() > entry.size || (read == 0 && had != entry.size)) refuseEntry(kDamaged, file.name);
  if (read == 0) {
    archive_->file.reset();
    ++next_;
  }
  return static_cast<std::size_t>(read);
}

std::vector<NamedFile> unzip(std::string bytes) {
  ZipReader reader(std::make_shared<const std::string>(std::move(bytes)));
  while (!reader.advance()) {
  }
  return reader.takeFiles();
}

}  // namespace echoes::storage
