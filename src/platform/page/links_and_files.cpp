#include "platform/page/links_and_files.hpp"

#include "base/translation.hpp"
#include "platform/page/bridge.hpp"
#include "platform/page/bytes.hpp"

namespace echoes::platform::page {
namespace {

/// The kinds are those of web/transfers/arrivals.js.
Event eventOfArrival(std::string_view kind, std::string text, std::string bytes) {
  if (kind == "link") return LinkEvent{std::move(text)};
  if (kind == "paste") return PasteEvent{std::move(text)};
  if (kind == "copied") return CopiedEvent{std::move(text)};
  if (kind == "unreadable") return FileEvent{std::move(text)};
  return FileEvent{std::move(text), std::make_shared<const std::string>(std::move(bytes))};
}

}  // namespace

std::optional<std::string> ownAddress() {
  std::string address = call("ownAddress");
  return address.empty() ? std::nullopt : std::optional(std::move(address));
}

void share(std::string_view title, std::string_view text) {
  exchange("share", std::vector<std::string_view>{title, text, tr("Share"), tr("Copy"), tr("Close")});
}

void download(std::string_view name, std::string_view bytes) {
  exchange("download", std::vector<std::string_view>{name, bytes});
}

void pickFile() {
  exchange("pickFile", std::vector<std::string_view>{tr("Open a backup, a level or a replay"),
                                                     tr("Choose a file"), tr("Cancel")});
}

void closeSheet() { call("closeSheet"); }

std::vector<Event> takeArrivals(std::size_t largestFile) {
  std::vector<std::string> parts =
      exchange("takeArrivals", std::vector<std::string_view>{std::to_string(largestFile)});
  std::vector<Event> events;
  for (std::size_t at = 0; at + 2 < parts.size(); at += 3)
    events.push_back(eventOfArrival(parts[at], std::move(parts[at + 1]), std::move(parts[at + 2])));
  return events;
}

}  // namespace echoes::platform::page
