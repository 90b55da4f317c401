#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace echoes::storage {

/// A file on its way into the player's folder, or out of it.
struct NamedFile {
  /// UTF-8, with "/" between folders.
  std::string name;
  std::string bytes;

  bool operator==(const NamedFile&) const = default;
};

/// Why a backup or a pack cannot be zipped or opened, ready to show: "it is not a zip". Nothing has been
/// changed.
class TransferError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Whether Windows keeps this name for a device, whatever extension follows it. It must be in lower case.
[[nodiscard]] bool isDeviceName(std::string_view stem);

/// The name of one file or folder, as every system will take it and with no meaning of its own: "a:b" gives
/// "a_b", "aux.toml" gives "aux_.toml", and ".." gives "._". A second pass changes nothing.
[[nodiscard]] std::string portableName(std::string_view name);

/// "levels/a.toml" gives "levels/a-2.toml". A file that only works under its own name keeps that and gains
/// an ending, as "spike.png.copy-2". The first has no number.
[[nodiscard]] std::string numberedName(std::string_view name, int number);

}  // namespace echoes::storage
