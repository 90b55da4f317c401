#include "game/play/hint_presenter.hpp"

#include <algorithm>
#include <utility>

#include "content/level/hint_lists.hpp"

namespace echoes::game {
namespace {

// As the save file has them.
constexpr std::string_view kRewindLesson = "rewind";
constexpr std::string_view kSkipLesson = "skip";
constexpr std::string_view kForesightLesson = "foresight";
constexpr std::string_view kLookLesson = "look";

/// A double tap on the hint key must not give the room away. A hand is as quick at any game speed, so
/// this is in sixtieths of a real second.
constexpr float kDoubleTapTime = 20;
constexpr int kLongWaitSteps = 2 * world::kStepsPerSecond;

}  // namespace

HintPresenter::HintPresenter(Context& context, storage::LevelRecords& records, const ChosenLevel& level,
                             RoomWays& ways)
    : context_(&context), records_(&records), file_(&level.file), source_(level.textSource()), ways_(&ways) {}

void HintPresenter::begin(const world::World& world) {
  const bool opens = !roomStart_;
  followRoom(world.checkpoint.cell);
  if (!opens || freeHintsIn(*file_, roomList_) == 0) return;
  show([this, &hint = hintsIn(*file_, roomList_).front()] {
    caption_.show(context_->translate(source_, hint));
  });
  hinting_ = HintTopic::Room;
}

void HintPresenter::followRoom(world::Cell start) {
  if (std::exchange(roomStart_, start) == start) return;
  const content::HintList list = hintListOf(*file_, ways_->numberOfRoomAt(start));
  if (std::exchange(roomList_, list) == list || hinting_ != HintTopic::Room) return;
  // It is about the room that is left, and its offer must not give this one away.
  caption_.dismiss();
  offering_ = false;
}

void HintPresenter::step(const PlayerController& controller, const world::Events& events) {
  followRoom(controller.world().checkpoint.cell);
  moved_ = moved_ || !controller.world().previousKeys.empty();
  sinceAsked_ += gfx::toFloat(content::Assists::kFullSpeed) / gfx::toFloat(controller.speed());
  caption_.step(!moved_ || controller.mode() == PlayMode::Hurrying);
  if (events.has(world::EventKind::Clear)) caption_.dismiss();
  if (controller.attempt().cleared()) return;
  teach(controller, events);
  if (controller.mode() != PlayMode::Playing || !moved_) return;
  const StuckReason stuckReason = stuck_.step(controller.world(), events);
  if (stuckReason == StuckReason::Trapped)
    tell(msg("No way out? Hold {rewind} to rewind, or press {respawn} to retry the room."));
  if (stuckReason == StuckReason::Puzzled && (!caption_.showing() || caption_.age() > kLongWaitSteps))
    tell(context_->controls.touching()
             ? msg("Stuck? Tap {hint}, hold {rewind}, or tap {respawn} to start the room again.")
             : msg("Stuck? {hint} gives a hint, {rewind} rewinds and {respawn} retries the room."));
}

void HintPresenter::teach(const PlayerController& controller, const world::Events& events) {
  storage::ProgressStore& progress = context_->progress;
  // A lesson is learnt by doing. Rewind matters so much that each level's first death tells of it until then.
  if (controller.mode() == PlayMode::Rewinding && progress.teach(kRewindLesson) && toldOfRewind_)
    caption_.dismiss();
  if (controller.mode() == PlayMode::Skipping) progress.teach(kSkipLesson);
  if (controller.foreseeing()) progress.teach(kForesightLesson);
  if (controller.mode() == PlayMode::Looking && controller.field().outgrowsScreen())
    progress.teach(kLookLesson);
  if (events.has(world::EventKind::Death) && !progress.now().lessons.contains(kRewindLesson) &&
      !std::exchange(toldOfRewind_, true)) {
    tell(msg("Nothing is lost. Hold {rewind} to turn back time."));
  }

  const world::World& world = controller.world();
  const bool watching =
      world.previousKeys.empty() && std::ranges::any_of(world.echoes, &world::Echo::replaying);
  waited_ = watching ? waited_ + 1 : 0;
  if (caption_.showing()) return;
  if (!progress.now().lessons.contains(kForesightLesson) &&
      isHardToFollow(controller.attempt().level(), world)) {
    progress.teach(kForesightLesson);
    tell(context_->controls.touching() ? msg("Tap {look} to stop time and see what your echo will do.")
                                       : msg("Hold {look} to stop time and see what your echo will do."));
  } else if (waited_ >= kLongWaitSteps && progress.teach(kSkipLesson)) {
    tell(msg("Tap {fast_forward} to skip to your echo's next move, or hold it to hurry time along."));
  } else if (controller.field().outgrowsScreen() && progress.teach(kLookLesson)) {
    tell(context_->controls.touching()
             ? msg("To look around, drag the picture, or hold {look} and a direction.")
             : msg("Hold {look} and a direction to look around."));
  }
}

bool HintPresenter::askForHint(HintTopic topic) {
  const bool canShow = way(topic).has_value();
  if (offering_ && hinting_ == topic && caption_.showing() && canShow) return sinceAsked_ >= kDoubleTapTime;
  sinceAsked_ = 0;
  context_->mixer.play(Effect::Hint);
  const content::HintList list = listOf(topic);
  const std::span<const std::string> hints = hintsIn(*file_, list);
  const int count = static_cast<int>(hints.size());
  const int number = std::min(seenOf(list) + 1, count);
  if (!hints.empty()) {
    records_->seeHints(list, number);
    Message aside =
        canShow ? msg("hint {number} of {hints}  ·  {hint} show me") : msg("hint {number} of {hints}");
    if (number < count) aside = msg("hint {number} of {hints}  ·  {hint} another");
    show([=, this] {
      caption_.show(context_->translate(source_, hints[number - 1]),
                    tr(aside, {{"number", number}, {"hints", count}}));
    });
  } else if (file_->roomHints.empty()) {
    tell(canShow ? msg("This level has no hints. Press {hint} again to be shown the way.")
                 : msg("This level has no hints."));
  } else {
    tell(canShow ? msg("This room has no hints. Press {hint} again to be shown the way.")
                 : msg("This room has no hints."));
  }
  hinting_ = topic;
  offering_ = number == count && canShow;
  return false;
}

void HintPresenter::tell(Message message) {
  offering_ = false;
  hinting_.reset();
  show([this, message] { caption_.show(tr(message)); });
}

void HintPresenter::show(std::function<void()> showing) {
  showing_ = std::move(showing);
  language_ = context_->stores.languages.revision();
  showing_();
}

void HintPresenter::followLanguage() {
  if (caption_.showing() && language_ != context_->stores.languages.revision()) show(showing_);
}

HintsSoFar HintPresenter::soFar(HintTopic topic) const {
  const std::span<const std::string> hints = hintsIn(*file_, listOf(topic));
  return {{hints.begin(), hints.begin() + seenOf(listOf(topic))},
          static_cast<int>(hints.size()),
          way(topic).has_value()};
}

const std::optional<RoomWays::Way>& HintPresenter::way(HintTopic topic) const {
  return topic == HintTopic::Ember ? ways_->toEmber() : ways_->through(roomStart_.value());
}

content::HintList HintPresenter::listOf(HintTopic topic) const {
  return topic == HintTopic::Ember ? content::HintList::ofEmber() : roomList_;
}

int HintPresenter::seenOf(content::HintList list) const {
  return std::clamp(records_->hintsSeen(list), freeHintsIn(*file_, list),
                    static_cast<int>(hintsIn(*file_, list).size()));
}

}  // namespace echoes::game
