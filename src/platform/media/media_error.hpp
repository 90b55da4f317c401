#pragma once

#include <stdexcept>

namespace echoes::platform {

/// A picture or a sound that cannot be used. `what()` gives the cause; the caller adds the file's name.
class MediaError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace echoes::platform
