#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "analysis/solver/cell_map.hpp"
#include "analysis/solver/task.hpp"

namespace echoes::analysis {

/// Looks for a route that wins a task, by playing. It knows the rules only through `step`.
/// The same level, task, seed and memory give the same search, however it is sliced.
class Solver {
 public:
  static constexpr std::size_t kDefaultMemory = std::size_t{192} << 20U;

  /// The level must outlive the solver. `memory` bounds, in bytes, the worlds that it keeps.
  Solver(const world::Level& level, Task task, Seed seed, std::size_t memory = kDefaultMemory);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// Searches until it wins, or for `effort` more steps and the few hundred that finish its try.
  void advance(Effort effort);

  /// The win, as found: it wanders, so pass it through a `RouteShortener` before showing it.
  [[nodiscard]] const std::optional<Route>& route() const;
  [[nodiscard]] Effort simulated() const;
  /// How many moves ended in each tile: where the search went.
  [[nodiscard]] const CellMap<std::uint32_t>& visits() const;
  /// The tile nearest to the target on which the player has stood.
  [[nodiscard]] world::Cell closest() const;

 private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace echoes::analysis
