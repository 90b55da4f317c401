#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "sound/synth/signal.hpp"

namespace echoes::sound {

/// A stone hall: eight delay lines that feed one another, and lose their highs first.
class Reverb {
 public:
  /// `seconds` is how long low notes take to fall 60 dB.
  explicit Reverb(float seconds);

  /// Adds to `out` what the hall gives back for `in`, times `level`. The two may be one block.
  void addTo(Block& out, const Block& in, float level);

 private:
  class Line {
   public:
    explicit Line(std::size_t frames) : frames_(frames) {}

    [[nodiscard]] Frame oldest() const { return frames_[at_]; }
    void push(Frame frame) {
      frames_[at_] = frame;
      if (++at_ == frames_.size()) at_ = 0;
    }

   private:
    std::vector<Frame> frames_;
    std::size_t at_ = 0;
  };

  /// Two paths, side by side in the channels of one line.
  struct Wall {
    Line line;
    float keep;
    LowPass damping;
  };

  std::vector<Line> diffusers_;
  std::vector<Wall> walls_;
  LowPass rumble_{160};
};

}  // namespace echoes::sound
