#include <fmt/core.h>

#include "cli/help.hpp"
#include "texts.hpp"
#include "world/tiles.hpp"

namespace echoes::packaging {
namespace {

/// So that what is copied from the page can be typed.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    switch (letter) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '\'': escaped += "\\(aq"; break;
      case '^': escaped += "\\(ha"; break;
      case '~': escaped += "\\(ti"; break;
      default: escaped += letter;
    }
  }
  return escaped;
}

std::string manualEntry(std::string_view term, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
}

std::string manualSection(const cli::Command& command) {
  std::string text =
      fmt::format(".SS {}\n{}.\n.PP\n{}\n", command.name, roff(command.summary), roff(usageOf(command)));
  for (const cli::Option& option : command.options) text += manualEntry(headingOf(option), option.help);
  return text;
}

}  // namespace

std::string manualPage(Commands commands) {
  std::string text = fmt::format(R"(.TH ECHOES 6 "" "Echoes {}" Games
.nh
.ad l
.SH NAME
echoes \- a puzzle platformer about your last three seconds
.SH SYNOPSIS
\fBechoes\fR [\fICOMMAND\fR] [\fIOPTIONS\fR]
.SH DESCRIPTION
With no command it starts the game.
Run with the arrow keys, jump with Z, and press X to cast an echo, which does what you did three seconds ago.
Esc opens the menu.
.PP
A LEVEL is a file, a campaign level's id or number, or a share code.
.SH COMMANDS
)",
                                 cli::programVersion());
  for (const cli::Command& command : commands) text += manualSection(command);
  text += ".SH TILES\n";
  for (const world::TileInfo& tile : world::kTileRegistry) {
    text += manualEntry(fmt::format("{}  {}", tile.glyph, tr(tile.name)), tr(tile.rule));
  }
  text += ".SH EXIT STATUS\n" + manualEntry("0", "Yes") +
          manualEntry("1", "No: not cleared, not found, or a check failed") +
          manualEntry("2", "Bad input or usage");
  text += ".SH ENVIRONMENT\n" +
          manualEntry("ECHOES_HOME",
                      "The folder of your save, settings, replays, levels and assets. Without it, that is "
                      "$XDG_DATA_HOME/echoes, usually ~/.local/share/echoes");
  text += ".SH EXAMPLES\n";
  for (const cli::Command& command : commands) {
    for (const cli::Example& example : command.examples) text += manualEntry(example.line, example.does);
  }
  return text;
}

}  // namespace echoes::packaging
