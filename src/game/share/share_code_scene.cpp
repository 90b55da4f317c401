#include "game/share/share_code_scene.hpp"

#include "content/share/share_code.hpp"
#include "game/campaign_order.hpp"
#include "game/select/details.hpp"
#include "game/text.hpp"
#include "game/ui/panel.hpp"
#include "game/ui/pointing.hpp"
#include "platform/window/page.hpp"
#include "storage/own_levels.hpp"

namespace echoes::game {
namespace {

constexpr int kShareDialogWidth = 280;
constexpr gfx::Rect kSharedPicture{0, 0, 160, 90};

}  // namespace

ShareCodeScene::ShareCodeScene(Context& context, const ToShareCode& request) : context_(context) {
  const std::string copied = request.code.empty() ? context.machine.clipboard() : request.code;
  if (request.code.empty() && !content::hasShareCode(copied)) {
    ask(context.say(text::kAskForCode));
  } else {
    read(copied);
  }
}

void ShareCodeScene::read(std::string_view pasted) {
  const content::Parsed<content::LevelFile> level = content::readShareCode(pasted);
  if (level.value) {
    offer(*level.value);
    return;
  }
  context_.mixer.play(sound::Effect::MenuRefuse);
  ask(firstLinesOf(context_.say(text::kCodeRefused, {level.problems.front().message}),
                   kShareDialogWidth - 2 * kPanelPadding, 8));
}

void ShareCodeScene::ask(std::string message) {
  const auto leave = [this] { go(Back{}); };
  const auto paste = [this] {
    read(platform::page::kInBrowser ? platform::page::ask(context_.say(text::kPasteHere))
                                    : context_.machine.clipboard());
  };
  MenuItems items{{context_.say(text::kPasteCode), Button{paste}},
                  {context_.say(text::kBack), Button{leave}}};
  Dialog::Look look{context_.say(text::kShareCode), std::move(message), kShareDialogWidth, 0, !dialog_};
  picture_.reset();
  dialog_.emplace(context_, std::move(look), [items] { return items; }, leave);
}

void ShareCodeScene::offer(const content::LevelFile& level) {
  context_.mixer.play(sound::Effect::Waystone);
  const auto leave = [this] { go(Back{}); };
  const auto shared = std::make_shared<const content::LevelFile>(level);
  MenuItems items{{context_.say(text::kPlay), Button{[this, shared] { go(ToPlay{sharedLevel(*shared)}); }}},
                  {context_.say(text::kKeepShared), Button{[this, shared] { keep(*shared); }}},
                  {context_.say(text::kBack), Button{leave}}};
  std::string message = context_.say(text::kCodeChecked);
  if (!level.author.empty()) {
    const std::string byline = context_.say(text::kByAuthor, {level.author});
    message = gfx::ellipsised(byline, kShareDialogWidth - 2 * kPanelPadding) + "\n" + message;
  }
  Dialog::Look look{level.name, std::move(message), kShareDialogWidth, kSharedPicture.height + 8, !dialog_};
  picture_.emplace(context_.art, level);
  dialog_.emplace(context_, std::move(look), [items] { return items; }, leave);
}

void ShareCodeScene::keep(const content::LevelFile& level) {
  storage::FileSystem& files = context_.profile.files();
  const storage::Path file = storage::ownLevelsFolder(context_.profile.home()) / (level.id + ".toml");
  try {
    files.makeFolders(file.parent_path());
    // One that is there already may have been edited since.
    if (!files.stamp(file).exists()) storage::writeAtomically(files, file, printLevel(level));
    go(ToLevelSelect{storage::ownLevelKey(file, context_.profile.home())});
  } catch (const storage::FileError& error) {
    context_.warn(error.what());
  }
}

void ShareCodeScene::handle(const Input& input) {
  if (pastes(input)) {
    read(context_.machine.clipboard());
  } else {
    dialog_->handle(input);
  }
}

void ShareCodeScene::step(const platform::StepInput& /*input*/) {
  dialog_->step();
  if (picture_) picture_->step();
}

void ShareCodeScene::draw(gfx::Canvas& canvas, float /*fraction*/) {
  dialog_->draw(canvas);
  if (!picture_ || dialog_->alpha() < 1) return;
  const gfx::Rect insert = dialog_->insert();
  const gfx::Rect area =
      kSharedPicture.movedBy({insert.x + (insert.width - kSharedPicture.width) / 2, insert.y + 1});
  picture_->draw(canvas, area);
  canvas.outline(area.grownBy(1), gfx::palette::kBronze[1]);
}

}  // namespace echoes::game
