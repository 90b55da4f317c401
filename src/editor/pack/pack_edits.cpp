#include "editor/pack/pack_edits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/level/level_text.hpp"
#include "content/toml/toml_writer.hpp"
#include "editor/document/document_file.hpp"
#include "storage/transfer/zip.hpp"

namespace echoes::editor {
namespace {

using storage::Path;
using storage::pathFromUtf8;
using storage::utf8Of;

std::string fileNameOf(const content::PackLevel& level) {
  return utf8Of(pathFromUtf8(level.path).filename());
}
std::string folderNameOf(const content::PackAct& act) { return utf8Of(storage::folderOf(act).filename()); }

std::size_t placeIn(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::find(names, name) - names.begin();
}

std::string nameLiteral(std::string_view name) {
  return content::printTomlString(content::withinLongestName(name));
}

std::string withNewIdentity(std::string_view level) {
  return content::withValue(level, "identity", content::printTomlString(storage::uniqueDigits()));
}

}  // namespace

PackEdit PackEdits::newPack(const Path& folder, std::string_view title) {
  const Path path = folder / content::kActFileName;
  std::string text = fmt::format("format = {}\ntitle = {}\nidentity = {}\n", content::kActFormat,
                                 nameLiteral(title), content::printTomlString(storage::uniqueDigits()));
  return {{{{path, std::nullopt, std::move(text)}}}, path};
}

PackEdit PackEdits::inserted(const content::PackAct& act, const Path& path, std::string text,
                             std::size_t place) const {
  Names order = levelsIn(act);
  order.insert(order.begin() + static_cast<std::ptrdiff_t>(std::min(place, order.size())),
               utf8Of(path.filename()));
  return {{{{path, std::nullopt, std::move(text)}, reordered(act, std::move(order), foldersIn(act))}}, path};
}

PackEdit PackEdits::addLevel(const content::PackAct& act, std::string_view name) const {
  const Path path = unusedPath(act, name);
  return inserted(act, path, content::withValue(plainRoomFor(path), "name", nameLiteral(name)),
                  pack_.levels.size());
}

PackEdit PackEdits::addFile(const content::PackAct& act, const storage::NamedFile& level) const {
  const content::Parsed<content::LevelFile> parsed = content::parseLevel(level.bytes, level.name);
  if (!parsed.value) throw EditError(describe(*firstError(parsed.problems), level.name));
  std::string text = content::isBareMapPath(level.name) ? printLevel(*parsed.value) : level.bytes;
  // Its file's name may have been its only one.
  text = withNewIdentity(content::withValue(text, "name", nameLiteral(parsed.value->name)));
  return inserted(act, unusedPath(act, parsed.value->id), std::move(text), pack_.levels.size());
}

PackEdit PackEdits::duplicate(const content::PackLevel& level) const {
  const std::string name = tr("{name} (copy)", {{"name", level.file.value().name}});
  const content::PackAct& act = actOf(level);
  return inserted(act, unusedPath(act, level.id),
                  withNewIdentity(content::withValue(tomlOf(level), "name", nameLiteral(name))),
                  placeIn(levelsIn(act), fileNameOf(level)) + 1);
}

PackEdit PackEdits::rename(const content::PackLevel& level, std::string_view name) const {
  const Path path = pathFromUtf8(level.path);
  std::string renamed = content::withValue(tomlOf(level), "name", nameLiteral(name));
  if (!content::isBareMapPath(level.path)) return {{{{path, levels_.read(path), std::move(renamed)}}}};
  // A bare map has no room for a name.
  const content::PackAct& act = actOf(level);
  const Path toml = unusedPath(act, name);
  Names order = levelsIn(act);
  order.at(placeIn(order, fileNameOf(level))) = utf8Of(toml.filename());
  return {{{{toml, std::nullopt, std::move(renamed)},
            {path, levels_.read(path), std::nullopt},
            reordered(act, std::move(order), foldersIn(act))}},
          toml};
}

bool PackEdits::canMove(const content::PackLevel& level, int direction) const {
  const content::PackLevel& end = direction < 0 ? pack_.levels.front() : pack_.levels.back();
  return &end != &level || (level.act + direction >= 0 && level.act + direction < std::ssize(pack_.acts));
}

PackEdit PackEdits::move(const content::PackLevel& level, int direction) const {
  const content::PackAct& act = actOf(level);
  Names order = levelsIn(act);
  const auto place = static_cast<std::ptrdiff_t>(placeIn(order, fileNameOf(level)));
  if (place + direction >= 0 && place + direction < std::ssize(order)) {
    std::swap(order[place], order[place + direction]);
    return {{{reordered(act, std::move(order), foldersIn(act))}}};
  }
  const content::PackAct& next = pack_.acts.at(level.act + direction);
  const Path from = pathFromUtf8(level.path);
  Path to = storage::folderOf(next) / from.filename();
  if (levels_.readIfThere(to)) to = unusedPath(next, level.id, utf8Of(from.extension()));
  const std::string text = levels_.read(from);
  PackEdit edit = inserted(next, to, text, direction > 0 ? 0 : pack_.levels.size());
  order.erase(order.begin() + place);
  edit.change.files.push_back(reordered(act, std::move(order), foldersIn(act)));
  edit.change.files.push_back({from, text, std::nullopt});
  return edit;
}

PackEdit PackEdits::remove(const content::PackLevel& level) const {
  const content::PackAct& act = actOf(level);
  Names order = levelsIn(act);
  const std::size_t place = placeIn(order, fileNameOf(level));
  std::erase(order, fileNameOf(level));
  const Path path = pathFromUtf8(level.path);
  const Path chosen = order.empty()
                          ? pathFromUtf8(act.path)
                          : path.parent_path() / pathFromUtf8(order[std::min(place, order.size() - 1)]);
  return {{{{path, levels_.read(path, storage::kMaxUnzippedBytes), std::nullopt},
            reordered(act, std::move(order), foldersIn(act))},
           true},
          chosen};
}

PackEdit PackEdits::addAct(std::string_view title, bool takesLevels) const {
  const content::PackAct& cover = pack_.acts.front();
  Names folders = foldersIn(cover);
  const std::string stem = storage::fileStemFor(title);
  std::string name = stem;
  const auto isTaken = [&] {
    return name == "assets" || name == "languages" || levels_.exists(storage::folderOf(cover) / name);
  };
  for (int number = 2; isTaken(); ++number) name = fmt::format("{}-{}", stem, number);
  folders.push_back(name);
  const Path path = storage::folderOf(cover) / name / content::kActFileName;
  std::string text = fmt::format("title = {}\n", nameLiteral(title));
  const Names levels = levelsIn(cover);
  if (takesLevels) text = content::withValue(text, "order", content::printTomlList(levels));
  PackEdit edit{
      {{{path, std::nullopt, std::move(text)}, reordered(cover, takesLevels ? Names() : levels, folders)}},
      path};
  for (const std::string& level : takesLevels ? levels : Names()) {
    const Path from = storage::folderOf(cover) / pathFromUtf8(level);
    const std::string bytes = levels_.read(from);
    edit.change.files.push_back({path.parent_path() / from.filename(), std::nullopt, bytes});
    edit.change.files.push_back({from, bytes, std::nullopt});
  }
  return edit;
}

bool PackEdits::canMove(const content::PackAct& act, int direction) const {
  if (act.folder.empty()) return false;
  const Names folders = foldersIn(outerActOf(act));
  return folderNameOf(act) != (direction < 0 ? folders.front() : folders.back());
}

PackEdit PackEdits::move(const content::PackAct& act, int direction) const {
  const content::PackAct& outer = outerActOf(act);
  Names folders = foldersIn(outer);
  const std::size_t place = placeIn(folders, folderNameOf(act));
  std::swap(folders.at(place), folders.at(place + direction));
  return {{{reordered(outer, levelsIn(outer), folders)}}};
}

PackEdit PackEdits::remove(const content::PackAct& act) const {
  const content::PackAct& outer = outerActOf(act);
  Names folders = foldersIn(outer);
  std::erase(folders, folderNameOf(act));
  const Path path = pathFromUtf8(act.path);
  return {
      {{{path, levels_.readIfThere(path), std::nullopt}, reordered(outer, levelsIn(outer), folders)}, true},
      pathFromUtf8(outer.path)};
}

PackEdit PackEdits::setKey(const content::PackAct& act, std::string_view key,
                           std::string_view literal) const {
  return {{{editOf(act, [&](const std::string& text) {
    return literal.empty() ? content::withoutKey(text, key) : content::withValue(text, key, literal);
  })}}};
}

PackEdit PackEdits::setPassage(const content::PackAct& act, std::string_view key, std::size_t index,
                               std::size_t count, std::string_view words) const {
  return {{{editOf(act, [&](const std::string& text) {
    if (!words.empty()) return content::withListItem(text, key, index, content::printTomlString(words));
    return index < count ? content::withoutListItem(text, key, index) : text;
  })}}};
}

PackEdit PackEdits::setFile(std::string_view name, std::optional<std::string> bytes) const {
  const Path path = storage::folderOf(pack_.cover) / pathFromUtf8(name);
  const std::optional<std::string> before =
      levels_.exists(path) ? std::optional(levels_.read(path, storage::kMaxUnzippedBytes)) : std::nullopt;
  return {{{{path, before, std::move(bytes)}}, true}, pathFromUtf8(pack_.cover.path)};
}

const content::PackAct& PackEdits::outerActOf(const content::PackAct& act) const {
  const Path outer = storage::folderOf(act).parent_path();
  return *std::ranges::find(pack_.acts, outer, storage::folderOf);
}

PackEdits::Names PackEdits::levelsIn(const content::PackAct& act) const {
  Names names;
  for (const content::PackLevel& level : pack_.levels) {
    if (actOf(level).path == act.path) names.push_back(fileNameOf(level));
  }
  return names;
}

PackEdits::Names PackEdits::foldersIn(const content::PackAct& act) const {
  Names names;
  for (const content::PackAct& inner : pack_.acts) {
    if (!inner.folder.empty() && storage::folderOf(inner).parent_path() == storage::folderOf(act))
      names.push_back(folderNameOf(inner));
  }
  return names;
}

Path PackEdits::unusedPath(const content::PackAct& act, std::string_view name,
                           std::string_view extension) const {
  const std::string stem = storage::fileStemFor(name);
  for (int number = 1;; ++number) {
    const std::string file =
        (number == 1 ? stem : fmt::format("{}-{}", stem, number)) + std::string(extension);
    Path path = storage::folderOf(act) / file;
    if (!levels_.exists(path) &&
        std::ranges::count(pack_.levels, content::idOfPath(file), &content::PackLevel::id) == 0)
      return path;
  }
}

std::string PackEdits::tomlOf(const content::PackLevel& level) const {
  const std::string text = levels_.read(pathFromUtf8(level.path));
  const content::Parsed<content::LevelFile> parsed = content::parseLevel(text, level.path);
  if (!parsed.value) throw EditError(describe(*firstError(parsed.problems), fileNameOf(level)));
  return content::isBareMapPath(level.path) ? printLevel(*parsed.value) : text;
}

storage::FileChange PackEdits::editOf(const content::PackAct& act,
                                      const std::function<std::string(const std::string&)>& edit) const {
  const Path path = pathFromUtf8(act.path);
  const std::optional<std::string> before = levels_.readIfThere(path);
  const std::string text = before.value_or("");
  // Only a text that this release reads whole may be spliced.
  if (const content::Problems problems = content::parseAct(text, "").problems; hasErrors(problems))
    throw EditError(describe(*firstError(problems), storage::shownPath(path)));
  return {path, before, edit(text)};
}

storage::FileChange PackEdits::reordered(const content::PackAct& act, Names levels,
                                         const Names& folders) const {
  levels.insert(levels.end(), folders.begin(), folders.end());
  return editOf(act, [&](const std::string& text) {
    return levels.empty() ? content::withoutKey(text, "order")
                          : content::withValue(text, "order", content::printTomlList(levels));
  });
}

}  // namespace echoes::editor
