#include "game/options/options_scene.hpp"

#include "game/options/pages.hpp"
#include "game/text.hpp"
#include "game/ui/panel.hpp"
#include "game/ui/pointing.hpp"

namespace echoes::game {
namespace {

constexpr gfx::Rect kOptionsPanel{14, 12, 452, 234};
constexpr int kSectionCount = static_cast<int>(text::kOptionSections.size());
constexpr int kSectionPitch = 20;
constexpr gfx::Rect kSectionList{22, 50, 76, kSectionCount* kSectionPitch};
constexpr gfx::Rect kOptionsPage{106, 50, 352, 12 * kMenuRowHeight};
constexpr gfx::Rect kOptionsPreview{110, 140, 344, 76};
constexpr int kOptionsAboutTop = 229;

gfx::Rect rowOfSection(int section) {
  return {kSectionList.x, kSectionList.y + section * kSectionPitch, kSectionList.width, kMenuRowHeight};
}

}  // namespace

OptionsScene::OptionsScene(Context& context, const ToOptions& /*request*/)
    : context_(context),
      menu_(
          context, [this] { return items(); }, [this] { inPage_ = false; }),
      preview_(context) {
  menu_.place(kOptionsPage);
}

void OptionsScene::handle(const Input& input) {
  if (question_) {
    question_->handle(input);
    return;
  }
  const std::optional<gfx::Pixel> at = pointerOf(input);
  if (grid_ && grid_->listening()) {
    grid_->handle(input);
  } else if (input.clicks(platform::MouseButton::Right) || pressesButton(input, platform::PadButton::Start)) {
    leave();
  } else if (at && clicksIn(input, kSectionList)) {
    turnTo(static_cast<Section>((at->y - kSectionList.y) / kSectionPitch));
    if (section_ == Section::Back) leave();
  } else if (inPage_ || (at && kOptionsPage.contains(*at) && section_ != Section::Back)) {
    inPage_ = true;
    handlePage(input);
  } else {
    handleSections(input);
  }
}

void OptionsScene::handleSections(const Input& input) {
  using platform::MenuAction;
  if (input.retreats() || (input.menu == MenuAction::Confirm && section_ == Section::Back)) {
    leave();
  } else if (input.menu == MenuAction::Confirm || input.menu == MenuAction::Right) {
    enter();
  } else if (input.menu == MenuAction::Up || input.menu == MenuAction::Down) {
    const int next = static_cast<int>(section_) + (input.menu == MenuAction::Up ? -1 : 1);
    turnTo(static_cast<Section>(gfx::floorMod(next, kSectionCount)));
  }
}

void OptionsScene::handlePage(const Input& input) {
  if (!grid_) {
    menu_.handle(input);
  } else if (!grid_->handle(input)) {
    context_.mixer.play(sound::Effect::MenuBack);
    inPage_ = false;
  }
}

void OptionsScene::turnTo(Section section) {
  context_.mixer.play(sound::Effect::MenuMove);
  section_ = section;
  inPage_ = false;
  menu_.choose(0);
  grid_.reset();
  if (section == Section::Keyboard) grid_.emplace(context_, Device::Keyboard, kOptionsPage);
  if (section == Section::Pad) grid_.emplace(context_, Device::Pad, kOptionsPage);
}

void OptionsScene::enter() {
  if (section_ == Section::Back) return;
  context_.mixer.play(sound::Effect::MenuConfirm);
  inPage_ = true;
}

void OptionsScene::leave() {
  context_.mixer.play(sound::Effect::MenuBack);
  go(Back{});
}

void OptionsScene::askToErase() {
  const auto close = [this] { question_.reset(); };
  const auto answers = [this, close] {
    return MenuItems{{context_.say(text::kKeepProgress), Button{close}},
                     {context_.say(text::kEraseForGood), Button{[this] { erase(); }}}};
  };
  question_.emplace(context_,
                    Dialog::Look{.title = context_.say(text::kEraseQuestion),
                                 .message = context_.say(text::kEraseWarning),
                                 .width = 280},
                    answers, close);
}

void OptionsScene::erase() {
  question_.reset();
  if (!context_.profile.eraseProgress()) {
    context_.warn(context_.say(text::kNotErased));
    return;
  }
  context_.toasts.add(context_.say(text::kErased));
  // A level that lies paused beneath would bring its progress back.
  go(ToTitle{TitleRow::Continue});
}

MenuItems OptionsScene::items() {
  switch (section_) {
    case Section::Game: return gameOptions(context_, [this] { askToErase(); });
    case Section::Assists: return assistOptions(context_);
    case Section::Sound: return soundOptions(context_);
    case Section::Picture: return pictureOptions(context_);
    default: return {};
  }
}

void OptionsScene::step(const platform::StepInput& /*input*/) {
  ++time_;
  menu_.step();
  if (grid_) {
    grid_->step();
  } else {
    preview_.step(section_ == Section::Sound);
  }
  if (question_) question_->step();
}

void OptionsScene::draw(gfx::Canvas& canvas, float /*fraction*/) {
  drawDimming(canvas);
  canvas.fill(kOptionsPanel, gfx::palette::kInk);
  drawPanel(canvas, kOptionsPanel);
  drawPanelTitle(canvas, context_.art, kOptionsPanel, context_.say(text::kOptions));
  drawSections(canvas);
  drawPage(canvas);
  const int middle = kOptionsPanel.x + kOptionsPanel.width / 2;
  drawRule(canvas, {middle, kOptionsAboutTop - 7}, kOptionsPanel.width - 2 * kPanelPadding, .5F);
  const bool listening = grid_ && grid_->listening();
  context_.art.font().draw(canvas, about(), {middle, kOptionsAboutTop},
                           {.colour = listening ? kChosenColour : kQuietColour, .align = gfx::Align::Centre});
  if (question_) {
    question_->draw(canvas);
  } else {
    drawFooter(canvas, context_.art, grid_ && inPage_ ? grid_->prompts() : context_.say(text::kChooseOrBack));
  }
}

void OptionsScene::drawSections(gfx::Canvas& canvas) const {
  for (int index = 0; index < kSectionCount; ++index) {
    const bool open = index == static_cast<int>(section_);
    if (open) drawGlow(canvas, rowOfSection(index), inPage_ ? .45F : 1);
    drawMenuRow(canvas, context_.art, {context_.say(text::kOptionSections.at(index).label)},
                rowOfSection(index), {.chosen = open && !inPage_, .time = time_});
  }
  canvas.fill({kOptionsPage.x - 5, kOptionsPage.y, 1, kOptionsPage.height - 2},
              gfx::faded(gfx::palette::kBronze[1], .6F));
}

void OptionsScene::drawPage(gfx::Canvas& canvas) {
  if (grid_) {
    grid_->draw(canvas, inPage_);
    return;
  }
  gfx::Rect row{kOptionsPage.x, kOptionsPage.y, kOptionsPage.width, kMenuRowHeight};
  for (const MenuItem& item : menu_.items()) {
    if (!inPage_) drawMenuRow(canvas, context_.art, item, row, {});
    row.y += kMenuRowHeight;
  }
  if (inPage_) menu_.draw(canvas);
  preview_.draw(canvas, kOptionsPreview);
  if (section_ != Section::Assists) return;
  context_.art.font().drawWrapped(canvas, context_.say(text::kAssistsNote), {row.x + 16, row.y + 11},
                                  row.width - 32, {.colour = kQuietColour});
}

std::string OptionsScene::about() {
  if (!inPage_) return context_.say(text::kOptionSections.at(static_cast<std::size_t>(section_)).about);
  return grid_ ? grid_->about() : menu_.items().at(menu_.chosen()).about;
}

}  // namespace echoes::game
