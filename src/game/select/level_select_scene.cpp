#include <map>

#include "game/scene.hpp"
#include "game/select/level_actions.hpp"
#include "game/select/level_cards.hpp"
#include "game/select/level_picture.hpp"
#include "game/select/select_places.hpp"
#include "gfx/backdrops/backdrop.hpp"

namespace echoes::game {
namespace {

constexpr int kCardPitch = kCardBox.width + 1;

/// In the order of `SelectPurpose`.
constexpr std::array kSelectPrompts{msg("← → level     ↑ ↓ pack     {confirm} choose     {back} back"),
                                    msg("← → level     ↑ ↓ act     {confirm} watch     {back} back"),
                                    msg("← → level     ↑ ↓ pack     {confirm} edit     {back} back")};

Request wayBackFrom(SelectPurpose purpose) {
  if (purpose == SelectPurpose::Play) return ToMap{};
  return ToTitle{purpose == SelectPurpose::Watch ? TitleRow::Replays : TitleRow::Editor};
}

std::string cardName(int index) { return "card." + std::to_string(index); }
std::string tabName(int index) { return "tab." + std::to_string(index); }

ui::Widget sideTab(std::string name, std::string mark, bool chosen, std::function<void()> press) {
  return {.kind = ui::Kind::Custom,
          .name = std::move(name),
          .label = std::move(mark),
          .box = {.height = 17},
          .colour = ui::kQuietColour,
          .chosen = chosen,
          .pointerOnly = true,
          .cue = ui::Cue::None,
          .press = std::move(press),
          .paint = [chosen](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState /*state*/) {
            ui::drawPlaque(canvas, box, chosen ? ui::kChosenColour : gfx::palette::kBronze[1]);
            if (chosen) canvas.fill(box.grownBy(-1), gfx::palette::kAmber[0]);
          }};
}

/// Chapters down the side, a chapter's levels along the foot, and the chosen level large between them. The
/// focus is always on the chosen level's card.
class LevelSelectScene final : public Scene {
 public:
  LevelSelectScene(Context& context, const ToLevelSelect& request)
      : context_(context),
        purpose_(request.purpose),
        chapters_(catalogueFor(context, purpose_)),
        form_(context.host, [this](ui::Layout& layout) { layOut(layout); }) {
    context.mixer.setMusic(sound::Music::Title);
    show(placeOf(request.focus.empty() ? context.progress.now().current : request.focus));
    bringIntoView();
  }

  void handle(const Input& input) override {
    using enum platform::MenuAction;
    if (dialog_) {
      dialog_->handle(input);
    } else if (input.pastes()) {
      go(ToShareCode{context_.machine.clipboard()});
    } else if (input.menu == Up || input.presses(platform::PadButton::LeftShoulder)) {
      turnChapter(-1);
    } else if (input.menu == Down || input.presses(platform::PadButton::RightShoulder)) {
      turnChapter(1);
    } else if (input.menu == Left || input.menu == Right) {
      moveAlong(input.menu == Left ? -1 : 1);
    } else if (!form_.handle(input) && input.scroll() != 0) {
      moveAlong(input.scroll());
    }
    // A pointer may have put the focus on another card.
    for (int index = 0; index <= lastIn(place_.chapter); ++index) {
      if (index != place_.listing && form_.focused() == cardName(index)) show({place_.chapter, index});
    }
  }

  void step(const platform::StepInput& /*input*/) override {
    ++time_;
    covered_ = false;
    paintNextStill();
    form_.step();
    picture_->step();
    if (dialog_) dialog_->step();
  }

  void idle() override { covered_ = true; }
  void resume(const Reply& reply) override {
    context_.mixer.setMusic(sound::Music::Title);
    if (std::holds_alternative<FilesChanged>(reply)) listAgain();
  }
  [[nodiscard]] const ui::Form* form() const override { return dialog_ ? &*dialog_ : &form_; }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override {
    gfx::Backdrop(context_.art, chapter().theme, 0).draw(canvas, canvas.bounds(), time_);
    ui::drawDimming(canvas, .8F);
    form_.draw(canvas);
    if (dialog_ && !covered_) dialog_->draw(canvas);
  }

 private:
  struct Place {
    int chapter = 0;
    int listing = 0;

    bool operator==(const Place&) const = default;
  };

  [[nodiscard]] int chapterCount() const { return static_cast<int>(chapters_.size()); }
  [[nodiscard]] int lastIn(int chapter) const {
    return static_cast<int>(chapters_[chapter].listings.size()) - 1;
  }
  [[nodiscard]] const Chapter& chapter() const { return chapters_[place_.chapter]; }
  [[nodiscard]] const Listing& listing() const { return chapter().listings[place_.listing]; }

  [[nodiscard]] Place placeOf(std::string_view key) const {
    for (int chapter = 0; chapter < chapterCount() && !key.empty(); ++chapter) {
      for (int listing = 0; listing <= lastIn(chapter); ++listing) {
        const Listing& each = chapters_[chapter].listings[listing];
        const bool isThere = !each.level.path.empty() && context_.levels.placeOf(each.level.path) == key;
        if (key == ToLevelSelect::kRecoveredWork && !each.recoveryFile.empty()) return {chapter, listing};
        if (isThere || (each.records && each.records->level().key == key)) return {chapter, listing};
      }
    }
    return {};
  }

  void show(Place place) {
    place_ = place;
    context_.useLook(chapter().look);
    picture_.emplace(context_.art, listing().level.file);
  }

  void listAgain() {
    dialog_.reset();
    stills_.clear();
    chapters_ = catalogueFor(context_, purpose_);
    const int chapter = std::min(place_.chapter, chapterCount() - 1);
    show({chapter, std::min(place_.listing, lastIn(chapter))});
    bringIntoView();
  }

  void bringIntoView() {
    form_.focus(cardName(place_.listing));
    form_.reveal(tabName(place_.chapter));
  }

  void moveTo(Place place) {
    if (place == place_) return;
    context_.mixer.play(Effect::MenuMove);
    show(place);
    bringIntoView();
  }

  /// `direction` is -1 or 1.
  void moveAlong(int direction) {
    if (const int next = place_.listing + direction; next >= 0 && next <= lastIn(place_.chapter)) {
      moveTo({place_.chapter, next});
      return;
    }
    const int chapter = gfx::floorMod(place_.chapter + direction, chapterCount());
    moveTo({chapter, direction > 0 ? 0 : lastIn(chapter)});
  }

  void turnChapter(int direction) {
    const int chapter = gfx::floorMod(place_.chapter + direction, chapterCount());
    moveTo({chapter, std::min(place_.listing, lastIn(chapter))});
  }

  /// One a step, so that no frame waits for them all, and only of cards near the chosen one.
  void paintNextStill() {
    constexpr int kNear = 12;
    for (int distance = 0; distance <= kNear; ++distance) {
      for (const int index : {place_.listing - distance, place_.listing + distance}) {
        if (index < 0 || index > lastIn(place_.chapter) || stills_.contains(&chapter().listings[index]))
          continue;
        const Listing& next = chapter().listings[index];
        stills_.emplace(&next,
                        stillOfLevel(context_.art, next.level.file, kCardPicture.width, kCardPicture.height));
        return;
      }
    }
  }

  void open() {
    constexpr int kFaultDialogWidth = 420;
    const std::vector<LevelAction> actions = actionsFor(context_, chapter(), place_.listing, purpose_);
    const bool showsFaults = listing().kind == Listing::Kind::Broken && purpose_ != SelectPurpose::Edit;
    const bool refuses = actions.empty() && !showsFaults;
    context_.mixer.play(refuses ? Effect::MenuRefuse : Effect::MenuConfirm);
    if (refuses) return;
    if (actions.size() == 1 && !showsFaults) {
      go(actions.front().request);
      return;
    }
    ui::Dialog dialog = dialogOfActions(
        listing().name, actions, [this](Request to) { go(std::move(to)); }, [this] { dialog_.reset(); });
    if (showsFaults) {
      dialog.width = kFaultDialogWidth;
      dialog.message = ui::wrapped(listing().remark, kFaultDialogWidth - 2 * ui::kPanelPadding, 10);
    }
    dialog_.emplace(context_.host, std::move(dialog));
  }

  void layOut(ui::Layout& layout) {
    const auto purpose = static_cast<std::size_t>(purpose_);
    const SelectPlaces places = selectPlacesIn(
        layout, layout.prompts(context_.tr(kSelectPrompts.at(purpose)), dialog_ || covered_ ? 0 : 1));
    layout.back = [this] { go(wayBackFrom(purpose_)); };

    layOutHeader(layout, places.heading);
    ui::Widget& leave = ui::Column(layout, places.leave)
                            .add(layout.metrics.finger ? ui::backButton(layout, "leave", layout.back)
                                                       : sideTab("leave", "←", false, layout.back));
    leave.cue = ui::Cue::Back;
    leave.pointerOnly = true;
    layOutTabs(layout, places.tabs);
    layout.panel(places.picture.grownBy(1));
    layout.add({.name = "picture",
                .box = places.picture,
                .pointerOnly = true,
                .cue = ui::Cue::None,
                .press = [this] { open(); },
                .paint =
                    [this](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState /*state*/) {
                      picture_->draw(canvas, box);
                      drawEmblem(canvas, context_.art, listing(), box, 2);
                    }});
    layOutDetails(layout, context_.art, listing(), places.details);
    layOutCards(layout, places.cards);
  }

  void layOutHeader(ui::Layout& layout, gfx::Rect area) const {
    layout.add({.name = "caption",
                .label = chapter().caption,
                .box = {area.x, area.y, area.width, 10},
                .colour = gfx::palette::kBronze[3]});
    layout.add({.kind = ui::Kind::Headline,
                .name = "chapter",
                .label = chapter().title,
                .box = {area.x, area.y + 12, area.width, 18}});
  }

  void layOutTabs(ui::Layout& layout, gfx::Rect area) {
    const int width = layout.target(std::min((area.width + 2) / chapterCount() - 2, 2 * area.height));
    layout.scroll("tabs", area, [&] {
      ui::Column column(layout, area, layout.metrics.finger ? 1 : 3);
      for (int index = 0; index < chapterCount(); ++index) {
        ui::Widget tab = sideTab(tabName(index), chapters_[index].tab, index == place_.chapter,
                                 [this, index] { moveTo({index, 0}); });
        if (layout.upright()) {
          tab.box = {area.x + index * (width + 2), area.y, width, area.height};
          layout.add(std::move(tab));
        } else {
          column.add(std::move(tab));
        }
      }
    });
  }

  void layOutCards(ui::Layout& layout, gfx::Rect window) {
    const int columns = std::max(1, window.width / kCardBox.width);
    const auto placeOfCard = [&](int index) {
      if (window.height == kCardBox.height) return gfx::Pixel{index * kCardPitch, 0};
      return gfx::Pixel{index % columns * kCardBox.width, index / columns * kCardBox.height};
    };
    const ui::ScrollArea strip = layout.scroll(tabName(place_.chapter), window, [&] {
      for (int index = 0; index <= lastIn(place_.chapter); ++index) {
        const auto paint = [this, &each = chapter().listings[index]](gfx::Canvas& canvas, gfx::Rect box,
                                                                     ui::WidgetState state) {
          const auto still = stills_.find(&each);
          drawCard(canvas, context_.art, each, still == stills_.end() ? nullptr : &still->second,
                   chapter().theme, box, state);
        };
        layout.add({.name = cardName(index),
                    .box = kCardBox.movedBy(window.corner() + placeOfCard(index)),
                    .cue = ui::Cue::None,
                    .press = [this] { open(); },
                    .paint = paint});
      }
    });
    // Each leads to the card just out of view. They are too narrow for a finger, which drags the cards.
    constexpr int kArrowWidth = 9;
    const auto arrow = [&](std::string name, std::string mark, int x, int card) {
      ui::Widget& added =
          layout.add({.kind = ui::Kind::Custom,
                      .name = std::move(name),
                      .label = std::move(mark),
                      .box = {x, window.y + kCardPicture.y, kArrowWidth, kCardPicture.height - 1},
                      .colour = ui::kChosenColour,
                      .pointerOnly = true,
                      .cue = ui::Cue::None});
      if (layout.target(kArrowWidth) == kArrowWidth)
        added.press = [this, card] { moveTo({place_.chapter, card}); };
    };
    const int offset = strip.offset.x;
    if (offset > 0) arrow("earlier", "◀", window.x - kArrowWidth, (offset - 1) / kCardPitch);
    if (offset < strip.range.x) arrow("later", "▶", window.right(), (offset + window.width + 1) / kCardPitch);
  }

  Context& context_;
  SelectPurpose purpose_;
  std::vector<Chapter> chapters_;
  Place place_;
  std::map<const Listing*, gfx::Texture> stills_;
  std::optional<LevelPicture> picture_;
  ui::Form form_;
  std::optional<ui::Form> dialog_;
  bool covered_ = false;
  int time_ = 0;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToLevelSelect& request) {
  return std::make_unique<LevelSelectScene>(context, request);
}

}  // namespace echoes::game
