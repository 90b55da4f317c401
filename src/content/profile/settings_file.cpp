#include "content/profile/settings_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <variant>

#include "content/toml/toml_reader.hpp"
#include "content/toml/toml_writer.hpp"

namespace echoes::content {
namespace {

using Names = std::vector<std::string>;

struct Bounded {
  int* value;
  int least;
  int most;
};

struct Field {
  std::string name;
  std::variant<bool*, Bounded, std::string*, Names*> place;
  /// Opens a group of settings in a new file.
  std::string_view comment;
};

void addBindingFields(std::vector<Field>& fields, NamedBindings& bindings, std::string_view prefix,
                      std::string_view comment) {
  for (auto& [action, names] : bindings)
    fields.push_back({std::string(prefix) + action, &names, std::exchange(comment, {})});
}

std::vector<Field> fieldsOf(Settings& settings) {
  std::vector<Field> fields{
      {"language", &settings.language, R"(Such as "de" or "pt-BR". Empty is the system's.)"},
      {"master_volume", Bounded{&settings.masterVolume, 0, 100}, "From 0 to 100."},
      {"music_volume", Bounded{&settings.musicVolume, 0, 100}},
      {"effects_volume", Bounded{&settings.effectsVolume, 0, 100}},
      {"ambience_volume", Bounded{&settings.ambienceVolume, 0, 100}, "A share of the effects' volume."},
      {"scale", Bounded{&settings.scale, 1, Settings::kLargestScale},
       "The window is 480 x 270 times its scale, from 1 to 8. Fit fills it, at the cost of even pixels."},
      {"fit", &settings.fit},
      {"fullscreen", &settings.fullscreen},
      {"shake", &settings.shake, "Each is true or false."},
      {"flashes", &settings.flashes},
      {"high_contrast", &settings.highContrast},
      {"timer", &settings.timer},
      {"rumble", &settings.rumble},
      {"caption_size", Bounded{&settings.captionSize, 1, Settings::kLargestCaptions},
       "Hints and prompts: 1, or 2 for twice the size."},
      {"touch_size", Bounded{&settings.touch.size, 1, TouchSettings::kLargestSize},
       "Touch controls. Their size is from 1 to 3."},
      {"left_handed", &settings.touch.leftHanded},
      {"speed", Bounded{&settings.assists.speed, Assists::kSlowest, Assists::kFullSpeed},
       "Assists. Speed is from 50 to 100."},
      {"harmless_spikes", &settings.assists.harmlessSpikes},
  };
  addBindingFields(fields, settings.keys, kKeyPrefix,
                   "Up to four keys each, named by their place on a US keyboard.");
  addBindingFields(fields, settings.buttons, kButtonPrefix,
                   "Up to four buttons each. South is the bottom one.");
  return fields;
}

std::string printField(const Field& field) {
  if (const auto* flag = std::get_if<bool*>(&field.place)) return fmt::format("{} = {}", field.name, **flag);
  if (const auto* number = std::get_if<Bounded>(&field.place))
    return fmt::format("{} = {}", field.name, *number->value);
  if (const auto* text = std::get_if<std::string*>(&field.place))
    return fmt::format("{} = {}", field.name, printTomlString(**text));
  std::string list;
  for (const std::string& name : *std::get<Names*>(field.place))
    list += (list.empty() ? "" : ", ") + printTomlString(name);
  return fmt::format("{} = [{}]", field.name, list);
}

void readField(TomlReader& reader, const Field& field) {
  if (const auto* flag = std::get_if<bool*>(&field.place)) {
    **flag = reader.flag(field.name).value_or(**flag);
  } else if (const auto* number = std::get_if<Bounded>(&field.place)) {
    *number->value = reader.number(field.name, number->least).value_or(*number->value);
    if (*number->value > number->most) {
      reader.complain(field.name,
                      tr("'{key}' must be from {least} to {most}",
                         {{"key", field.name}, {"least", number->least}, {"most", number->most}}));
    }
  } else if (const auto* text = std::get_if<std::string*>(&field.place)) {
    **text = reader.text(field.name).value_or(**text);
  } else {
    *std::get<Names*>(field.place) = reader.texts(field.name);
  }
}

/// Changes the settings only if it finds no problem.
Problems readStatement(std::string_view text, const Statement& statement, Settings& settings) {
  // With its indentation, so that columns are those of the file.
  TomlReader reader(Span{lineAround(text, statement.whole.begin).begin, statement.whole.end}.in(text));
  Settings changed = settings;
  const std::vector<Field> fields = fieldsOf(changed);
  const auto field = std::ranges::find(fields, statement.key, &Field::name);
  if (field != fields.end()) {
    readField(reader, *field);
  } else if (statement.key == "format") {
    static_cast<void>(reader.knowsVersion("format", kSettingsFormat));
  } else if (reader.isToml()) {
    std::vector<std::string_view> known;
    known.reserve(fields.size());
    for (const Field& other : fields) known.emplace_back(other.name);
    const std::optional<std::string_view> near = nearWord(statement.key, known);
    return {
        {{},
         tr(near ? msg("unknown setting {key}; the nearest is '{nearest}'") : msg("unknown setting {key}"),
            {{"key", quote(statement.key)}, {"nearest", near.value_or("")}})}};
  }
  Problems problems = reader.takeProblems();
  if (problems.empty()) settings = changed;
  return problems;
}

void writeField(std::string& text, const Field& field) {
  std::optional<Span> last;
  TomlScanner scanner(text, TomlScanner::Recovery::EachLine);
  while (const std::optional<Statement> statement = scanner.next()) {
    if (statement->key == field.name) last = statement->whole;
  }
  if (last) {
    text = spliced(text, *last, printField(field));
  } else {
    text += (text.empty() || text.ends_with('\n') ? "" : "\n") + printField(field) + "\n";
  }
}

}  // namespace

SettingsFile parseSettings(std::string_view text, const Settings& defaults) {
  constexpr std::size_t kMostWarnings = 100;
  SettingsFile file{defaults};
  const auto warn = [&](Position at, const std::string& message) {
    if (file.problems.size() < kMostWarnings) file.problems.push_back({at, message, Severity::Warning});
  };
  TomlScanner scanner(text, TomlScanner::Recovery::EachLine);
  while (const std::optional<Statement> statement = scanner.next()) {
    const int line = statement->line;
    if (const Problems found = readStatement(text, *statement, file.settings); !found.empty()) {
      warn({line + found[0].at.line - 1, found[0].at.column}, found[0].message);
    } else if (const int earlier = std::exchange(file.lines[std::string(statement->key)], line);
               earlier != 0) {
      warn({earlier, 1}, tr("'{key}' is set again on line {line}, which counts instead",
                            {{"key", statement->key}, {"line", line}}));
    }
  }
  return file;
}

std::string printSettings(Settings settings) {
  std::string text = fmt::format(
      "# Settings for Echoes. Delete a line to get its default back.\nformat = {}\n", kSettingsFormat);
  for (const Field& field : fieldsOf(settings)) {
    if (!field.comment.empty()) text += fmt::format("\n# {}\n", field.comment);
    text += printField(field) + "\n";
  }
  return text;
}

std::string updateSettings(std::string text, Settings before, Settings after) {
  // Bindings go together: half of one set and half of another could clash.
  const bool rebound = before.keys != after.keys || before.buttons != after.buttons;
  const std::vector<Field> old = fieldsOf(before);
  for (const Field& field : fieldsOf(after)) {
    const auto was = std::ranges::find(old, field.name, &Field::name);
    const bool changed =
        std::holds_alternative<Names*>(field.place) ? rebound : printField(*was) != printField(field);
    if (changed) writeField(text, field);
  }
  return text;
}

Settings joinSettings(const Settings& ours, Settings theirs) {
  Settings joined = ours;
  Settings defaults;
  const std::vector<Field> mine = fieldsOf(joined);
  const std::vector<Field> other = fieldsOf(theirs);
  const std::vector<Field> usual = fieldsOf(defaults);
  for (std::size_t index = 0; index < usual.size(); ++index) {
    if (printField(mine[index]) != printField(usual[index])) continue;
    if (const auto* flag = std::get_if<bool*>(&mine[index].place))
      **flag = *std::get<bool*>(other[index].place);
    if (const auto* number = std::get_if<Bounded>(&mine[index].place))
      *number->value = *std::get<Bounded>(other[index].place).value;
  }
  if (ours.language.empty()) joined.language = theirs.language;
  joined.fullscreen = ours.fullscreen;
  joined.scale = ours.scale;
  joined.fit = ours.fit;
  return joined;
}

}  // namespace echoes::content
