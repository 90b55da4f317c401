#include "cli/help.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/tiles.hpp"

namespace echoes::cli {
namespace {

using HelpRows = std::vector<std::pair<std::string, std::string>>;

std::string helpSection(std::string_view heading, const HelpRows& rows) {
  if (rows.empty()) return "";
  std::size_t width = 0;
  for (const auto& [term, meaning] : rows) width = std::max(width, term.size());
  std::string text = fmt::format("\n{}:\n", heading);
  for (const auto& [term, meaning] : rows) text += fmt::format("  {:{}}  {}\n", term, width, meaning);
  return text;
}

std::string placeholderOf(const Option& option) {
  if (!option.choices.empty()) return fmt::format("{}", fmt::join(option.choices, "|"));
  switch (option.takes) {
    case ValueKind::Integer:
    case ValueKind::Decimal: return "N";
    case ValueKind::Level: return "LEVEL";
    case ValueKind::InputFile:
    case ValueKind::OutputFile: return "FILE";
    case ValueKind::Folder: return "FOLDER";
    case ValueKind::Nothing:
    case ValueKind::Text: break;
  }
  return "TEXT";
}

std::string spellingOf(const Option& option) {
  if (option.positional() || option.takes == ValueKind::Nothing) return std::string(option.name);
  return fmt::format("{} {}", option.name, placeholderOf(option));
}

}  // namespace

std::string_view programVersion() { return ECHOES_VERSION; }

std::string headingOf(const Option& option) {
  return (option.shortName.empty() ? "" : fmt::format("{}, ", option.shortName)) + spellingOf(option);
}

std::string usageOf(const Command& command) {
  std::string usage = fmt::format("echoes {}", command.name);
  for (const Option& option : command.options) {
    const std::string spelling = spellingOf(option) + (option.occurs == Occurs::Many ? "..." : "");
    usage += option.occurs == Occurs::Required ? " " + spelling : " [" + spelling + "]";
  }
  return usage;
}

std::string helpOf(const Command& command) {
  HelpRows options;
  for (const Option& option : command.options) options.emplace_back(headingOf(option), option.help);
  options.emplace_back("-h, --help", "Show this help");
  std::string examples = "\nExamples:\n";
  for (const Example& example : command.examples) {
    examples += fmt::format("  {}\n      {}\n", example.line, example.does);
  }
  return fmt::format("{}.\n\nUsage: {}\n{}{}", command.summary, usageOf(command),
                     helpSection("Options", options), examples);
}

std::string helpOfProgram(std::span<const Command> commands) {
  HelpRows summaries;
  HelpRows examples;
  for (const Command& command : commands) {
    summaries.emplace_back(command.name, command.summary);
    if (!command.examples.empty()) examples.emplace_back(command.examples[0].line, command.examples[0].does);
  }
  HelpRows tiles;
  for (const world::TileInfo& tile : world::kTileRegistry) {
    tiles.emplace_back(fmt::format("{}  {}", tile.glyph, tr(tile.name)), tr(tile.rule));
  }
  return "Echoes: a puzzle platformer about your last three seconds.\n\n"
         "Usage: echoes [COMMAND] [OPTIONS]\n\n"
         "With no command it starts the game.\n"
         "A LEVEL is a file, a campaign level's id or number, or a share code.\n" +
         helpSection("Commands", summaries) +
         helpSection("Options", {{"-h, --help", "Show this help, or after a command, that command's"},
                                 {"--version", "Show the version"}}) +
         helpSection("Examples", examples) + helpSection("Tiles of a map", tiles) +
         helpSection("Exit status", {{"0", "yes"},
                                     {"1", "no: not cleared, not found, or a check failed"},
                                     {"2", "bad input or usage, or output that cannot be written"}});
}

}  // namespace echoes::cli
