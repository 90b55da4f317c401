#include "platform/input/text_input.hpp"

#include <memory>
#include <utility>

namespace echoes::platform {

void TextInput::turn(bool on) {
  if (on == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  if (!composing_.empty()) ended_ = std::exchange(composing_, {});
  on ? SDL_StartTextInput() : SDL_StopTextInput();
}

void TextInput::translate(const SDL_Event& event, std::vector<Event>& events) {
  switch (event.type) {
    case SDL_TEXTINPUT: {
      const std::string text = event.text.text;
      composing_.clear();
      // SDL sends a long text in pieces.
      if (ended_.starts_with(text)) {
        ended_.erase(0, text.size());
      } else {
        ended_.clear();
        events.emplace_back(TextEvent{text});
      }
      break;
    }
    case SDL_TEXTEDITING: compose(event.edit.text, events); break;
    case SDL_TEXTEDITING_EXT:
      compose(std::unique_ptr<char, decltype(&SDL_free)>(event.editExt.text, &SDL_free).get(), events);
      break;
    case SDL_KEYDOWN:
      if (SDL_IsTextInputActive() == SDL_TRUE) ended_.clear();
      break;
    case SDL_MOUSEBUTTONDOWN: endComposing(events); break;
    default: break;
  }
}

void TextInput::compose(std::string text, std::vector<Event>& events) {
  if (!text.empty()) ended_.clear();
  composing_ = text;
  events.emplace_back(TextEvent{.text = std::move(text), .composing = true});
}

void TextInput::endComposing(std::vector<Event>& events) {
  if (composing_.empty()) return;
  events.emplace_back(TextEvent{composing_});
  // SDL has no other way to tell an input method, on every system, to let go.
  turn(false);
  turn(true);
}

}  // namespace echoes::platform
