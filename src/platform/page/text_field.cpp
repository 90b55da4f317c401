#include "platform/page/text_field.hpp"

#include <sstream>

#include "platform/page/bridge.hpp"

namespace echoes::platform::page {

void showField(const std::optional<TypedField>& field) {
  if (!field) {
    call("hideField");
    return;
  }
  std::ostringstream words;
  words << field->name << ' ' << field->corner.x << ' ' << field->corner.y << ' ' << field->size.width << ' '
        << field->size.height << '\n'
        << field->text;
  call("showField", words.str());
}

void takeFieldEvents(std::vector<Event>& events) {
  // Such as "T-Wake" for a new text, or "-EWake" for Enter.
  const std::string edit = call("takeFieldEdit");
  if (edit.starts_with('T')) events.emplace_back(TextEvent{.text = edit.substr(2), .replacesAll = true});
  if (edit.find('E') != 1) return;
  for (const bool down : {true, false}) events.emplace_back(KeyEvent{Scancode::Enter, down});
}

}  // namespace echoes::platform::page
