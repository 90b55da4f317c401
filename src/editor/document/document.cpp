#include "editor/document/document.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "content/level/decor_text.hpp"
#include "content/level/map.hpp"
#include "content/level/script_splice.hpp"
#include "content/toml/toml_writer.hpp"

namespace echoes::editor {

std::string sentenceOf(std::string words) {
  std::erase(words, '`');
  // It may begin with a file's name, which must stay as it is.
  const bool named = words.find('.') < words.find(' ');
  if (!named && !words.empty())
    words[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(words[0])));
  return words;
}

Document::Document(std::string text, std::string fileName)
    : fileName_(std::move(fileName)), history_(std::move(text)) {
  adopt(draftOf(history_.text()));
}

Document::Document(std::string text, std::string fileName, Draft draft)
    : fileName_(std::move(fileName)), history_(std::move(text)) {
  adopt(std::move(draft));
}

std::string Document::withAllMovedBy(const MapEdit& edit) const {
  if (isBareMap()) return text();
  std::string moved =
      edit.shift == world::Cell{} ? text() : content::withScriptsMoved(text(), level_, edit.shift);
  if (level_.decor.empty() && level_.keepers.empty()) return moved;
  return content::withDecorMoved(moved, [&](world::Cell cell) { return edit.placeOf(cell); });
}

void Document::setMap(const MapEdit& edit) {
  if (edit.grid == level_.grid && edit.erased.empty()) return;
  const std::string before = withAllMovedBy(edit);
  if (const std::optional<content::Span> rows =
          isBareMap() ? content::Span{content::startOfText(before), before.size()}
                      : content::plainBlockOf(before, "map")) {
    for (const content::Spelling spelling : {content::Spelling::AsFound, content::Spelling::Dotted}) {
      const std::string after =
          spliced(before, *rows, withMap(rows->in(before), edit, spelling, content::newlineOf(before)));
      Draft draft = content::parseLevelDraft(after, fileName_);
      if (!draft.value || draft.value->grid != edit.grid) continue;
      if (after == text()) return;
      history_.change(after);
      adopt(std::move(draft));
      return;
    }
  }
  if (edit.grid == level_.grid) return;
  const std::string rows = content::printMap(edit.grid);
  setText(isBareMap() ? content::withLineEnds(rows, content::newlineOf(before))
                      : content::withValue(before, "map", content::printTomlBlock(rows)));
}

void Document::setCaption(LevelField caption, std::string_view words) {
  constexpr std::array<std::string_view, 3> kKeys{"name", "author", "theme"};
  const std::array<std::string_view, 3> now{level_.name, level_.author,
                                            level_.theme ? base::kThemeNames[*level_.theme] : ""};
  const auto index = static_cast<std::size_t>(caption);
  if (words == now[index]) return;
  setText(words.empty() ? content::withoutKey(toml(), kKeys[index])
                        : content::withValue(toml(), kKeys[index], content::printTomlString(words)));
}

void Document::setPar(std::optional<int> par) {
  if (par == level_.par) return;
  setText(par ? content::withValue(toml(), "par", std::to_string(*par)) : content::withoutKey(toml(), "par"));
}

void Document::setHint(std::size_t index, std::string_view words, HintOwner owner) {
  const std::span<const std::string> hints = hintsOf(owner);
  index = std::min(index, hints.size());
  if (words.empty() ? index == hints.size() : index < hints.size() && words == hints[index]) return;
  const std::string_view key = owner.kind == HintOwner::Kind::Ember ? "ember_hints" : "hints";
  if (owner.kind == HintOwner::Kind::Room) {
    setText(content::withInnerListItem(toml(), "room_hints", owner.room, index, words));
  } else if (words.empty()) {
    setText(content::withoutListItem(toml(), key, index));
  } else {
    setText(content::withListItem(toml(), key, index, content::printTomlString(words)));
  }
}

std::span<const std::string> Document::hintsOf(HintOwner owner) const {
  if (owner.kind == HintOwner::Kind::Level) return level_.hints;
  if (owner.kind == HintOwner::Kind::Ember) return level_.emberHints;
  if (owner.room >= level_.roomHints.size()) return {};
  return level_.roomHints[owner.room];
}

void Document::setSolution(Solution which, const content::Script& script, std::optional<int> par) {
  const std::string literal = content::printTomlBlock(content::printScript(script));
  const std::string solved =
      content::withValue(toml(), which == Solution::Ember ? "ember_solution" : "solution", literal);
  // Only a text that parses may be spliced again.
  static_cast<void>(draftOf(solved));
  setText(!par || par == level_.par ? solved : content::withValue(solved, "par", std::to_string(*par)));
}

void Document::setRoomSolution(int room, const content::Script& script) {
  content::LevelFile wanted = level_;
  wanted.roomSolutions.resize(std::max<std::size_t>(wanted.roomSolutions.size(), room));
  wanted.roomSolutions[room - 1] = script;
  setText(content::withSolutionsOf(toml(), level_, wanted));
}

void Document::addMustLose(const content::Script& script) {
  if (std::ranges::count(level_.mustLose, script) > 0) return;
  content::LevelFile wanted = level_;
  wanted.mustLose.push_back(script);
  setText(content::withSolutionsOf(toml(), level_, wanted));
}

void Document::removeMustLose(int number) {
  if (number > std::ssize(level_.mustLose)) return;
  setText(level_.mustLose.size() == 1 ? content::withoutKey(toml(), "must_lose")
                                      : content::withoutListItem(toml(), "must_lose", number - 1));
}

void Document::removeEmberSolution() { setText(content::withoutKey(toml(), "ember_solution")); }

void Document::removeRoomSolutionsFrom(int room) {
  std::string shorter = toml();
  for (auto count = std::ssize(level_.roomSolutions); count >= room; --count)
    shorter = content::withoutListItem(shorter, "room_solutions", count - 1);
  setText(shorter);
}

void Document::setRoomFrame(int room, std::optional<content::FrameOffset> offset) {
  std::string framed = toml();
  for (int index = std::min(static_cast<int>(level_.roomFrames.size()), room - 1); index < room; ++index) {
    const std::string words = content::printFrameOffset(index == room - 1 ? offset : std::nullopt);
    framed = content::withListItem(framed, "room_frames", index, content::printTomlString(words));
  }
  setText(framed);
}

void Document::setTeaches() { setText(content::withValue(toml(), "teaches", "true")); }

void Document::setPiece(std::size_t index, const std::optional<base::Decoration>& piece) {
  if (piece && index >= content::kMostDecor)
    throw EditError(
        tr("A level can have {most} pieces of decoration at most", {{"most", content::kMostDecor}}));
  if (piece && base::fromUtf8(piece->text).size() > content::kLongestSign)
    throw EditError(tr("A sign can have {most} characters at most", {{"most", content::kLongestSign}}));
  setText(content::withPiece(toml(), index, piece));
}

void Document::setText(std::string_view text) {
  if (text == history_.text()) return;
  Draft draft = draftOf(text);
  history_.change(text);
  adopt(std::move(draft));
}

void Document::rename(std::string fileName) {
  fileName_ = std::move(fileName);
  adopt(draftOf(text()));
}

void Document::restart(std::string text, std::string fileName) {
  const int revision = revision_;
  *this = Document(std::move(text), std::move(fileName));
  revision_ = revision + 1;
}

void Document::undo() {
  history_.undo();
  adopt(draftOf(text()));
}

void Document::redo() {
  history_.redo();
  adopt(draftOf(text()));
}

Document::Draft Document::draftOf(std::string_view text) const {
  Draft draft = content::parseLevelDraft(text, fileName_);
  if (draft.value) return draft;
  std::string faults = content::describe(draft.problems, fileName_);
  if (faults.ends_with('\n')) faults.pop_back();
  throw EditError(faults);
}

const std::string& Document::toml() const {
  if (isBareMap())
    throw EditError(tr("{file} holds only a map; a .toml file can hold the rest", {{"file", fileName_}}));
  return text();
}

void Document::adopt(Draft draft) {
  level_ = std::move(*draft.value);
  problems_ = std::move(draft.problems);
  ++revision_;
}

}  // namespace echoes::editor
