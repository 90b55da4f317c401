#pragma once

#include <algorithm>
#include <ctime>
#include <functional>
#include <string>
#include <string_view>

namespace echoes::analysis {

/// One result of a benchmark.
struct Measurement {
  std::string name;
  double value = 0;
  std::string_view unit;
  /// What else a reader needs in order to judge it; may be empty.
  std::string note;
};

/// Is given each figure as soon as it is known.
using MeasurementSink = std::function<void(const Measurement&)>;

/// The processor time that the program has used since this was made, so that a busy machine counts for less.
class Stopwatch {
 public:
  /// Never 0, so that it can divide.
  [[nodiscard]] double seconds() const {
    return static_cast<double>(std::max<std::clock_t>(std::clock() - began_, 1)) / CLOCKS_PER_SEC;
  }

 private:
  std::clock_t began_ = std::clock();
};

}  // namespace echoes::analysis
