#pragma once

#include "game/context.hpp"
#include "game/input.hpp"
#include "game/scene_request.hpp"

namespace echoes::game {

/// The title's choices, set in two columns so that they fit under the rose window.
class TitleMenu {
 public:
  TitleMenu(Context& context, TitleRow chosen) : context_(&context), chosen_(chosen) {}

  /// The row that the player has picked, if they have.
  [[nodiscard]] std::optional<TitleRow> handle(const Input& input);
  /// `time` is in steps, and `alpha` 0..1.
  void draw(gfx::Canvas& canvas, int time, float alpha) const;

 private:
  void moveTo(TitleRow row);
  /// The label and the line about it.
  [[nodiscard]] std::pair<std::string, std::string> wordsOf(TitleRow row) const;

  Context* context_;
  TitleRow chosen_;
  /// 0 or 1. It is remembered across a row that spans both.
  int column_ = 0;
};

}  // namespace echoes::game
