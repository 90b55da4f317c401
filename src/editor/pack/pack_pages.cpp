#include "editor/pack/pack_pages.hpp"

#include <fmt/core.h>

#include "base/printable.hpp"
#include "content/level/level_text.hpp"
#include "content/toml/toml_writer.hpp"
#include "editor/panel/remedies.hpp"
#include "editor/panel/theme_labels.hpp"
#include "game/select/catalogue.hpp"

namespace echoes::editor {
namespace {

struct NamedTint {
  Message name;
  std::uint32_t colour;
};
constexpr auto kNamedTints = std::to_array<NamedTint>({{msg("Crimson"), 0x9c3440},
                                                       {msg("Rust"), 0xa0562c},
                                                       {msg("Gold"), 0xa08434},
                                                       {msg("Olive"), 0x6c8034},
                                                       {msg("Green"), 0x38804c},
                                                       {msg("Teal"), 0x2c8080},
                                                       {msg("Blue"), 0x3864a8},
                                                       {msg("Violet"), 0x6448a4},
                                                       {msg("Rose"), 0xa04880},
                                                       {msg("Grey"), 0x707070}});
constexpr std::array kScenePartLabels{msg("Air: {colour}"), msg("Stone: {colour}"), msg("Growth: {colour}")};

/// Past the last for one that has no name, or for none.
int indexOfTint(std::optional<base::Tint> tint) {
  const auto* const found = std::ranges::find_if(
      kNamedTints, [&](const NamedTint& each) { return base::Tint{each.colour} == tint; });
  return static_cast<int>(found - kNamedTints.begin());
}

std::string labelOfTint(std::optional<base::Tint> tint) {
  if (!tint) return tr("the theme's own");
  const int index = indexOfTint(tint);
  return index < std::ssize(kNamedTints) ? tr(kNamedTints.at(index).name) : content::printTint(*tint);
}

ui::Widget textButton(std::string name, const std::string& text, const std::string& placeholder,
                      std::function<void()> press) {
  return {.kind = ui::Kind::Field,
          .name = std::move(name),
          .label = text.empty() ? placeholder : text,
          .colour = text.empty() ? ui::kQuietColour : ui::kTextColour,
          .press = std::move(press)};
}

ui::Widget enabledIf(bool enabled, ui::Widget widget) {
  widget.enabled = enabled;
  return widget;
}

}  // namespace

void PackPages::ask(std::string title, std::string_view text, std::function<void(const std::string&)> use,
                    bool mayBeEmpty) {
  dialog_.askForText(std::move(title), text, [use = std::move(use), mayBeEmpty](const std::string& typed) {
    return ui::Widgets{enabledIf(mayBeEmpty || !content::isBlank(typed),
                                 ui::row("done", tr("Done"), [use, typed] { use(typed); })),
                       ui::row("cancel", tr("Cancel"), {})};
  });
}

void PackPages::editLevel(LevelEdit edit) {
  pack_.edit([this, edit = std::move(edit)](const PackEdits& edits) {
    return pack_.chosenLevel() != nullptr ? edit(edits, *pack_.chosenLevel()) : PackEdit{};
  });
}

void PackPages::editAct(ActEdit edit) {
  pack_.edit(
      [this, edit = std::move(edit)](const PackEdits& edits) { return edit(edits, pack_.chosenAct()); });
}

std::string PackPages::chosenEntry() const {
  const content::Pack& pack = pack_.pack();
  if (const content::PackLevel* level = pack_.chosenLevel())
    return fmt::format("level.{}", level - pack.levels.data() + 1);
  return fmt::format("act.{}", &pack_.chosenAct() - pack.acts.data());
}

ui::Widget PackPages::entryOf(const content::PackLevel& level, std::size_t number) {
  const std::optional<analysis::Findings> faults = audit_.faultsOf(level);
  const bool fails = !level.file || (faults && !faults->empty());
  const std::string_view sound = faults ? "✓" : "○";
  const bool chosen = pack_.chosenLevel() == &level;
  return {.kind = ui::Kind::Item,
          .name = fmt::format("level.{}", number),
          .label = fmt::format("  {} {}. {}", fails ? "×" : sound, number,
                               gfx::ellipsised(level.file ? level.file->name : level.id, 300)),
          .colour = fails ? ui::kWarningColour : ui::kTextColour,
          .chosen = chosen,
          .press = [this, chosen, path = level.path] {
            chosen ? ways_.editLevel() : pack_.choose(storage::pathFromUtf8(path));
          }};
}

void PackPages::layOutList(ui::Column& column) {
  const content::Pack& pack = pack_.pack();
  std::size_t next = 0;
  for (int index = 0; const content::PackAct& act : pack.acts) {
    column.add({.kind = ui::Kind::Item,
                .name = fmt::format("act.{}", index),
                .label = index == 0 ? tr("The pack: story, ending and look")
                                    : tr("Act: {title}", {{"title", gfx::ellipsised(act.title, 300)}}),
                .colour = hasErrors(act.problems) ? ui::kWarningColour : gfx::palette::kBronze[3],
                .chosen = pack_.chosenLevel() == nullptr && &pack_.chosenAct() == &act,
                .press = [this, path = act.path] { pack_.choose(storage::pathFromUtf8(path)); }});
    for (; next < pack.levels.size() && pack.levels[next].act == index; ++next)
      column.add(entryOf(pack.levels[next], next + 1));
    ++index;
  }
  if (pack.levels.empty()) column.text(tr("It has no level yet. Add one below."), ui::kQuietColour);
}

void PackPages::askForAct() {
  const content::Pack& pack = pack_.pack();
  const bool isFirst = pack.acts.size() == 1 && !pack.levels.empty();
  dialog_.askForText(tr("The act's title"), "", [this, isFirst](const std::string& title) {
    const auto adding = [&](std::string name, Message label, bool takesLevels) {
      return enabledIf(
          !content::isBlank(title), ui::row(std::move(name), tr(label), [this, title, takesLevels] {
            pack_.edit(
                [title, takesLevels](const PackEdits& edits) { return edits.addAct(title, takesLevels); });
          }));
    };
    ui::Widgets rows{adding("done", isFirst ? msg("Add it after the levels so far") : msg("Done"), false),
                     ui::row("cancel", tr("Cancel"), {})};
    if (isFirst) rows.insert(rows.begin(), adding("gather", msg("Put the levels so far into it"), true));
    return rows;
  });
}

void PackPages::removeLevel() {
  editLevel([this](const PackEdits& edits, const content::PackLevel& level) {
    PackEdit removal = edits.remove(level);
    pack_.afterEdits([this, name = level.file ? level.file->name : level.id] {
      ways_.tell(tr("{file} is deleted. Options can bring it back.", {{"file", content::quote(name)}}));
    });
    return removal;
  });
}

ui::Widgets PackPages::addingButtons() {
  const auto addLevel = [this] {
    ask(tr("The level's name"), tr("Level {number}", {{"number", pack_.pack().levels.size() + 1}}),
        [this](const std::string& name) {
          editAct([name](const PackEdits& edits, const content::PackAct& act) {
            return edits.addLevel(act, name);
          });
        });
  };
  return {
      ui::button("add-level", tr("Add a level"), addLevel, tr("A plain room, at the end of the chosen act.")),
      ui::button(
          "add-act", tr("Add an act"), [this] { askForAct(); },
          tr("A part of the pack with a title, a story and a look of its own.")),
      ui::button("add-file", tr("Add a file…"), ways_.addFile,
                 tr("A level, a picture or a sound. You can also drop one here."))};
}

void PackPages::layOutChosen(ui::Column& column) {
  pack_.chosenLevel() != nullptr ? layOutLevel(column, *pack_.chosenLevel())
                                 : layOutAct(column, pack_.chosenAct());
}

void PackPages::layOutLevel(ui::Column& column, const content::PackLevel& level) {
  const auto moving = [&](std::string name, Message label, int direction) {
    const auto move = [direction](const PackEdits& edits, const content::PackLevel& each) {
      return edits.canMove(each, direction) ? edits.move(each, direction) : PackEdit{};
    };
    return enabledIf(pack_.edits().canMove(level, direction),
                     ui::button(std::move(name), tr(label), [this, move] { editLevel(move); }));
  };
  const auto rename = [this, name = level.file ? level.file->name : ""] {
    ask(tr("The level's name"), name, [this](const std::string& typed) {
      editLevel([typed](const PackEdits& edits, const content::PackLevel& each) {
        return edits.rename(each, typed);
      });
    });
  };
  ui::Widget edit = ui::button("edit", tr("Edit"), ways_.editLevel);
  edit.colour = ui::kChosenColour;
  const bool sound = level.file.has_value();
  const ui::Widgets buttons{edit,
                            enabledIf(sound, ui::button("rename", tr("Rename"), rename)),
                            enabledIf(sound, ui::button("duplicate", tr("Duplicate"),
                                                        [this] { editLevel(&PackEdits::duplicate); })),
                            moving("up", msg("↑ Earlier"), -1),
                            moving("down", msg("↓ Later"), 1),
                            ui::button(
                                "delete", tr("Delete"), [this] { removeLevel(); },
                                tr("Undo brings it back, and later so does Your files, in Options."))};
  column.grid(buttons, std::min(3, column.mostColumns(buttons)));
  column.gap();
  const std::optional<analysis::Findings> faults = audit_.faultsOf(level);
  if (!sound) {
    column.text(game::faultsOf(level.problems), ui::kWarningColour);
  } else if (!faults) {
    column.text("○ " + tr("Auditing…"), ui::kChosenColour);
  } else if (faults->empty()) {
    column.text("✓ " + tr("The level passes"), ui::kGoodColour);
  } else {
    for (const std::size_t index : faultsWorthTelling(*faults))
      column.text("× " + plainWordsOf((*faults)[index], *level.file), ui::kWarningColour);
    column.text(tr("Edit it and run the audit, which has a button for each of these."), ui::kQuietColour);
  }
}

void PackPages::layOutAct(ui::Column& column, const content::PackAct& act) {
  const bool isCover = act.folder.empty();
  if (hasErrors(act.problems)) column.text(game::faultsOf(act.problems), ui::kWarningColour);
  if (!isCover) {
    const auto moving = [&](std::string name, Message label, int direction) {
      const auto move = [direction](const PackEdits& edits, const content::PackAct& each) {
        return edits.canMove(each, direction) ? edits.move(each, direction) : PackEdit{};
      };
      return enabledIf(pack_.edits().canMove(act, direction),
                       ui::button(std::move(name), tr(label), [this, move] { editAct(move); }));
    };
    const auto remove = [](const PackEdits& edits, const content::PackAct& each) {
      return edits.canRemove(each) ? edits.remove(each) : PackEdit{};
    };
    column.sideBySide({moving("up", msg("↑ Earlier"), -1), moving("down", msg("↓ Later"), 1),
                       enabledIf(pack_.edits().canRemove(act),
                                 ui::button(
                                     "delete", tr("Delete"), [this, remove] { editAct(remove); },
                                     tr("Move or delete its levels first.")))});
  }
  addLook(column, act);
  addName(column, "title", msg("Title"), act.title);
  if (isCover) addName(column, "author", msg("Author"), act.author);
  addPassages(column, "story", msg("Story"), act.story);
  if (!isCover) return;
  addPassages(column, "ending", msg("Ending"), act.ending);
  addExtras(column);
}

void PackPages::addName(ui::Column& column, std::string_view key, Message heading, const std::string& name) {
  const auto set = [this, key](const std::string& typed) {
    const std::string literal =
        typed.empty() ? "" : content::printTomlString(content::withinLongestName(typed));
    editAct([key, literal](const PackEdits& edits, const content::PackAct& act) {
      return edits.setKey(act, key, literal);
    });
  };
  column.heading(tr(heading));
  column.add(textButton(std::string(key), name, tr("Your name…"),
                        [=, this] { ask(tr(heading), name, set, key != "title"); }));
}

void PackPages::addPassages(ui::Column& column, std::string_view key, Message heading,
                            std::span<const std::string> passages) {
  column.heading(tr(heading));
  const std::size_t count = passages.size();
  for (std::size_t index = 0; index <= count && index < content::kMostPassages; ++index) {
    const std::string text = index < count ? passages[index] : "";
    const auto set = [=, this](const std::string& typed) {
      editAct([=](const PackEdits& edits, const content::PackAct& act) {
        return edits.setPassage(act, key, index, count, typed);
      });
    };
    column
        .add(textButton(fmt::format("{}.{}", key, index), text, tr("Add a line…"),
                        [=, this] { ask(tr(heading), text, set, true); }))
        .tip = tr("Its lines appear one after another. An emptied line is removed.");
  }
}

void PackPages::addLook(ui::Column& column, const content::PackAct& act) {
  column.heading(tr("Look"));
  column.stepper({.name = "theme",
                  .label = tr(kThemeLabels[act.theme.value_or(base::kDefaultTheme)]),
                  .tip = tr("The look and music of its levels, unless one has a theme of its own")},
                 [this](int direction) {
                   editAct([direction](const PackEdits& edits, const content::PackAct& each) {
                     return edits.setKey(each, "theme",
                                         content::printTomlString(nameOfThemeBeside(
                                             each.theme.value_or(base::kDefaultTheme), direction)));
                   });
                 });
  for (const base::ScenePart part : base::kSceneParts) {
    const std::string label =
        tr(kScenePartLabels.at(static_cast<std::size_t>(part)), {{"colour", labelOfTint(act.tints[part])}});
    column.stepper(
        {.name = std::string(content::keyOf(part)),
         .label = label,
         .tip = tr("Recolours the theme. It stays as light or as dark as it was.")},
        [this, part](int direction) {
          editAct([part, direction](const PackEdits& edits, const content::PackAct& each) {
            const int next = gfx::floorMod(indexOfTint(each.tints[part]) + direction, kNamedTints.size() + 1);
            // An act that named no colour would have its pack's.
            const std::string_view none = each.folder.empty() ? "" : R"("none")";
            return edits.setKey(
                each, content::keyOf(part),
                next == std::ssize(kNamedTints)
                    ? std::string(none)
                    : content::printTomlString(content::printTint(base::Tint{kNamedTints.at(next).colour})));
          });
        });
  }
}

void PackPages::addExtras(ui::Column& column) {
  column.heading(tr("Art and sound"));
  for (int index = 0; const std::string& name : pack_.extras()) {
    ui::Widget remove = ui::button(
        fmt::format("extra.{}", index++), "×",
        [this, name] {
          pack_.edit([name](const PackEdits& edits) { return edits.setFile(name, std::nullopt); });
        },
        tr("Takes it out of the pack."));
    remove.box.width = column.layout().metrics.buttonHeight;
    column.sideBySide({{.kind = ui::Kind::Item, .label = base::printable(name)}, remove});
  }
  column.text(tr("Add a file that is named after what it replaces, such as spike.png or jump.wav."),
              ui::kQuietColour);
  column.add(ui::button("templates", tr("Save the game's art to paint over"), ways_.saveTemplates,
                        tr("Every picture, under its name, as one zip.")));
}

}  // namespace echoes::editor
