#pragma once

#include "base/translation.hpp"
#include "storage/files/file_system.hpp"

namespace echoes::storage {

[[nodiscard]] inline std::string notUsedWarning(const Path& file, std::string_view reason) {
  return tr("{file} is not used: {reason}", {{"file", shownPath(file)}, {"reason", reason}});
}

[[nodiscard]] inline std::string flawWarning(const Path& file, std::string_view flaw) {
  return tr("{file} plays, but {flaw}", {{"file", shownPath(file)}, {"flaw", flaw}});
}

}  // namespace echoes::storage
