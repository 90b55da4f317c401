#include "content/foreign_file.hpp"

#include <algorithm>
#include <array>

#include "content/text.hpp"

namespace echoes::content {
namespace {

struct Signature {
  std::string_view start;
  /// Must come soon after it.
  std::string_view then;
  Message message;
  std::string_view format;
};

constexpr Message kArchive = msg("this is a {format} archive; unpack it, and open what is inside");
constexpr Message kPicture = msg("this is a {format} picture, not a text file");
constexpr Message kSound = msg("this is a sound file ({format}), not a text file");
constexpr Message kDocument = msg("this is a document ({format}); save what it holds as plain text");
constexpr Message kProgram = msg("this is a program, not a text file");
constexpr Message kOtherEditors = msg(
    "this is a map from {format}, which Echoes does not read; draw it in 'echoes edit', or as plain text");
constexpr Message kWebPage = msg("this is a web page; download the file itself, not the page that shows it");
constexpr Message kOtherData =
    msg("this is {format}, which Echoes does not read; its files are TOML or plain text");

/// The first that fits counts.
constexpr auto kSignatures = std::to_array<Signature>({
    {"PK\x03\x04", "[Content_Types].xml", kDocument, "Microsoft Office"},
    {"PK\x03\x04", "opendocument", kDocument, "OpenDocument"},
    {"PK\x03\x04", "", kArchive, "zip"},
    {"PK\x05\x06", "", kArchive, "zip"},
    {"\x1F\x8B", "", kArchive, "gzip"},
    {"7z\xBC\xAF", "", kArchive, "7-Zip"},
    {"Rar!\x1A", "", kArchive, "RAR"},
    {"\3757zXZ", "", kArchive, "compressed xz"},
    {"BZh", "1AY&SY", kArchive, "bzip2"},
    {"\x28\xB5\x2F\xFD", "", kArchive, "Zstandard"},
    {"", {"\0ustar", 6}, kArchive, "tar"},
    {"\x89PNG", "", kPicture, "PNG"},
    {"\xFF\xD8\xFF", "", kPicture, "JPEG"},
    {"GIF8", "", kPicture, "GIF"},
    {"BM", {"\0\0\0\0", 4}, kPicture, "BMP"},
    {"RIFF", "WEBP", kPicture, "WebP"},
    {"RIFF", "WAVE", kSound, "WAV"},
    {"OggS", "", kSound, "Ogg"},
    {"fLaC", "", kSound, "FLAC"},
    {"ID3", "", kSound, "MP3"},
    {"%PDF-", "", kDocument, "PDF"},
    {"{\\rtf", "", kDocument, "RTF"},
    {"\xD0\xCF\x11\xE0", "", kDocument, "Microsoft Office"},
    {"\177ELF", "", kProgram, ""},
    {"MZ\x90", "", kProgram, ""},
    {"<", "<map ", kOtherEditors, "Tiled (.tmx)"},
    {"<", "<html", kWebPage, ""},
    {"<!DOCTYPE html", "", kWebPage, ""},
    {"<!doctype html", "", kWebPage, ""},
    {"<", "<svg", kPicture, "vector (SVG)"},
    {"<?xml", "", kOtherData, "XML"},
    {"{", "\"LDtk", kOtherEditors, "LDtk"},
    {"{", "\"tilelayer\"", kOtherEditors, "Tiled"},
    {"{", "\":", kOtherData, "JSON"},
});

}  // namespace

std::optional<Problem> problemOfForeignFile(std::string_view bytes) {
  constexpr std::size_t kSoon = 4096;
  std::string_view head = bytes.substr(startOfText(bytes), kSoon);
  head.remove_prefix(std::min(head.find_first_not_of(" \t\r\n"), head.size()));
  for (const Signature& signature : kSignatures) {
    if (head.starts_with(signature.start) && head.find(signature.then) != std::string_view::npos)
      return Problem{{}, tr(signature.message, {{"format", signature.format}})};
  }
  return std::nullopt;
}

}  // namespace echoes::content
