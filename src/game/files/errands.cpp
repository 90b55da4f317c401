#include "game/files/errands.hpp"

#include <utility>

#include "game/context.hpp"

namespace echoes::game {

Errands::Receipt Errands::post(storage::WriteQueue& writes, Errand errand) {
  std::erase_if(running_, [&](const Running& other) { return other.errand.slot == errand.slot; });
  const auto result = std::make_shared<std::string>();
  Receipt receipt{writes.post(errand.slot, [work = errand.work, result] { *result = work(); }), result};
  running_.push_back({std::move(errand), receipt});
  return receipt;
}

void Errands::update(const Context& context) {
  for (auto& [errand, receipt, toldOfFailure] : running_) {
    if (receipt.done()) {
      errand.done(*receipt.result);
    } else if (receipt.ticket->failure && !std::exchange(toldOfFailure, true)) {
      context.warn(errand.notYet + "\n" + receipt.ticket->failure->what());
    }
  }
  std::erase_if(running_, [](const Running& each) { return each.receipt.done(); });
}

}  // namespace echoes::game
