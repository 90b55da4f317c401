#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "content/problem.hpp"
#include "storage/level_save.hpp"

namespace echoes::storage {

/// Format 1 was a level's bare text, beside a copy of its file.
inline constexpr int kRecoveryFormat = 2;

/// A level as it stands in an editor.
struct UnsavedWork {
  std::string text;
  /// Its file, from the root. Empty for a new level, and where it is not known.
  Path level;
  /// What that file held when the work was done. Nothing if there was none.
  std::optional<Fingerprint> origin;

  bool operator==(const UnsavedWork&) const = default;
};

/// Four lines of TOML comments and then the text as it is, so that a person can rescue it by hand.
[[nodiscard]] std::string printUnsavedWork(const UnsavedWork& work);
[[nodiscard]] content::Parsed<UnsavedWork> parseUnsavedWork(std::string_view bytes);

}  // namespace echoes::storage
