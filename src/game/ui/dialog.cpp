#include "game/ui/dialog.hpp"

#include <algorithm>

#include "game/text.hpp"
#include "game/ui/panel.hpp"
#include "gfx/paint/noise.hpp"

namespace echoes::game {
namespace {

constexpr int kDialogFadeSteps = 7;
/// Above and below the panel, which leaves room for the footer.
constexpr int kDialogMargin = 20;
constexpr int kDialogGap = 6;

int wrappedHeight(std::string_view words, int width) {
  if (words.empty()) return 0;
  return static_cast<int>(gfx::wrapText(words, width).size()) * gfx::lineHeight() + kDialogGap;
}

}  // namespace

Dialog::Dialog(Context& context, Look look, std::function<MenuItems()> items,
               const std::function<void()>& back)
    : context_(&context), look_(std::move(look)), menu_(context, std::move(items), back), goesBack_(back) {}

void Dialog::handle(const Input& input) {
  layOut();
  menu_.handle(input);
}

void Dialog::step() {
  age_ = std::min(age_ + 1, kDialogFadeSteps);
  menu_.step();
}

float Dialog::alpha() const {
  return look_.fadesIn ? gfx::smoothstep(gfx::toFloat(age_) / kDialogFadeSteps) : 1;
}

void Dialog::layOut() {
  const int inner = look_.width - 2 * kPanelPadding;
  const MenuItems& items = menu_.items();
  int about = 0;
  for (const MenuItem& item : items) about = std::max(about, wrappedHeight(item.about, inner));
  const int head = (look_.title.empty() ? kPanelPadding : kPanelTitleHeight + 2) +
                   wrappedHeight(look_.message, inner) + look_.insertHeight;
  const int foot = about + kPanelPadding - 2;
  const int room = std::max(1, (screen_.height - 2 * kDialogMargin - head - foot) / kMenuRowHeight);
  const int rows = std::min(static_cast<int>(items.size()), room) * kMenuRowHeight;
  const int height = head + rows + foot;
  const int rise = gfx::roundToInt(5 * (1 - alpha()));
  panel_ = {(screen_.width - look_.width) / 2, (screen_.height - height) / 2 - 2 + rise, look_.width, height};
  insert_ = {panel_.x + kPanelPadding, panel_.y + head - look_.insertHeight, inner, look_.insertHeight};
  menu_.place({insert_.x - 2, insert_.bottom(), inner + 4, rows});
  aboutTop_ = insert_.bottom() + rows + kDialogGap + 2;
}

void Dialog::draw(gfx::Canvas& canvas) {
  screen_ = canvas.bounds();
  layOut();
  const gfx::Art& art = context_->art;
  const int middle = panel_.x + panel_.width / 2;
  drawDimming(canvas, alpha());
  drawPanel(canvas, panel_, alpha());
  if (!look_.title.empty()) drawPanelTitle(canvas, art, panel_, look_.title, alpha());
  art.font().drawWrapped(canvas, look_.message,
                         {middle, insert_.y - wrappedHeight(look_.message, insert_.width) + 2}, insert_.width,
                         {.align = gfx::Align::Centre, .alpha = alpha()});
  menu_.draw(canvas, alpha());
  if (const MenuItems& items = menu_.items(); !items.empty()) {
    art.font().drawWrapped(canvas, items[menu_.chosen()].about, {middle, aboutTop_}, insert_.width,
                           {.colour = kQuietColour, .align = gfx::Align::Centre, .alpha = alpha()});
  }
  drawFooter(canvas, art, context_->say(goesBack_ ? text::kChooseOrBack : text::kChoose), alpha());
}

}  // namespace echoes::game
