#pragma once

#include "game/campaign_totals.hpp"
#include "game/scene.hpp"
#include "game/select/card_strip.hpp"
#include "game/select/level_picture.hpp"
#include "game/ui/dialog.hpp"

namespace echoes::game {

/// Chapters down the side, a chapter's levels along the foot, and the chosen level large between them.
class LevelSelectScene final : public Scene {
 public:
  LevelSelectScene(Context& context, const ToLevelSelect& request);

  void handle(const Input& input) override;
  void step(const platform::StepInput& input) override;
  void idle() override { covered_ = true; }
  void resume(const Reply& reply) override;
  void draw(gfx::Canvas& canvas, float fraction) override;

 private:
  struct Place {
    int chapter = 0;
    int listing = 0;

    bool operator==(const Place&) const = default;
  };

  [[nodiscard]] Place placeOf(std::string_view key) const;
  void show(Place place);
  void moveTo(Place place);
  /// `direction` is -1 or 1.
  void moveAlong(int direction);
  void turnChapter(int direction);
  void point(gfx::Pixel at, bool clicks);
  void open();
  void leave();

  [[nodiscard]] int chapterCount() const { return static_cast<int>(chapters_.size()); }
  [[nodiscard]] int lastIn(int chapter) const;
  [[nodiscard]] const Chapter& chapter() const { return chapters_[place_.chapter]; }
  [[nodiscard]] const Listing& listing() const { return chapter().listings[place_.listing]; }
  /// Empty for one that is out of view.
  [[nodiscard]] gfx::Rect tabOf(int chapter) const;

  void drawHeader(gfx::Canvas& canvas) const;
  void drawTabs(gfx::Canvas& canvas) const;

  Context& context_;
  SelectPurpose purpose_;
  std::vector<Chapter> chapters_;
  CampaignTotals tally_;
  Place place_;
  CardStrip strip_;
  std::optional<LevelPicture> picture_;
  std::optional<Dialog> dialog_;
  bool covered_ = false;
  int time_ = 0;
};

}  // namespace echoes::game
