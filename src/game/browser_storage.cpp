#include "game/browser_storage.hpp"

#include "platform/page/offers.hpp"

namespace echoes::game {
namespace {

/// Where web/storage/release-1.0.js puts them.
constexpr std::string_view kOldTabsFolder = "/from-1.0/echoes";

}  // namespace

BrowserStorage::BrowserStorage(Game& game, storage::Stores& stores, const storage::MirroredFiles& files)
    : oldTabsFiles_(stores, kOldTabsFolder) {
  const Context& context = game.context();
  platform::page::offer("followWrites", [&context] {
    context.writes.update({});
    return !context.writes.failure();
  });
  platform::page::offer("storeNow", [&game] { return game.storeNow(); });
  if (files.blocked()) {
    context.warn(
        tr("This browser is blocking Echoes' storage. You can play, but nothing is saved until it stops."));
  }
}

}  // namespace echoes::game
