#include "content/level/act.hpp"

#include "content/level/level_file.hpp"
#include "content/toml/toml_reader.hpp"

namespace echoes::content {

Act parseAct(std::string_view text, std::string_view folder) {
  Act act{std::string(folder.substr(folder.find_last_of("/\\") + 1))};
  for (std::size_t index = 0; index < base::kThemes.size(); ++index) {
    if (act.title == "act-" + std::to_string(index + 1)) act.theme = base::kThemes[index];
  }
  TomlReader file(text);
  if (file.isToml() && file.knowsVersion("format", kActFormat)) {
    if (std::string title = file.text("title").value_or(""); !title.empty()) act.title = std::move(title);
    if (const auto theme = readTheme(file)) act.theme = theme;
    act.story = file.texts("story");
    file.warnOfUnknownKeys();
  }
  act.problems = file.takeProblems();
  return act;
}

}  // namespace echoes::content
