#include "game/files/sending.hpp"
#include "game/pack_order.hpp"
#include "game/scene.hpp"
#include "storage/transfer/pack_install.hpp"

namespace echoes::game {
namespace {

/// Sends a pack out as a zip, or deletes it.
class PackActionsScene final : public Scene {
 public:
  PackActionsScene(Context& context, SharedPack pack)
      : context_(context),
        pack_(std::move(pack)),
        dialog_(context.host, [this](ui::Layout& layout) { layOutDialog(layout, openPage()); }) {}

  void handle(const Input& input) override { dialog_.handle(input); }

  void step(const platform::StepInput& /*input*/) override {
    dialog_.step();
    if (deleting_.done()) go(Back{FilesChanged{}});
  }

  void draw(gfx::Canvas& canvas, float /*fraction*/) const override { dialog_.draw(canvas); }
  [[nodiscard]] const ui::Form* form() const override { return &dialog_; }

 private:
  [[nodiscard]] std::function<void()> asking(bool asks) {
    return [this, asks] {
      asking_ = asks;
      dialog_.focus("");
    };
  }

  [[nodiscard]] ui::Dialog openPage() {
    constexpr int kWidth = 240;
    if (asking_) {
      return {tr("Delete the pack?"),
              tr("Its files go, until you bring them back from Your files, in Options. Your records stay."),
              kWidth,
              {ui::row("back", tr("Keep it"), asking(false)),
               ui::row("delete-it", tr("Delete it"), [this] { remove(); })},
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

  void remove() {
    const storage::Path folder = storage::folderOf(pack_->cover);
    const auto work = [home = context_.stores.home, folder] {
      storage::deletePack(home, folder);
      return std::string();
    };
    const auto done = [&context = context_, pack = pack_](const std::string& /*nothing*/) {
      // Their records must not pass to the next levels that take their names.
      std::vector<content::LevelRef> levels = pack->known;
      for (content::LevelRef& level : levels) level.marks.path.clear();
      context.progress.noteMoves(std::move(levels));
      context.toasts.add(
          tr("{file} is deleted. Options can bring it back.", {{"file", content::quote(pack->cover.title)}}));
    };
    deleting_ = context_.errands.post(context_.writes, {"delete " + storage::utf8Of(folder), work, done,
                                                        tr("It is not deleted yet. The game keeps trying.")});
  }

  Context& context_;
  SharedPack pack_;
  ui::Form dialog_;
  bool asking_ = false;
  Errands::Receipt deleting_;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToPackActions& request) {
  return std::make_unique<PackActionsScene>(context, request.pack);
}

}  // namespace echoes::game
