#include "analysis/selftest/selftest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "content/level/campaign.hpp"

namespace echoes::cli {
namespace {

ExitStatus runSelftest(const Arguments& arguments) {
  std::vector<analysis::SelfCheck> checks = analysis::checkPhysics();
  std::ranges::move(analysis::checkSolutions(content::loadCampaign()), std::back_inserter(checks));
  const auto failed = std::ranges::count(checks, false, &analysis::SelfCheck::passed);
  const auto passed = std::ssize(checks) - failed;
  if (arguments.has("--json")) {
    Json list = Json::array();
    for (const analysis::SelfCheck& check : checks) {
      list.push_back({{"name", check.name}, {"passed", check.passed}, {"detail", check.detail}});
    }
    printJson({{"passed", passed}, {"failed", failed}, {"checks", list}});
  } else {
    for (const analysis::SelfCheck& check : checks) {
      print("{:4}  {}: {}\n", check.passed ? "ok" : "FAIL", check.name, check.detail);
    }
    print("{} passed, {} failed\n", passed, failed);
  }
  return answer(failed == 0);
}

}  // namespace

Command selftestCommand() {
  return {
      .name = "selftest",
      .summary = "Check the physics and play every solution of the campaign",
      .options = {jsonOption()},
      .examples = {{"echoes selftest", "Check this build, with no display or sound"}},
      .run = runSelftest,
  };
}

}  // namespace echoes::cli
