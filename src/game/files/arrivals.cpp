#include "game/files/arrivals.hpp"

#include "game/files/sending.hpp"
#include "storage/transfer/outside_files.hpp"
#include "storage/transfer/pack_zip.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::game {

bool Arrivals::take(const platform::Event& event) {
  if (const auto* copied = std::get_if<platform::CopiedEvent>(&event)) {
    context_.toasts.add(noticeOfCopy(copied->text));
    return true;
  }
  const bool arrives = std::holds_alternative<platform::FileDropEvent>(event) ||
                       std::holds_alternative<platform::FileEvent>(event) ||
                       std::holds_alternative<platform::LinkEvent>(event);
  if (!arrives) return false;
  context_.toasts.dismissWarnings();
  waiting_.push_back(event);
  return true;
}

void Arrivals::update() {
  if (waiting_.empty() || !isTurnOf(waiting_.front())) return;
  std::optional<Request> offer = offerOf(waiting_.front());
  if (offer) {
    // A level pauses, and is found so when the offer closes. If it is not yet able to, the offer waits.
    scenes_.handle({platform::WindowEvent::FocusLost});
    if (scenes_.leaving()) return;
    scenes_.open(std::move(*offer));
  }
  waiting_.pop_front();
}

/// Several files that come at once are offered one after another.
bool Arrivals::isTurnOf(const platform::Event& event) const {
  if (scenes_.leaving() || scenes_.has<ToRestore>() || scenes_.has<ToPackOffer>() || scenes_.has<Quit>())
    return false;
  const auto* card = std::get_if<ToShareCode>(&scenes_.showing());
  const bool offersFile =
      (card != nullptr && card->level) || std::holds_alternative<ToReplayCard>(scenes_.showing());
  return !offersFile || std::holds_alternative<platform::LinkEvent>(event);
}

Beneath Arrivals::beneath() const {
  if (scenes_.has<ToEditor>()) return Beneath::Editor;
  return scenes_.has<ToTitle>() || scenes_.has<ToMap>() || scenes_.has<ToLevelSelect>() ? Beneath::Menu
                                                                                        : Beneath::Level;
}

std::optional<Request> Arrivals::offerOf(const platform::Event& event) const {
  if (const auto* link = std::get_if<platform::LinkEvent>(&event)) return ToShareCode{link->code, beneath()};
  if (const auto* file = std::get_if<platform::FileEvent>(&event)) return offerOf(*file, {});
  const storage::Path& path = std::get<platform::FileDropEvent>(event).path;
  try {
    std::string bytes = storage::readOutsideFile(context_.stores.home, path);
    return offerOf({storage::utf8Of(path.filename()), std::make_shared<const std::string>(std::move(bytes))},
                   path);
  } catch (const storage::FileError& error) {
    context_.warn(error.what());
    return std::nullopt;
  }
}

std::optional<Request> Arrivals::offerOf(const platform::FileEvent& file, const storage::Path& path) const {
  const auto refuse = [&](const content::Problems& problems) {
    context_.warn(describe(*firstError(problems), file.name),
                  describe(problems, path.empty() ? file.name : storage::utf8Of(path)));
    return std::nullopt;
  };
  if (!file.bytes) {
    return refuse({{content::kWholeFile, tr("it cannot be read, or is over the limit of {size} MiB",
                                            {{"size", storage::kMaxZipBytes >> 20U}})}});
  }
  const std::string& bytes = *file.bytes;
  if (storage::isPackZip(file.bytes)) return ToPackOffer{file.name, file.bytes, beneath()};
  if (storage::isZip(bytes)) return ToRestore{file.name, file.bytes, beneath()};
  if (scenes_.offerFile({file.name, bytes}, path)) return std::nullopt;
  const content::FileKind kind =
      content::kindOfFile(std::string_view(bytes).substr(0, content::kMaxReplayBytes));
  if (kind == content::FileKind::ShareCode) return ToShareCode{bytes, beneath()};
  if (kind == content::FileKind::Replay) {
    content::Parsed<content::Replay> replay = content::parseReplay(bytes);
    if (!replay.value) return refuse(replay.problems);
    return ToReplayCard{std::make_shared<const content::Replay>(std::move(*replay.value)), file.bytes};
  }
  content::Parsed<content::LevelFile> level = content::parseLevel(bytes, file.name);
  if (!level.value) return refuse(level.problems);
  const auto source = std::make_shared<const storage::NamedFile>(storage::NamedFile{file.name, bytes});
  return ToShareCode{.beneath = beneath(),
                     .level = ChosenLevel{.file = std::move(*level.value), .path = path, .source = source}};
}

}  // namespace echoes::game
