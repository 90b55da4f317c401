#pragma once

#include <optional>
#include <string_view>

namespace echoes::platform {

/// The name of the format of picture or sound that begins with these bytes, such as "JPEG", so that a file
/// with the wrong ending can be told what it really is. It also knows the first packets of Ogg's codecs.
[[nodiscard]] std::optional<std::string_view> formatNameOf(std::string_view start);

}  // namespace echoes::platform
