#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The large files that come with the game, which `tools/make-resources` makes: "languages/de.po",
/// "letters/all.txt". They are inside the program, but a browser fetches each only when it is first asked
/// for.
namespace echoes::resources {

/// The bytes last as long as the program. Nothing if there is no such file, or if it has yet to come. Any
/// thread may ask.
[[nodiscard]] std::optional<std::string_view> find(std::string_view name);

/// It gives a file once it has come, and until then sends for it. Set it before the first `find`.
using Fetcher = std::function<std::optional<std::string>(std::string_view name)>;
void setFetcher(Fetcher fetcher);

struct Resource {
  std::string_view name;
  std::string_view bytes;
};
/// The build writes this function.
[[nodiscard]] std::vector<Resource> embedded();

}  // namespace echoes::resources
