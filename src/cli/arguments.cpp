#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <filesystem>

#include "cli/command.hpp"
#include "content/text.hpp"
#include "storage/level_files.hpp"

namespace echoes::cli {
namespace {

std::optional<std::int64_t> integerIn(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<double> decimalIn(const std::string& text) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  return !text.empty() && *end == '\0' ? std::optional(number) : std::nullopt;
}

template <typename Number>
void checkRange(const Option& option, std::string_view kind, const std::string& text,
                std::optional<Number> number) {
  if (number && *number >= static_cast<Number>(option.least) && *number <= static_cast<Number>(option.most))
    return;
  throw BadInput(fmt::format("{} takes {} from {} to {}, not {}", option.name, kind, option.least,
                             option.most, content::quote(text)));
}

void checkValue(const Option& option, const std::string& text) {
  if (option.takes == ValueKind::Integer) checkRange(option, "a whole number", text, integerIn(text));
  if (option.takes == ValueKind::Decimal) checkRange(option, "a number", text, decimalIn(text));
  if (!option.choices.empty() && std::ranges::find(option.choices, text) == option.choices.end()) {
    throw BadInput(fmt::format("{} takes {}, not {}", option.name, content::listOfChoices(option.choices),
                               content::quote(text)));
  }
}

void checkIsNoInput(const std::string& output, const std::vector<Option>& options,
                    const Arguments& arguments) {
  std::error_code missing;
  if (!std::filesystem::is_regular_file(storage::pathOfText(output), missing)) return;
  for (const Option& option : options) {
    if (option.takes != ValueKind::Level && option.takes != ValueKind::InputFile) continue;
    for (const std::string& input : arguments.texts(option.name)) {
      if (std::filesystem::equivalent(storage::pathOfText(input), storage::pathOfText(output), missing)) {
        throw BadInput(
            fmt::format("writing {} would destroy a file that is being read; name another", output));
      }
    }
  }
}

}  // namespace

Arguments::Arguments(const std::vector<Option>& options, Values values) : values_(std::move(values)) {
  for (const Option& option : options) values_.try_emplace(option.name);
  for (const Option& option : options) {
    for (const std::string& value : texts(option.name)) {
      checkValue(option, value);
      if (option.takes == ValueKind::OutputFile) checkIsNoInput(value, options, *this);
    }
  }
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  return has(name) ? std::optional(texts(name).back()) : std::nullopt;
}

std::optional<int> Arguments::integer(std::string_view name) const {
  const std::optional<std::int64_t> number = bigInteger(name);
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::optional<std::int64_t> Arguments::bigInteger(std::string_view name) const {
  return integerIn(text(name).value_or(""));
}

std::optional<double> Arguments::decimal(std::string_view name) const {
  return decimalIn(text(name).value_or(""));
}

}  // namespace echoes::cli
