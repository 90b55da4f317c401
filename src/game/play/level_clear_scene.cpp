#include "game/campaign_order.hpp"
#include "game/dialog_scene.hpp"
#include "game/files/keeping.hpp"
#include "game/play/clear_result.hpp"
#include "gfx/paint/fade_timing.hpp"

namespace echoes::game {
namespace {

constexpr int kStepsBetweenResults = 7;
/// A jump meant for the level must not choose from the menu.
constexpr int kDeafSteps = 10;

/// How the level went, and where to go from here: for a level that leads nowhere, and for a player who pauses
/// at the goal.
class LevelClearScene final : public DialogScene {
 public:
  LevelClearScene(Context& context, ToLevelClear request)
      : DialogScene(context), context_(context), clear_(std::move(request)), results_(resultsOf(clear_)) {}

  void handle(const Input& input) override {
    if (input.action == Action::Respawn && !input.menu) {
      go(Back{PlayChoice::Restart});
    } else if (input.action == Action::Pause && !input.proceeds()) {
      go(Back{PlayChoice::Pause});
    } else if (age_ >= kDeafSteps) {
      DialogScene::handle(input);
    }
  }

  void step(const platform::StepInput& input) override {
    ++age_;
    DialogScene::step(input);
  }

 private:
  [[nodiscard]] ui::Dialog openPage() override {
    return {.title = tr("Level clear"),
            .message = gfx::ellipsised(clear_.levelName, 220),
            .width = 250,
            .rows = rows(),
            .insert = [this](ui::Column& column) { layOutResults(column); }};
  }

  void layOutResults(ui::Column& column) const {
    std::vector<RecordLine> lines = results_;
    int due = 0;
    for (RecordLine& line : lines) {
      due += kStepsBetweenResults;
      line.alpha = gfx::fadeIn(age_, due, 8);
    }
    column.gap(1);
    layOutRecords(column, lines, RecordTableStyle::Centred);
    column.add({.kind = ui::Kind::Rule, .box = {.height = 13}});
  }

  [[nodiscard]] ui::Widgets rows() {
    ui::Widgets rows;
    if (clear_.leadsOn) rows.push_back(ui::row("onward", tr("Onward"), goingTo(Back{PlayChoice::Next})));
    if (clear_.unkept) rows.push_back(keepRow(context_, *clear_.unkept));
    rows.push_back(ui::row("play-again", tr("Play again"), goingTo(Back{PlayChoice::Restart})));
    if (clear_.replay) {
      rows.push_back(ui::row("race", tr("Race your best"), goingTo(Back{PlayChoice::Race})));
      rows.push_back(ui::row("watch", tr("Watch your best"), goingTo(*clear_.replay)));
    }
    if (clear_.timeToBeat)
      rows.push_back(
          ui::row("race-target", tr("Race the time to beat"), goingTo(Back{PlayChoice::RaceTarget})));
    rows.push_back(ui::row("levels", tr("Levels"), goingTo(whereListed(context_, clear_.levelKey))));
    return rows;
  }

  Context& context_;
  ToLevelClear clear_;
  std::vector<RecordLine> results_;
  int age_ = 0;
};

}  // namespace

std::unique_ptr<Scene> openScene(Context& context, const ToLevelClear& request) {
  return std::make_unique<LevelClearScene>(context, request);
}

}  // namespace echoes::game
