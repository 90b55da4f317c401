#include "content/language/plural_rule.hpp"

#include <algorithm>
#include <array>

#include "content/text.hpp"

namespace echoes::content {
namespace {

using Number = std::uint64_t;

struct Operator {
  std::string_view sign;
  int precedence;
  Number (*apply)(Number, Number);
};

/// A sign comes before any that it begins with. Dividing by 0 gives 0.
// clang-format off
constexpr auto kPluralOperators = std::to_array<Operator>({
    {"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0 ? 1 : 0; }},
    {"&&", 2, [](Number a, Number b) -> Number { return a != 0 && b != 0 ? 1 : 0; }},
    {"==", 3, [](Number a, Number b) -> Number { return a == b ? 1 : 0; }},
    {"!=", 3, [](Number a, Number b) -> Number { return a != b ? 1 : 0; }},
    {"<=", 4, [](Number a, Number b) -> Number { return a <= b ? 1 : 0; }},
    {">=", 4, [](Number a, Number b) -> Number { return a >= b ? 1 : 0; }},
    {"<", 4, [](Number a, Number b) -> Number { return a < b ? 1 : 0; }},
    {">", 4, [](Number a, Number b) -> Number { return a > b ? 1 : 0; }},
    {"+", 5, [](Number a, Number b) { return a + b; }},
    {"-", 5, [](Number a, Number b) { return a - b; }},
    {"*", 6, [](Number a, Number b) { return a * b; }},
    {"/", 6, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Number a, Number b) { return b == 0 ? 0 : a % b; }},
});
// clang-format on

class PluralExpression {
 public:
  PluralExpression(std::string_view text, Number count) : rest_(text), count_(count) {}

  [[nodiscard]] std::optional<Number> value() && {
    const Number form = choice();
    return sound_ && isBlank(rest_) ? std::optional(form) : std::nullopt;
  }

 private:
  bool sees(std::string_view sign) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
    return rest_.starts_with(sign);
  }
  bool takes(std::string_view sign) {
    if (!sees(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  Number choice() {
    const Number condition = binary(1);
    if (!takes("?")) return condition;
    const Number yes = choice();
    sound_ = takes(":") && sound_;
    const Number no = choice();
    return condition != 0 ? yes : no;
  }

  Number binary(int leastPrecedence) {
    Number left = operand();
    while (true) {
      const auto* const next =
          std::ranges::find_if(kPluralOperators, [this](const Operator& each) { return sees(each.sign); });
      if (next == kPluralOperators.end() || next->precedence < leastPrecedence) return left;
      takes(next->sign);
      left = next->apply(left, binary(next->precedence + 1));
    }
  }

  Number operand() {
    if (takes("n")) return count_;
    if (takes("!")) return operand() == 0 ? 1 : 0;
    if (takes("(")) {
      const Number inner = choice();
      sound_ = takes(")") && sound_;
      return inner;
    }
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
    rest_.remove_prefix(digits.size());
    const std::optional<Number> number = wholeNumber<Number>(digits);
    sound_ = sound_ && number;
    return number.value_or(0);
  }

  std::string_view rest_;
  Number count_;
  bool sound_ = true;
};

}  // namespace

std::optional<std::uint64_t> pluralFormFor(std::string_view expression, std::uint64_t count) {
  // The longest of any language is about half this, and it bounds the depth of the recursion.
  constexpr std::size_t kLongestExpression = 512;
  if (expression.size() > kLongestExpression) return std::nullopt;
  return PluralExpression(expression, count).value();
}

}  // namespace echoes::content
