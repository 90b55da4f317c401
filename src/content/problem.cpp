#include "content/problem.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace echoes::content {

const Problem* firstError(std::span<const Problem> problems) {
  const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
  return error == problems.end() ? nullptr : &*error;
}

bool hasErrors(std::span<const Problem> problems) { return firstError(problems) != nullptr; }

std::string describe(const Problem& problem, std::string_view file) {
  const std::string place =
      problem.at == kWholeFile ? "" : fmt::format(":{}:{}", problem.at.line, problem.at.column);
  return fmt::format("{}{}: {}{}", file, place, problem.severity == Severity::Warning ? "warning: " : "",
                     problem.message);
}

std::string describe(std::span<const Problem> problems, std::string_view file) {
  constexpr std::size_t kMostShown = 100;
  const std::size_t shown = std::min(problems.size(), kMostShown);
  std::string text;
  for (const Problem& problem : problems.first(shown)) text += describe(problem, file) + '\n';
  if (shown < problems.size()) text += fmt::format("{}: and {} more\n", file, problems.size() - shown);
  return text;
}

void sortByPosition(Problems& problems) {
  std::ranges::sort(problems, {},
                    [](const Problem& problem) { return std::tie(problem.at, problem.message); });
}

}  // namespace echoes::content
