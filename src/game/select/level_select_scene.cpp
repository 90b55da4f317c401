#include "game/select/level_select_scene.hpp"

#include "game/select/details.hpp"
#include "game/select/emblems.hpp"
#include "game/select/level_actions.hpp"
#include "game/text.hpp"
#include "game/ui/panel.hpp"
#include "game/ui/pointing.hpp"
#include "gfx/backdrops/backdrop.hpp"

namespace echoes::game {
namespace {

constexpr gfx::Rect kLargePicture{40, 42, 240, 135};
constexpr gfx::Rect kDetailsPanel{288, 41, 180, 137};
constexpr gfx::Rect kLeaveTab{8, 12, 22, 17};
constexpr gfx::Rect kFirstTab{8, 41, 22, 17};
constexpr int kTabPitch = 20;
constexpr int kTabsInView = 7;
constexpr int kFaultDialogWidth = 420;

void drawTab(gfx::Canvas& canvas, const gfx::Art& art, gfx::Rect area, std::string_view mark, bool chosen) {
  drawPlaque(canvas, area, chosen ? kChosenColour : gfx::palette::kBronze[1]);
  if (chosen) canvas.fill(area.grownBy(-1), gfx::palette::kAmber[0]);
  art.font().draw(canvas, mark, {area.x + area.width / 2, area.y + 5},
                  {.colour = chosen ? kChosenColour : kQuietColour, .align = gfx::Align::Centre});
}

int chapterTurnOf(const Input& input) {
  using platform::PadButton;
  if (input.menu == platform::MenuAction::Up || pressesButton(input, PadButton::LeftShoulder)) return -1;
  if (input.menu == platform::MenuAction::Down || pressesButton(input, PadButton::RightShoulder)) return 1;
  return 0;
}

}  // namespace

LevelSelectScene::LevelSelectScene(Context& context, const ToLevelSelect& request)
    : context_(context),
      purpose_(request.purpose),
      chapters_(catalogueFor(context, purpose_)),
      tally_(tallyOf(context.campaign, context.profile.progress())),
      strip_(context.art) {
  context.mixer.setMusic(sound::Music::Title);
  show(placeOf(request.focus.empty() ? context.profile.progress().current : request.focus));
}

LevelSelectScene::Place LevelSelectScene::placeOf(std::string_view key) const {
  for (int chapter = 0; chapter < chapterCount() && !key.empty(); ++chapter) {
    for (int listing = 0; listing <= lastIn(chapter); ++listing) {
      if (chapters_[chapter].listings[listing].level.key == key) return {chapter, listing};
    }
  }
  return {};
}

void LevelSelectScene::handle(const Input& input) {
  if (dialog_) {
    dialog_->handle(input);
  } else if (pastes(input)) {
    go(ToShareCode{context_.machine.clipboard()});
  } else if (input.retreats() || clicksIn(input, kLeaveTab)) {
    leave();
  } else if (input.menu == platform::MenuAction::Confirm || clicksIn(input, kLargePicture)) {
    open();
  } else if (const int turn = chapterTurnOf(input); turn != 0) {
    turnChapter(turn);
  } else if (input.menu) {
    moveAlong(input.menu == platform::MenuAction::Left ? -1 : 1);
  } else if (const int scroll = scrollOf(input); scroll != 0) {
    moveAlong(scroll);
  } else if (const std::optional<gfx::Pixel> at = pointerOf(input)) {
    point(*at, input.clicks());
  }
}

void LevelSelectScene::point(gfx::Pixel at, bool clicks) {
  if (const std::optional<int> card = strip_.cardAt(at)) {
    moveTo({place_.chapter, *card});
    if (clicks) open();
  }
  if (!clicks) return;
  if (const std::optional<int> card = strip_.arrowAt(at)) moveTo({place_.chapter, *card});
  for (int chapter = 0; chapter < chapterCount(); ++chapter) {
    if (!tabOf(chapter).contains(at)) continue;
    moveTo({chapter, 0});
    return;
  }
}

void LevelSelectScene::moveAlong(int direction) {
  const int next = place_.listing + direction;
  if (next >= 0 && next <= lastIn(place_.chapter)) {
    moveTo({place_.chapter, next});
    return;
  }
  const int chapter = gfx::floorMod(place_.chapter + direction, chapterCount());
  moveTo({chapter, direction > 0 ? 0 : lastIn(chapter)});
}

void LevelSelectScene::turnChapter(int direction) {
  const int chapter = gfx::floorMod(place_.chapter + direction, chapterCount());
  moveTo({chapter, std::min(place_.listing, lastIn(chapter))});
}

void LevelSelectScene::moveTo(Place place) {
  if (place == place_) return;
  context_.mixer.play(sound::Effect::MenuMove);
  show(place);
}

void LevelSelectScene::show(Place place) {
  place_ = place;
  strip_.show(chapter(), place.listing);
  picture_.emplace(context_.art, listing().level.file);
}

void LevelSelectScene::open() {
  const std::vector<LevelAction> ways = waysInto(context_, chapter(), place_.listing, purpose_);
  const bool showsFaults = listing().kind == Listing::Kind::Broken && purpose_ != SelectPurpose::Edit;
  const bool refuses = ways.empty() && !showsFaults;
  context_.mixer.play(refuses ? sound::Effect::MenuRefuse : sound::Effect::MenuConfirm);
  if (refuses) return;
  if (ways.size() == 1 && !showsFaults) {
    go(ways.front().request);
    return;
  }
  const auto close = [this] { dialog_.reset(); };
  // Shared, so that making the menu's items copies no level.
  const auto shared = std::make_shared<const std::vector<LevelAction>>(ways);
  MenuItems items;
  for (const LevelAction& way : *shared)
    items.push_back({way.label, Button{[this, shared, &way] { go(way.request); }}});
  items.push_back({context_.say(text::kBack), Button{close}});
  Dialog::Look look{.title = listing().name};
  if (showsFaults) {
    look.width = kFaultDialogWidth;
    look.message = firstLinesOf(listing().remark, kFaultDialogWidth - 2 * kPanelPadding, 10);
  }
  dialog_.emplace(context_, std::move(look), [items] { return items; }, close);
}

void LevelSelectScene::leave() {
  constexpr std::array kRowOfPurpose{TitleRow::Levels, TitleRow::Replays, TitleRow::Editor};
  context_.mixer.play(sound::Effect::MenuBack);
  go(ToTitle{kRowOfPurpose.at(static_cast<std::size_t>(purpose_))});
}

void LevelSelectScene::step(const platform::StepInput& /*input*/) {
  ++time_;
  covered_ = false;
  strip_.step();
  if (picture_) picture_->step();
  if (dialog_) dialog_->step();
}

void LevelSelectScene::resume(const Reply& /*reply*/) { context_.mixer.setMusic(sound::Music::Title); }

void LevelSelectScene::draw(gfx::Canvas& canvas, float /*fraction*/) {
  gfx::Backdrop(context_.art, chapter().theme, 0).draw(canvas, gfx::kScreen, time_);
  drawDimming(canvas, .8F);
  drawHeader(canvas);
  drawTabs(canvas);
  drawPanel(canvas, kLargePicture.grownBy(1));
  if (picture_) picture_->draw(canvas, kLargePicture);
  drawEmblem(canvas, context_.art, listing(), kLargePicture, 2);
  drawDetails(canvas, context_, listing(), kDetailsPanel, time_);
  strip_.draw(canvas);
  if (dialog_) {
    dialog_->draw(canvas);
  } else if (!covered_) {
    drawFooter(canvas, context_.art,
               context_.say(text::kSelectPrompts.at(static_cast<std::size_t>(purpose_))));
  }
}

void LevelSelectScene::drawHeader(gfx::Canvas& canvas) const {
  const gfx::Font& font = context_.art.font();
  font.draw(canvas, chapter().caption, {kLargePicture.x, 7}, {.colour = gfx::palette::kBronze[3]});
  font.draw(canvas, gfx::ellipsised(chapter().title, kLargePicture.width, gfx::TextSize::Heading),
            {kLargePicture.x, 19}, {.size = gfx::TextSize::Heading});
  if (purpose_ != SelectPurpose::Play) return;
  const auto count = [&](int column, int done, int all) {
    const gfx::Pixel at{kDetailsPanel.x + 12 + column * 58, 25};
    font.draw(canvas, context_.say(text::kOutOf, {done, all}), at + gfx::Pixel{11, 0});
    return at;
  };
  font.draw(canvas, "✓", count(0, tally_.cleared, tally_.levels), {.colour = kGoodColour});
  font.draw(canvas, "★", count(1, tally_.onPar, tally_.levels), {.colour = kChosenColour});
  drawEmberMark(canvas, context_.art, count(2, tally_.embersFound, tally_.embers) + gfx::Pixel{1, 3}, true);
}

void LevelSelectScene::drawTabs(gfx::Canvas& canvas) const {
  drawTab(canvas, context_.art, kLeaveTab, "←", false);
  for (int chapter = 0; chapter < chapterCount(); ++chapter) {
    const gfx::Rect tab = tabOf(chapter);
    if (!tab.empty()) drawTab(canvas, context_.art, tab, chapters_[chapter].tab, chapter == place_.chapter);
  }
}

int LevelSelectScene::lastIn(int chapter) const {
  return static_cast<int>(chapters_[chapter].listings.size()) - 1;
}

gfx::Rect LevelSelectScene::tabOf(int chapter) const {
  const int first =
      std::clamp(place_.chapter - kTabsInView / 2, 0, std::max(0, chapterCount() - kTabsInView));
  const int row = chapter - first;
  return row >= 0 && row < kTabsInView ? kFirstTab.movedBy({0, row * kTabPitch}) : gfx::Rect{};
}

}  // namespace echoes::game
