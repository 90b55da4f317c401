#include <algorithm>
#include <functional>
#include <limits>

#include "analysis/story/phrases.hpp"
#include "editor/scene/actions.hpp"
#include "editor/scene/pages.hpp"
#include "editor/scene/questions.hpp"

namespace echoes::editor {
namespace {

void layOutField(Desk& desk, Column& column, int index, std::string_view ifEmpty, std::string tip) {
  const bool typed = desk.typing && desk.typing->index == index;
  const std::string words = typed ? desk.typing->field.text() : wordsOfField(desk.document.level(), index);
  const bool prompts = words.empty() && !typed;
  column.add({.kind = Widget::Kind::Field,
              .label = prompts ? std::string(ifEmpty) : words,
              .colour = prompts ? game::kQuietColour : game::kTextColour,
              .chosen = typed,
              .tip = typed ? "" : std::move(tip),
              .press = [&desk, index] { beginTyping(desk, index); }});
}

/// A value between two arrows. `change` is given -1 or 1.
void layOutStepper(Desk& desk, Column& column, std::string value, const std::string& tip,
                   const std::function<void(int)>& change) {
  const auto arrow = [&](std::string label, int direction) {
    const auto press = [&desk, change, direction] {
      if (!askToBecomeToml(desk)) change(direction);
    };
    return Widget{.kind = Widget::Kind::Button, .label = std::move(label), .tip = tip, .press = press};
  };
  column.between(arrow("◀", -1), {.kind = Widget::Kind::Tool, .label = std::move(value), .tip = tip},
                 arrow("▶", 1));
}

}  // namespace

void layOutDetailsPage(Desk& desk, Column& column) {
  const content::LevelFile& level = desk.document.level();
  column.heading("Name");
  layOutField(desk, column, 0, "", "Click to type  " + keysOf(Command::Details));
  column.heading("Author");
  layOutField(desk, column, 1, "Your name…", "Click to type");

  const int theme = static_cast<int>(themeOf(desk));
  column.heading("Theme");
  layOutStepper(desk, column, std::string(base::kThemeNames.all()[theme]), "The level's look and music",
                [&desk, theme](int direction) {
                  const int next =
                      gfx::floorMod(theme + direction, static_cast<int>(base::kThemeNames.all().size()));
                  desk.document.setCaption(LevelField::Theme, base::kThemeNames.all()[next]);
                });

  column.heading("Par");
  layOutStepper(desk, column, level.par ? analysis::countOf(*level.par, "cast") : "none",
                "The fewest casts known to clear it", [&desk, par = level.par.value_or(-1)](int direction) {
                  const int next = std::min(par, std::numeric_limits<int>::max() - 1) + direction;
                  desk.document.setPar(next < 0 ? std::nullopt : std::optional(next));
                });

  column.heading("Hints");
  for (int hint = 0; hint <= std::ssize(level.hints); ++hint) {
    layOutField(desk, column, Typing::kFirstHint + hint, hint < std::ssize(level.hints) ? "" : "Add a hint…",
                "From a nudge to the plain rule. {cast}, {jump} and so on show the player's key. An emptied "
                "hint is removed.");
  }
}

}  // namespace echoes::editor
