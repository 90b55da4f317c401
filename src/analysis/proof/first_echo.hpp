#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "analysis/proof/flood.hpp"

/// The first echo is followed more closely than the others: it is of one kind, and it holds plates only in an
/// order in which three seconds of play can press them.
namespace echoes::analysis::proof {

/// A stretch of an echo's life.
struct Stage {
  std::shared_ptr<const EchoHelp> help;
  /// It holds open no others meanwhile.
  Traits doors;
};
/// Stages in the order of time. Any of them may be skipped.
using EchoLife = std::vector<Stage>;

/// Lives such that any echo of `unhelped` that this shrine reflects, or that none does, lives one of them.
/// `recorded` is all that the flood may record.
base::Job<std::vector<EchoLife>> livesOfFirstEcho(const Flood& unhelped, const Poses& recorded,
                                                  std::optional<Cell> shrine, const Model& model);

}  // namespace echoes::analysis::proof
