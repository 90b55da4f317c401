#include "content/problem.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "base/printable.hpp"

namespace echoes::content {

const Problem* firstError(std::span<const Problem> problems) {
  const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
  return error == problems.end() ? nullptr : &*error;
}

std::string describe(const Problem& problem, std::string_view file) {
  std::string place = base::printable(file);
  const std::string message = base::printable(problem.message);
  if (problem.at != kWholeFile) place += fmt::format(":{}:{}", problem.at.line, problem.at.column);
  if (problem.severity == Severity::Error) return fmt::format("{}: {}", place, message);
  // Translators: the place is a file's name, often with a line and a column.
  return tr("{place}: warning: {message}", {{"place", place}, {"message", message}});
}

std::string describe(std::span<const Problem> problems, std::string_view file) {
  constexpr std::size_t kMostShown = 100;
  const std::size_t shown = std::min(problems.size(), kMostShown);
  std::string text;
  for (const Problem& problem : problems.first(shown)) text += describe(problem, file) + '\n';
  const std::ptrdiff_t rest = std::ssize(problems.subspan(shown));
  if (rest == 0) return text;
  // Translators: ends a list of a file's problems.
  return text +
         trn("{file}: and {count} more", "{file}: and {count} more", rest,
             {{"file", base::printable(file)}}) +
         '\n';
}

void sortByPosition(Problems& problems) {
  std::ranges::sort(problems, {},
                    [](const Problem& problem) { return std::tie(problem.at, problem.message); });
}

}  // namespace echoes::content
