#include "analysis/selftest/selftest.hpp"

#include <gmock/gmock.h>

namespace echoes::analysis {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

std::vector<std::string> failuresOf(std::vector<content::SourceFile> files) {
  std::vector<std::string> failures;
  for (const SelfCheck& check : checkSolutions(content::parsePack(std::move(files)))) {
    if (!check.passed) failures.push_back(check.name + ": " + check.detail);
  }
  return failures;
}

TEST(Selftest, EachScriptThatDoesNotDoItsJobIsOneFailure) {
  const std::string map = "map = '''\n*.P.G\n#####'''\n";
  const std::string solved = map + "solution = 'hold right until cleared'\n";
  EXPECT_THAT(failuresOf({{"a.toml", solved}}), ElementsAre());
  for (const auto& [text, failure] : std::vector<std::pair<std::string, std::string>>{
           {map, "a: solution: there is none"},
           {map + "solution = 'hold right for 5'", "a: solution: the script ended at step 5"},
           {solved + "ember_solution = 'hold right for 99'", "a: ember solution: cleared at step"},
           {solved + "room_solutions = ['jump']", "a: room 1: the script ended"},
           {solved + "room_solutions = ['hold right for 99', 'jump']", "a: room 2: it has a solution, but"},
           {solved + "par = -1", "a.toml: a.toml:5:7:"},
       }) {
    EXPECT_THAT(failuresOf({{"a.toml", text}}), ElementsAre(StartsWith(failure)));
  }
  EXPECT_THAT(failuresOf({{"1-a.toml", solved}, {"2-a.toml", solved}}),
              ElementsAre("2-a.toml: it has the same id as 1-a.toml"));
}

}  // namespace
}  // namespace echoes::analysis
