#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/machine.hpp"

namespace echoes::platform {

/// The ways in and out of the game for links, files and pasted text. A browser may ask the player first, so
/// each answer comes later as an event, and none comes if they decline.
class Transfers {
 public:
  /// The machine must outlive it. A page reads no file of more than `largestFile` bytes.
  Transfers(Machine& machine, std::size_t largestFile);

  /// Where a link finds the game. Empty if that is not known, or if a link would not reach it.
  std::string pageAddress;
  /// Where a desktop puts the files that go out, and looks for those to come in. A browser has none, and has
  /// `page::download` and `page::pickFile` instead.
  std::optional<std::filesystem::path> downloads;

  /// Opens the system's share sheet. Where there is none, it copies the text and gives a `CopiedEvent`.
  void share(std::string_view title, std::string_view text);
  /// Gives a `PasteEvent` with what is on the clipboard now.
  void askForClipboard();
  /// As that, but only if a browser need not ask.
  void glanceAtClipboard();

  /// It comes with the next frame's events.
  void post(Event event) { events_.push_back(std::move(event)); }
  /// The machine's events and then its own. Call it once a frame.
  [[nodiscard]] std::vector<Event> takeEvents();

 private:
  Machine* machine_;
  std::size_t largestFile_;
  std::vector<Event> events_;
};

}  // namespace echoes::platform
