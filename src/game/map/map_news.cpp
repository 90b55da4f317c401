#include "game/map/map_news.hpp"

#include <algorithm>

#include "gfx/paint/fade_timing.hpp"

namespace echoes::game {
namespace {

std::string wordsOfOpenings(const Context& context, std::span<const MapStop> stops,
                            std::span<const StopIndex> opened) {
  if (opened.size() > 1)
    return trn("{count} new way is open.", "{count} new ways are open.", static_cast<int>(opened.size()));
  const MapStop& stop = stops[opened.front()];
  switch (context.roads.roadOf(opened.front()).kind) {
    case content::Road::Kind::Trials: return tr("Your embers have opened a trial.");
    case content::Road::Kind::Last: return tr("The last road is open.");
    default:
      return tr("A side road is open: {act}",
                {{"act", context.translated(context.campaign.acts.at(stop.act)).title}});
  }
}

}  // namespace

MapNews::MapNews(Context& context, std::span<const MapStop> stops) {
  for (StopIndex index = 0; index < stops.size(); ++index) {
    const MapStop& stop = stops[index];
    if (stop.branches && stop.look.fresh && context.progress.teach("opened-" + stop.listing.level.file.id))
      opened_.push_back(index);
  }
  if (opened_.empty()) return;
  words_ = wordsOfOpenings(context, stops, opened_);
  context.mixer.play(Effect::RoadOpens);
}

std::optional<StopIndex> MapNews::subject() const {
  return opened_.empty() || time_ >= kSteps ? std::nullopt : std::optional(opened_.front());
}

float MapNews::alpha() const { return opened_.empty() ? 0 : gfx::fadeInAndOut(time_, 20, 2 * kSteps, 20); }

float MapNews::opening(StopIndex stop) const {
  return std::ranges::count(opened_, stop) > 0 ? gfx::fadeIn(time_, 30, kSteps / 2) : 1;
}

}  // namespace echoes::game
