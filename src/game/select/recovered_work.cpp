#include "game/select/recovered_work.hpp"

namespace echoes::game {
namespace {

Listing listingOfRecovered(storage::RecoveredWork found) {
  Listing listing{.kind = Listing::Kind::Broken,
                  .name = tr("Not recovered"),
                  .remark = std::move(found.fault),
                  .recoveryFile = found.file};
  if (!found.work) return listing;
  const storage::Path& level = found.work->level;
  listing.kind = Listing::Kind::Recovered;
  listing.name = found.level.name;
  listing.caption =
      level.empty() && !found.work->origin ? tr("A new level") : storage::utf8Of(level.filename());
  listing.remark = tr("The editor ended before this was saved. Open it to go on, or to throw it away.");
  listing.level.file = std::move(found.level);
  return listing;
}

}  // namespace

void addRecoveredWork(const Context& context, std::vector<Chapter>& chapters) {
  Chapter chapter{"!", tr("Workshop"), tr("Recovered work")};
  try {
    for (storage::RecoveredWork& found : context.recovery.list())
      chapter.listings.push_back(listingOfRecovered(std::move(found)));
  } catch (const storage::FileError& error) {
    context.warn(error.what());
  }
  if (!chapter.listings.empty()) chapters.push_back(std::move(chapter));
}

}  // namespace echoes::game
