#include "platform/transfers.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

#include "platform/page/bridge.hpp"
#include "platform/page/clipboard.hpp"
#include "platform/page/links_and_files.hpp"

namespace echoes::platform {
namespace {

std::filesystem::path downloadsFolder() {
#ifdef _WIN32
  const char* home = SDL_getenv("USERPROFILE");
#else
  const char* home = SDL_getenv("HOME");
#endif
  return std::filesystem::path(reinterpret_cast<const char8_t*>(home ? home : ".")) / "Downloads";
}

bool pressesPadButton(const Event& event) {
  const auto* pad = std::get_if<PadEvent>(&event);
  return pad != nullptr && pad->down;
}

}  // namespace

Transfers::Transfers(Machine& machine, std::size_t largestFile)
    : pageAddress(page::ownAddress().value_or(ECHOES_PAGE_ADDRESS)),
      machine_(&machine),
      largestFile_(largestFile) {
  if (!page::kInBrowser) downloads = downloadsFolder();
}

void Transfers::share(std::string_view title, std::string_view text) {
  page::share(title, text);
  if (page::kInBrowser) return;
  machine_->setClipboard(text);
  post(CopiedEvent{std::string(text)});
}

void Transfers::askForClipboard() {
  page::askForClipboard();
  if (!page::kInBrowser) post(PasteEvent{machine_->clipboard()});
}

void Transfers::glanceAtClipboard() {
  page::glanceAtClipboard();
  if (!page::kInBrowser) post(PasteEvent{machine_->clipboard()});
}

std::vector<Event> Transfers::takeEvents() {
  std::vector<Event> events = machine_->takeEvents();
  // A pad cannot work what the page puts over the game, so its player must have a way out.
  if (std::ranges::any_of(events, pressesPadButton)) page::closeSheet();
  for (Event& event : std::exchange(events_, {})) events.push_back(std::move(event));
  for (Event& event : page::takeArrivals(largestFile_)) events.push_back(std::move(event));
  return events;
}

}  // namespace echoes::platform
