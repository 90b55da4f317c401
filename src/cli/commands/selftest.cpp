#include "dev/selftest/selftest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "content/campaign.hpp"

namespace echoes::cli {
namespace {

ExitStatus runSelftest(const Arguments& arguments) {
  std::vector<dev::SelfCheck> checks = dev::checkPhysics();
  std::ranges::move(dev::checkSolutions(content::loadCampaign()), std::back_inserter(checks));
  const auto failed = std::ranges::count(checks, false, &dev::SelfCheck::passed);
  const auto passed = std::ssize(checks) - failed;
  if (arguments.has("--json")) {
    Json list = Json::array();
    for (const dev::SelfCheck& check : checks) {
      list.push_back({{"name", check.name}, {"passed", check.passed}, {"detail", check.detail}});
    }
    printJson({{"passed", passed}, {"failed", failed}, {"checks", list}});
  } else {
    for (const dev::SelfCheck& check : checks) {
      fmt::print("{:4}  {}: {}\n", check.passed ? "ok" : "FAIL", check.name, check.detail);
    }
    fmt::print("{} passed, {} failed\n", passed, failed);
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
