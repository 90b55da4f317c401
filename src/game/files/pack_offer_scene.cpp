#include "content/language/pack_words.hpp"
#include "game/dialog_scene.hpp"
#include "game/pack_order.hpp"
#include "storage/pack_translations.hpp"
#include "storage/transfer/pack_install.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::game {
namespace {

/// The levels of an old version that only their ids tie to the new one, at their new paths. The save knows
/// any other by its identity, its map or its path.
std::vector<content::LevelRef> renumberedLevels(const Context& context, const PlayedPack& old,
                                                const content::Pack& coming) {
  std::vector<content::LevelRef> moved;
  for (std::size_t index = 0; index < old.levels.size(); ++index) {
    const std::string& id = old.levels[index].file.id;
    const auto hasId = [&](const ChosenLevel& level) { return level.file.id == id; };
    if (std::ranges::count(coming.levels, id, &content::PackLevel::id) != 1 ||
        std::ranges::count_if(old.levels, hasId) != 1)
      continue;
    const content::PackLevel& next = *std::ranges::find(coming.levels, id, &content::PackLevel::id);
    if (!next.file || !old.known[index].marks.identity.empty()) continue;
    content::LevelRef& level = moved.emplace_back(old.known[index]);
    level.marks.path = context.levels.placeOf(storage::pathFromUtf8(next.path));
    level.marks.identity = next.file->identity;
  }
  return moved;
}

/// Checks the whole of a pack's zip, asks, and puts it among the player's own.
class PackOfferScene final : public DialogScene {
 public:
  PackOfferScene(Context& context, ToPackOffer request)
      : DialogScene(context), context_(context), request_(std::move(request)) {}

  void step(const platform::StepInput& input) override {
    DialogScene::step(input);
    if (installing_.done()) enter(storage::pathFromUtf8(*installing_.result));
  }

  void prepareFrame() override {
    if (files_ || !refusal_.empty()) return;
    try {
      goOnReading();
    } catch (const storage::TransferError& error) {
      refuse(error.what());
    } catch (const storage::FileError& error) {
      refuse(error.what());
    }
  }

 private:
  void goOnReading() {
    if (!reader_) reader_.emplace(request_.zip);
    if (!reader_->advance()) return;
    auto files =
        std::make_shared<const storage::PackFiles>(storage::packIn(reader_->takeFiles(), request_.name));
    pack_ = files->parse(files->folder);
    title_ = storage::findInPack(translationsIn(*files, context_.stores.languages.tag()),
                                 contextOf(pack_.cover), pack_.cover.title)
                 .value_or(pack_.cover.title);
    installed_ = installedVersionOf(context_.levels, pack_);
    isHere_ = installed_ && isInstalledIn(context_.stores.home, storage::folderOf(installed_->cover), *files);
    files_ = std::move(files);
    focus();
  }

  void refuse(std::string_view reason) {
    refusal_ = tr("{file} cannot be opened: {reason}. Nothing was changed.",
                  {{"file", content::quote(request_.name)}, {"reason", reason}});
    context_.mixer.play(Effect::MenuRefuse);
  }

  [[nodiscard]] ui::Dialog openPage() override {
    constexpr int kWidth = 280;
    ui::Dialog page{.title = files_ ? title_ : tr("Open a file"),
                    .message = refusal_,
                    .width = kWidth,
                    .back = goingTo(Back{})};
    if (installing_.ticket) {
      page.message = tr("Adding it to your levels…");
    } else if (files_) {
      page.message = summary();
      page.rows = choices();
    } else if (refusal_.empty()) {
      page.message = tr("Reading {file}…", {{"file", content::quote(request_.name)}});
    }
    page.rows.push_back(ui::row("back", tr("Back"), page.back));
    return page;
  }

  [[nodiscard]] std::string summary() const {
    const auto levels = std::ssize(pack_.levels);
    std::string words =
        pack_.cover.author.empty()
            ? trn("A pack of {count} level.", "A pack of {count} levels.", levels)
            : trn("A pack of {count} level, by {author}.", "A pack of {count} levels, by {author}.", levels,
                  {{"author", gfx::ellipsised(pack_.cover.author, 160)}});
    if (!installed_) return words;
    if (isHere_) return words + "\n" + tr("You have it already.");
    const int difference = pack_.cover.version - installed_->cover.version;
    if (difference == 0) return words + "\n" + tr("You have another version of it.");
    return words + "\n" +
           (difference > 0 ? tr("It is newer than the one that you have.")
                           : tr("It is older than the one that you have."));
  }

  [[nodiscard]] ui::Widgets choices() {
    const bool plays = request_.beneath != Beneath::Editor;
    const auto add = [this] {
      install(unusedPackFolder(context_.stores.home, context_.levels, files_->folder));
    };
    if (!installed_) return {ui::row("add", plays ? tr("Keep it and play") : tr("Keep in your levels"), add)};
    const storage::Path folder = storage::folderOf(installed_->cover);
    if (isHere_)
      return plays ? ui::Widgets{ui::row("play", tr("Play"), [this, folder] { enter(folder); })}
                   : ui::Widgets{};
    ui::Widgets rows{ui::row(
                         "replace", tr("Replace the one that you have"), [this, folder] { install(folder); },
                         tr("Your progress stays. The old files wait in Options, under Your files.")),
                     ui::row("add", tr("Keep both"), add, tr("This one starts with no progress."))};
    if (pack_.cover.version < installed_->cover.version) std::swap(rows[0], rows[1]);
    return rows;
  }

  void install(const storage::Path& folder) {
    const auto work = [home = context_.stores.home, folder, files = files_] {
      installPack(home, folder, *files);
      return storage::utf8Of(folder);
    };
    const auto done =
        [&context = context_, title = title_, tells = request_.beneath == Beneath::Editor,
         moved = renumberedLevels(context_, *playedPack(context_, folder),
                                  files_->parse(storage::utf8Of(folder)))](const std::string& /*folder*/) {
          if (!moved.empty()) context.progress.noteMoves(moved);
          context.loadAssets();
          // Otherwise its story opens, and says as much.
          if (tells)
            context.toasts.add(tr("{name} is now among your levels", {{"name", content::quote(title)}}));
        };
    installing_ =
        context_.errands.post(context_.writes, {"install " + storage::utf8Of(folder), work, done,
                                                tr("The pack is not kept yet. The game keeps trying.")});
  }

  void enter(const storage::Path& folder) {
    if (request_.beneath == Beneath::Editor) {
      go(Back{FilesChanged{}});
      return;
    }
    const SharedPack pack = playedPack(context_, folder);
    const std::optional<std::size_t> next = continueAt(context_, *pack);
    go(next ? intoPack(context_, pack, *next) : whereListed(context_, *pack));
  }

  Context& context_;
  ToPackOffer request_;
  std::optional<storage::ZipReader> reader_;
  std::string refusal_;
  /// Null until all is read.
  std::shared_ptr<const storage::PackFiles> files_;
  content::Pack pack_;
  /// In the player's language, if the pack has that.
  std::string title_;
  std::optional<content::Pack> installed_;
  /// That is this very version.
  bool isHere_ = false;
  Errands::Receipt installing_;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToPackOffer& request) {
  return std::make_unique<PackOfferScene>(context, request);
}

}  // namespace echoes::game
