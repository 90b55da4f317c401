#include "editor/panel/details_page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "content/level/level_text.hpp"
#include "editor/command_table.hpp"
#include "editor/missing_letter.hpp"
#include "editor/panel/theme_labels.hpp"

namespace echoes::editor {
namespace {

std::string nameOfField(int field) { return "field." + std::to_string(field); }

/// Whether it is for a command that takes the typed text with it.
bool endsTyping(const ui::Input& input) {
  using enum EditorCommand;
  const auto* key = input.as<platform::KeyEvent>();
  if (key == nullptr || !key->down) return false;
  const std::optional<EditorCommand> command = commandOf(*key);
  return command == Save || command == SaveAs || command == Open || command == Undo || command == Help;
}

std::string headingOfHints(HintOwner owner) {
  if (owner.kind == HintOwner::Kind::Room) return tr("Hints for room {number}", {{"number", owner.room + 1}});
  return owner.kind == HintOwner::Kind::Ember ? tr("Hints for the ember") : tr("Hints");
}

}  // namespace

void DetailsPage::layOut(ui::Column& column, const ButtonFor& buttonFor) {
  const content::LevelFile& level = file_.document().level();
  column.heading(tr("Name"));
  const ui::Metrics metrics = column.layout().metrics;
  const std::string howToType = metrics.finger ? tr("Tap to type") : tr("Click to type");
  addField(column, kName, level.name, "", withKeys(howToType, keysOf(EditorCommand::Details), metrics));
  column.heading(tr("Author"));
  addField(column, kAuthor, level.author, tr("Your name…"), howToType);

  column.heading(tr("Theme"));
  column.stepper(
      {.name = "theme", .label = tr(kThemeLabels[file_.theme()]), .tip = tr("The level's look and music")},
      [this](int direction) {
        if (file_.holdsDetails())
          file_.document().setCaption(LevelField::Theme, nameOfThemeBeside(file_.theme(), direction));
      });

  column.heading(tr("Par"));
  const std::string par =
      level.par ? trn("{count} cast", "{count} casts", *level.par) : tr(msg("par", "none"));
  column.stepper({.name = "par", .label = par, .tip = tr("The fewest casts known to clear it")},
                 [this, casts = level.par.value_or(-1)](int direction) {
                   const int next = std::min(casts, std::numeric_limits<int>::max() - 1) + direction;
                   if (file_.holdsDetails())
                     file_.document().setPar(next < 0 ? std::nullopt : std::optional(next));
                 });

  for (const HintField& hint : hintFields()) {
    if (hint.index == 0) layOutHints(column, hint.owner);
  }
  confined_ = false;

  column.heading(tr("Size"));
  ui::Widget size = buttonFor(EditorCommand::Size);
  size.label = fmt::format("{} × {}", level.grid.columns(), level.grid.rows());
  column.add(std::move(size));
  column.heading(tr("Pack"));
  column.add(buttonFor(EditorCommand::Pack));
}

void DetailsPage::layOutHints(ui::Column& column, HintOwner owner) {
  // Translators: "{cast}" and "{jump}" are shown as they are, since a maker types them so.
  const std::string tip =
      tr("From a nudge to the plain rule. {cast}, {jump} and so on show the player's key. An emptied hint is "
         "removed.");
  confined_ = true;
  column.heading(headingOfHints(owner));
  for (int field = kFirstHint; const HintField& hint : hintFields()) {
    const bool adds = hint.index == file_.document().hintsOf(owner).size();
    if (hint.owner == owner) addField(column, field, textOf(hint), adds ? tr("Add a hint…") : "", tip);
    ++field;
  }
}

std::vector<DetailsPage::HintField> DetailsPage::hintFields() const {
  // Those of any further rooms stay in the file.
  constexpr std::size_t kMostRoomsListed = 32;
  const content::LevelFile& level = file_.document().level();
  std::vector<HintField> fields;
  const auto add = [&](HintOwner owner) {
    for (std::size_t index = 0; index <= file_.document().hintsOf(owner).size(); ++index)
      fields.push_back({owner, index});
  };
  add({});
  const std::size_t waystones = level.grid.cellsOf(world::Tile::Waystone).size();
  const std::size_t rooms = std::max(level.roomHints.size(), waystones == 0 ? 0 : waystones + 1);
  for (std::size_t room = 0; room < std::min(rooms, kMostRoomsListed); ++room)
    add({HintOwner::Kind::Room, room});
  if (!level.emberHints.empty() || level.hasEmber()) add({HintOwner::Kind::Ember});
  return fields;
}

void DetailsPage::addField(ui::Column& column, int field, std::string text, std::string placeholder,
                           std::string tip) {
  ui::Widget widget{.kind = ui::Kind::Field, .name = nameOfField(field), .label = std::move(text)};
  if (typing_ && typing_->field == field) {
    widget.label = typing_->text.text();
    widget.typing = &typing_->text;
    widget.chosen = true;
    widget.drag = [this, width = column.width()](gfx::Pixel at) { typing_->text.point(at, width); };
  } else {
    widget.tip = std::move(tip);
    widget.press = [this, field] { beginTypingAfterEdit(field); };
    if (widget.label.empty())
      std::tie(widget.label, widget.colour) = std::pair(std::move(placeholder), ui::kQuietColour);
  }
  const std::string shown = column.add(std::move(widget)).label;
  warnOfMissingLetter(column, shown);
}

bool DetailsPage::handle(const ui::Input& input) {
  using platform::Scancode;
  if (!typing_) return false;
  if (const auto* typed = input.as<platform::TextEvent>()) typing_->text.type(*typed);
  if (input.presses(platform::PadButton::South)) finishTyping();
  if (input.presses(platform::PadButton::East)) typing_.reset();
  const auto* key = input.as<platform::KeyEvent>();
  if (endsTyping(input)) {
    finishTyping();
    return false;
  }
  if (key == nullptr || !key->down || typing_->text.composing()) return true;
  switch (key->key) {
    case Scancode::Escape: typing_.reset(); break;
    case Scancode::Enter:
    case Scancode::KeypadEnter: finishTyping(); break;
    case Scancode::Tab: typeInNext(key->modifiers.has(platform::Modifier::Shift)); break;
    default: typing_->text.press(*key, machine_);
  }
  return true;
}

void DetailsPage::typeInNext(bool backwards) {
  const auto countFields = [this] { return kFirstHint + static_cast<int>(hintFields().size()); };
  const int field = typing_->field;
  const int before = countFields();
  const HintOwner owner = typing_->hint.owner;
  finishTyping();
  // An emptied hint is gone, and the next has taken its place.
  const int onward = countFields() < before ? 0 : 1;
  beginTyping(gfx::floorMod(field + (backwards ? -1 : onward), countFields()));
  if (confined_ && typing_ && (typing_->field < kFirstHint || typing_->hint.owner != owner)) typing_.reset();
}

void DetailsPage::beginTypingAfterEdit(int field) {
  const bool below = typing_ && field > typing_->field;
  const auto before = std::ssize(hintFields());
  finishTyping();
  beginTyping(below ? field + static_cast<int>(std::ssize(hintFields()) - before) : field);
}

void DetailsPage::beginTyping(int field) {
  finishTyping();
  if (!file_.holdsDetails()) return;
  const content::LevelFile& level = file_.document().level();
  if (field < kFirstHint) {
    typing_ = Typing{field, ui::TextField(field == kName ? level.name : level.author)};
    return;
  }
  // Leaving the last field may have taken a hint out.
  const std::vector<HintField> fields = hintFields();
  const int index = std::min(field - kFirstHint, static_cast<int>(fields.size()) - 1);
  typing_ = Typing{kFirstHint + index, ui::TextField(textOf(fields[index])), fields[index]};
}

void DetailsPage::finishTyping() {
  // A text that is refused stays in its field.
  if (typing_ && typing_->field < kFirstHint &&
      base::fromUtf8(typing_->text.text()).size() > content::kLongestName)
    throw EditError(tr("A name can have {most} characters at most", {{"most", content::kLongestName}}));
  putTypedText(file_.document());
  typing_.reset();
}

void DetailsPage::putTypedText(Document& document) const {
  if (!typing_) return;
  if (typing_->field >= kFirstHint) {
    document.setHint(typing_->hint.index, typing_->text.text(), typing_->hint.owner);
  } else {
    document.setCaption(typing_->field == kName ? LevelField::Name : LevelField::Author,
                        typing_->text.text());
  }
}

std::optional<std::string> DetailsPage::typedField() const {
  return typing_ ? std::optional(nameOfField(typing_->field)) : std::nullopt;
}

std::string DetailsPage::textOf(const HintField& field) const {
  const std::span<const std::string> hints = file_.document().hintsOf(field.owner);
  return field.index < hints.size() ? hints[field.index] : "";
}

}  // namespace echoes::editor
