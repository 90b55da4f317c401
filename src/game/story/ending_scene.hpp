#pragma once

#include "game/campaign_totals.hpp"
#include "game/context.hpp"
#include "game/scene.hpp"
#include "gfx/cutscenes/cutscene.hpp"

namespace echoes::game {

/// The great lantern is lit, and the journey is summed up. The credits follow, and then the title.
class EndingScene final : public Scene {
 public:
  EndingScene(Context& context, const ToEnding& request);

  void handle(const Input& input) override;
  void step(const platform::StepInput& input) override;
  void idle() override { ++time_; }
  void resume(const Reply& reply) override;
  void draw(gfx::Canvas& canvas, float fraction) override;

 private:
  void playSounds();
  void drawStory(gfx::Canvas& canvas) const;
  void drawTotals(gfx::Canvas& canvas) const;

  Context& context_;
  CampaignTotals tally_;
  gfx::Cutscene cutscene_;
  int time_ = 0;
  /// One press offers to skip, so that a stray one costs nobody the ending. This is when it came.
  std::optional<int> offeredSkip_;
};

}  // namespace echoes::game
