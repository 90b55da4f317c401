#include "base/translation.hpp"

#include <algorithm>
#include <atomic>

namespace echoes::base {
namespace {

std::atomic<const Catalog*>& catalogInUse() {
  static std::atomic<const Catalog*> catalog = nullptr;
  return catalog;
}

std::optional<std::string> translationOf(Message message, std::optional<std::int64_t> count) {
  const Catalog* catalog = catalogInUse();
  if (catalog == nullptr || message.english().empty()) return std::nullopt;
  return catalog->find(message, count);
}

}  // namespace

std::string fillBlanks(std::string_view text, Blanks blanks, const BlankSource& others) {
  const auto valueOf = [&](std::string_view name) -> std::optional<std::string> {
    const Blank* blank = std::ranges::find(blanks, name, &Blank::name);
    if (blank != blanks.end()) return blank->value;
    return others ? others(name) : std::nullopt;
  };
  std::string filled;
  for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
    const std::size_t open = text.rfind('{', close);
    const std::optional<std::string> value =
        open == std::string_view::npos ? std::nullopt : valueOf(text.substr(open + 1, close - open - 1));
    filled += text.substr(0, value ? open : close + 1);
    filled += value.value_or("");
    text.remove_prefix(close + 1);
  }
  return filled += text;
}

std::string tr(Message message, Blanks blanks, const BlankSource& others) {
  const std::optional<std::string> translation = translationOf(message, std::nullopt);
  return fillBlanks(translation ? *translation : message.english(), blanks, others);
}

std::string tr(Literal english, Blanks blanks) { return tr(msg(english), blanks); }

std::string trn(Literal one, Literal many, std::int64_t count, Blanks blanks) {
  const std::string_view english = count == 1 ? one.text : many.text;
  const std::optional<std::string> translation = translationOf(msg(one), count);
  return fillBlanks(translation ? *translation : english, blanks, [count](std::string_view name) {
    return name == "count" ? std::optional(std::to_string(count)) : std::nullopt;
  });
}

UseCatalog::UseCatalog(const Catalog& catalog) : previous_(catalogInUse().exchange(&catalog)) {}

UseCatalog::~UseCatalog() { catalogInUse() = previous_; }

}  // namespace echoes::base
