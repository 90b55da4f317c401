#include "game/dialog_scene.hpp"
#include "game/files/deleting.hpp"
#include "game/files/sending.hpp"
#include "game/pack_order.hpp"

namespace echoes::game {
namespace {

/// Sends a pack out as a zip, or deletes it.
class PackActionsScene final : public DialogScene {
 public:
  PackActionsScene(Context& context, SharedPack pack)
      : DialogScene(context), context_(context), pack_(std::move(pack)) {}

  void step(const platform::StepInput& input) override {
    DialogScene::step(input);
    if (deleting_.done()) go(Back{FilesChanged{}});
  }

 private:
  [[nodiscard]] std::function<void()> asking(bool asks) {
    return [this, asks] {
      asking_ = asks;
      focus();
    };
  }

  [[nodiscard]] ui::Dialog openPage() override {
    constexpr int kWidth = 240;
    if (asking_) {
      return {
          tr("Delete the pack?"),
          tr("Its files go, until you bring them back from Your files, in Options. Your records stay."),
          kWidth,
          {ui::row("back", tr("Keep it"), asking(false)),
           ui::row("delete-it", tr("Delete it"), [this] { deleting_ = deleteOwnPack(context_, *pack_); })},
          asking(false)};
    }
    return {pack_->cover.title,
            "",
            kWidth,
            {ui::row("download", tr("Save as a zip"), [this] { send(); }),
             ui::row("delete", tr("Delete…"), asking(true)), ui::row("back", tr("Back"), goingTo(Back{}))},
            goingTo(Back{})};
  }

  void send() {
    if (const std::optional<std::string> refusal = sendPack(context_, storage::folderOf(pack_->cover)))
      context_.warn(tr("It cannot be shared: {reason}.", {{"reason", *refusal}}));
  }

  Context& context_;
  SharedPack pack_;
  bool asking_ = false;
  Errands::Receipt deleting_;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToPackActions& request) {
  return std::make_unique<PackActionsScene>(context, request.pack);
}

}  // namespace echoes::game
