#pragma once

#include <string>

#include "base/translation.hpp"

namespace echoes::test {

/// While it lives, every text that passes the lookup comes out between ⟦ and ⟧, so that any other stands
/// out. `growth` makes texts longer by that many percent, as German does.
class PseudoLanguage : base::Catalog {
 public:
  explicit PseudoLanguage(int growth = 0) : growth_(growth) {}

  /// The letters of `text` that are outside all brackets.
  [[nodiscard]] static std::string untranslatedIn(std::string_view text) {
    std::string letters;
    int depth = 0;
    for (; !text.empty(); text.remove_prefix(1)) {
      if (text.starts_with("⟦")) ++depth;
      if (text.starts_with("⟧")) --depth;
      if (depth == 0 && std::isalpha(static_cast<unsigned char>(text.front())) != 0) letters += text.front();
    }
    return letters;
  }

 private:
  [[nodiscard]] std::optional<std::string> find(Message message,
                                                std::optional<std::int64_t> /*count*/) const override {
    std::string text = "⟦" + std::string(message.english());
    for (std::size_t added = 0; added < message.english().size() * growth_ / 100; added += 4) text += " www";
    return text + "⟧";
  }

  int growth_;
  base::UseCatalog use_{*this};
};

}  // namespace echoes::test
