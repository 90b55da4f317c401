#include <algorithm>
#include <map>

#include "game/map/map_news.hpp"
#include "game/map/map_panels.hpp"
#include "game/map/map_walker.hpp"
#include "game/scene.hpp"
#include "game/select/level_actions.hpp"
#include "game/select/level_picture.hpp"
#include "gfx/hud/caption.hpp"

namespace echoes::game {
namespace {

using gfx::mountain::kCountry;

constexpr const char* kMapArea = "map";

std::optional<gfx::Pixel> directionOnMap(const Input& input) {
  using enum platform::MenuAction;
  if (input.menu == Left || input.menu == Right) return gfx::Pixel{input.menu == Left ? -1 : 1, 0};
  if (input.menu == Up || input.menu == Down) return gfx::Pixel{0, input.menu == Up ? -1 : 1};
  return std::nullopt;
}

/// The campaign as a place: the spirit walks to the chosen stop, and a card tells of it.
class MapScene final : public Scene {
 public:
  MapScene(Context& context, const ToMap& request)
      : context_(context),
        stops_(mapStopsOf(context)),
        totals_(totalsOf(context, Scope::Whole)),
        chosen_(stopOf(request.focus.empty() ? context.progress.now().current : request.focus)),
        walker_(stops_, chosen_),
        news_(context, stops_),
        camera_(gfx::vecOf(stops_[chosen_].look.at)),
        form_(context.host, [this](ui::Layout& layout) { layOut(layout); }) {
    context.mixer.setMusic(sound::Music::Title);
    choose(request.focus.empty() ? onwardStop() : chosen_);
    follow();
  }

  void handle(const Input& input) override {
    using platform::PadButton, platform::Scancode;
    if (dialog_) {
      dialog_->handle(input);
    } else if (input.pastes()) {
      go(ToShareCode{context_.machine.clipboard()});
    } else if (const std::optional<gfx::Pixel> direction = directionOnMap(input)) {
      moveTo(stopTowards(stops_, chosen_, *direction).value_or(chosen_));
    } else if (input.presses(PadButton::RightShoulder) || input.presses(Scancode::PageUp)) {
      turnAct(1);
    } else if (input.presses(PadButton::LeftShoulder) || input.presses(Scancode::PageDown)) {
      turnAct(-1);
    } else if (input.menu == platform::MenuAction::Confirm) {
      open();
    } else if (input.action == Action::Hint && !input.menu) {
      context_.mixer.play(Effect::MenuConfirm);
      openPlaces();
    } else {
      point(input);
    }
  }

  void step(const platform::StepInput& /*input*/) override {
    idle();
    covered_ = false;
    news_.step();
    form_.step();
    follow();
    if (dialog_) dialog_->step();
    const MapStop& stop = stops_[chosen_];
    if (stop.isOpen() && !stills_.contains(chosen_))
      stills_.emplace(chosen_,
                      stillOfLevel(context_.art, stop.listing.level.file, kMapStill.width, kMapStill.height));
  }

  void idle() override {
    covered_ = true;
    ++time_;
    walker_.step();
  }

  void resume(const Reply& /*reply*/) override { context_.mixer.setMusic(sound::Music::Title); }
  [[nodiscard]] const ui::Form* form() const override { return dialog_ ? &*dialog_ : &form_; }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override {
    const ui::ScrollArea area = form_.layout().areas.back();
    const gfx::Pixel corner = cornerOfCountry(area.window) + area.offset - area.window.corner();
    drawMountain({canvas, context_.art, canvas.bounds().movedBy(corner), time_}, mountainState());
    // The prompts lie over whatever is below the card.
    canvas.fill({0, area.window.bottom() + 8, canvas.bounds().width, canvas.bounds().height},
                gfx::faded(gfx::palette::kInk, .72F));
    form_.draw(canvas);
    if (news_.alpha() > 0) {
      gfx::CaptionLayout caption = gfx::layOutCaption(area.window, news_.words());
      caption.box.y = area.window.y + 8;
      gfx::drawCaption(canvas, context_.art, caption, area.window, news_.alpha());
    }
    if (dialog_ && !covered_) dialog_->draw(canvas);
  }

 private:
  /// What a window that is not scrolled has in its corner. A wide one has the country in its middle.
  [[nodiscard]] static gfx::Pixel cornerOfCountry(gfx::Rect window) {
    return kCountry.corner() - gfx::Pixel{std::max(0, window.width - kCountry.width) / 2, 0};
  }

  [[nodiscard]] StopIndex stopOf(const std::string& id) const {
    const auto found = std::ranges::find(stops_, "level." + id, &MapStop::name);
    return found == stops_.end() ? 0 : static_cast<StopIndex>(found - stops_.begin());
  }

  /// Where Continue would lead, so that one press goes on with the story.
  [[nodiscard]] StopIndex onwardStop() const {
    if (std::holds_alternative<ToLastClimb>(continueCampaign(context_))) return stops_.size() - 1;
    if (const std::optional<StopIndex> next = context_.roads.continueAt(context_.progress.now()))
      return *next;
    const auto waits = [](const MapStop& stop) {
      return stop.look.frame == gfx::mountain::StopFrame::Open && !stop.look.skipped;
    };
    const auto found = std::ranges::find_if(stops_, waits);
    return found == stops_.end() ? chosen_ : static_cast<StopIndex>(found - stops_.begin());
  }

  void choose(StopIndex stop) {
    chosen_ = stop;
    form_.focus(stops_[stop].name);
    if (stops_[stop].isOpen()) walker_.headFor(stop);
  }

  /// As `choose`, and the view follows.
  void moveTo(StopIndex stop) {
    if (stop != chosen_) context_.mixer.play(Effect::MenuMove);
    if (view_ == View::Free) {
      const ui::ScrollArea area = form_.layout().areas.back();
      camera_ = gfx::vecOf(cornerOfCountry(area.window) + area.offset + middleOfWindow(area));
    }
    view_ = View::OnChosen;
    choose(stop);
  }

  [[nodiscard]] static gfx::Pixel middleOfWindow(const ui::ScrollArea& area) {
    return {area.window.width / 2, area.window.height / 2 + 8};
  }

  void follow() {
    if (view_ == View::Free) return;
    const StopIndex subject = view_ == View::OnNews ? news_.subject().value_or(chosen_) : chosen_;
    camera_ = between(camera_, gfx::vecOf(stops_[subject].look.at), .1F);
    const ui::ScrollArea area = form_.layout().areas.back();
    form_.setOffset(kMapArea, camera_.rounded() - middleOfWindow(area) - cornerOfCountry(area.window));
  }

  /// A mouse chooses as it passes, and a finger by a tap. The view stays where either leaves it.
  void point(const Input& input) {
    if (!form_.handle(input) || dialog_) return;
    view_ = View::Free;
    if (context_.host.metrics.finger) return;
    const auto pointed = std::ranges::find(stops_, form_.focused(), &MapStop::name);
    if (pointed != stops_.end() && &*pointed != &stops_[chosen_])
      choose(static_cast<StopIndex>(pointed - stops_.begin()));
  }

  /// `direction` is -1 or 1.
  void turnAct(int direction) {
    const std::vector<StopIndex> ways = waysIntoActs(stops_);
    const int act = stops_[chosen_].act;
    const auto before = [&](StopIndex way) { return stops_[way].act < act + (direction > 0 ? 1 : 0); };
    const auto place = static_cast<int>(std::ranges::count_if(ways, before)) - (direction > 0 ? 0 : 1);
    moveTo(ways.at(gfx::floorMod(place, static_cast<int>(ways.size()))));
  }

  void open() {
    const Listing& listing = stops_[chosen_].listing;
    const std::vector<LevelAction> actions = actionsFor(context_, listing);
    context_.mixer.play(actions.empty() ? Effect::MenuRefuse : Effect::MenuConfirm);
    if (actions.size() == 1) go(actions.front().request);
    if (actions.size() <= 1) return;
    dialog_.emplace(context_.host, dialogOfActions(
                                       listing.name, actions, [this](Request to) { go(std::move(to)); },
                                       [this] { dialog_.reset(); }));
  }

  void openPlaces() {
    ui::Widgets places;
    std::string here;
    for (const StopIndex way : waysIntoActs(stops_)) {
      const int act = stops_[way].act;
      places.push_back(ui::row("act." + std::to_string(act + 1),
                               context_.translated(context_.campaign.acts.at(act)).title, [this, way] {
                                 moveTo(way);
                                 dialog_.reset();
                               }));
      if (act == stops_[chosen_].act) here = places.back().name;
    }
    const auto close = [this] { dialog_.reset(); };
    const auto insert = [places](ui::Column& column) {
      column.grid(places, std::min(3, column.mostColumns(places)));
    };
    dialog_.emplace(context_.host,
                    ui::Dialog{.title = tr("Go to…"),
                               .width = 360,
                               .rows = {ui::row("own-levels", tr("Your levels"), goingTo(ToLevelSelect{})),
                                        ui::row("back", tr("Back"), close)},
                               .back = close,
                               .insert = insert});
    dialog_->focus(here);
  }

  [[nodiscard]] gfx::mountain::MountainState mountainState() const {
    const bool lit = context_.progress.now().lessons.contains(kLanternLit);
    gfx::mountain::MountainState state{
        .hour = lit ? gfx::mountain::Hour::Dawn : gfx::mountain::Hour::Night,
        .beacons = static_cast<std::size_t>(totals_.embersFound / kEmbersForABeacon),
        .spirit = walker_.figure(),
        .cursor = stops_[chosen_].look.at};
    state.spirit.crowned = hasEveryEmber(context_);
    for (StopIndex index = 0; index < stops_.size(); ++index) {
      const MapStop& stop = stops_[index];
      if (stop.hidden) continue;
      gfx::mountain::StopLook& look = state.stops.emplace_back(stop.look);
      look.reached *= news_.opening(index);
      look.fresh = look.fresh && index != chosen_;
      if (stop.sideRoad && look.reached < 1) state.clouds.push_back({*stop.sideRoad, 1 - look.reached});
    }
    return state;
  }

  void layOut(ui::Layout& layout) {
    layout.back = goingTo(ToTitle{TitleRow::Levels});
    const auto found = [](const MapStop& stop) { return stop.look.secret; };
    const int top =
        layOutMapHeader(layout, context_.art,
                        {.totals = totals_,
                         .secretsFound = static_cast<int>(std::ranges::count_if(stops_, found)),
                         .secrets = static_cast<int>(std::ranges::count_if(stops_, &MapStop::hasSecret)),
                         .leave = layout.back,
                         .openPlaces = [this] { openPlaces(); },
                         .openOwnLevels = goingTo(ToLevelSelect{})});
    const int foot = layout.prompts(context_.tr("{confirm} choose     {hint} go to…     {back} back"),
                                    dialog_ || covered_ ? 0 : 1);
    const MapStop& stop = stops_[chosen_];
    const auto still = stills_.find(chosen_);
    const int bottom =
        layOutMapCard(layout, context_.art,
                      {stop.listing, context_.translated(context_.campaign.acts.at(stop.act)).title,
                       still == stills_.end() ? nullptr : &still->second, [this] { open(); }},
                      foot - 3);
    layOutStops(layout, {0, top, layout.screen.width, bottom - top});
  }

  void layOutStops(ui::Layout& layout, gfx::Rect window) {
    const gfx::Pixel shift = window.corner() - cornerOfCountry(window);
    const int side = layout.target(30);
    layout.scroll(kMapArea, window, [&] {
      layout.add({.box = kCountry.movedBy(shift)});
      for (StopIndex index = 0; index < stops_.size(); ++index) {
        if (stops_[index].hidden) continue;
        layout.add(
            {.name = stops_[index].name,
             .box = gfx::Rect{-side / 2, -side / 2 - 3, side, side}.movedBy(stops_[index].look.at + shift),
             .cue = ui::Cue::None,
             .press = [this, index] { index == chosen_ ? open() : moveTo(index); }});
      }
    });
  }

  enum class View : std::uint8_t { OnNews, OnChosen, Free };

  Context& context_;
  std::vector<MapStop> stops_;
  Totals totals_;
  StopIndex chosen_;
  MapWalker walker_;
  MapNews news_;
  View view_ = View::OnNews;
  /// The place in the middle of the window, unless the view is free.
  gfx::Vec2 camera_;
  std::map<StopIndex, gfx::Texture> stills_;
  ui::Form form_;
  std::optional<ui::Form> dialog_;
  bool covered_ = false;
  int time_ = 0;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToMap& request) {
  return std::make_unique<MapScene>(context, request);
}

}  // namespace echoes::game
