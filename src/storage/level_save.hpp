#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// Stands for a file's bytes, to tell whether they have changed. It is the same in every release.
enum class Fingerprint : std::uint64_t {};
[[nodiscard]] Fingerprint fingerprintOf(std::string_view bytes);

enum class IfReadOnly : std::uint8_t { Refuse, Replace };

/// A text for a level's file, and what it may take the place of.
struct LevelSave {
  Path level;
  std::string text;
  /// A file that holds anything else is someone else's work.
  std::vector<Fingerprint> replaces;
  IfReadOnly ifReadOnly = IfReadOnly::Refuse;
};

/// With any but `Saved`, the file is as it was.
enum class SaveOutcome : std::uint8_t { Saved, ChangedOutside, ReadOnly };

/// Makes its folder if need be. It throws `FileError`, and may then be tried again at any time.
[[nodiscard]] SaveOutcome saveLevel(FileSystem& files, const LevelSave& save);

}  // namespace echoes::storage
