#include "game/story/ending_scripts.hpp"

#include <limits>
#include <memory>

#include "gfx/cutscenes/ending_animation.hpp"
#include "gfx/cutscenes/homecoming.hpp"

namespace echoes::game {
namespace {

EndingScript sunriseScript(const Context& context) {
  namespace ending = gfx::ending;
  const Totals totals = totalsOf(context, Scope::MainRoad);
  const bool crowned = totals.everyEmber();
  return {
      .start = ending::kHandOver,
      .story = {{ending::kHandOver + 50,
                 msg("The great lantern burns again, and the mountain has its morning.")},
                {ending::kParting, crowned ? msg("One by one, the embers that you carried take their places.")
                                           : msg("Their work done, the echoes fade.")},
                {ending::kFarewell,
                 crowned ? msg("They will keep the light now. You are free, and you are not alone.")
                         : msg("You stay, to keep the light. Far below, the embers are still glowing.")}},
      .sounds = {{ending::kParting, crowned ? Effect::Ember : Effect::Fade}},
      .echoesLeave = crowned ? std::numeric_limits<int>::max() : ending::kFarewell,
      .totalsStart = ending::kEnd + 60,
      .totals = totals,
      .lastWords = crowned ? msg("The crown of embers is yours, wherever you go.")
                           : msg("Bring every ember of this road, and the story ends another way."),
      .draw = [&context, sunrise = std::make_shared<const ending::Sunrise>(context.art, crowned)](
                  gfx::Canvas& canvas, int time) {
        sunrise->draw(canvas, time);
        ending::drawHandOver(canvas, time, context.settings.values().flashes);
      }};
}

EndingScript homecomingScript(const Context& context) {
  namespace homecoming = gfx::homecoming;
  EndingScript script{
      .story = {{30, msg("The keepers went out to look for a flame. Their echoes never stopped looking.")},
                {310, msg("Nobody had come to tell them that they could stop.")},
                {homecoming::kBeam + 40,
                 msg("Then, over the shoulder of the mountain, they see your light.")},
                {homecoming::kReturn + 40, msg("It is a short road home, with something to walk towards.")},
                {homecoming::kFirstSpark, msg("One by one, they are relieved of their watch.")},
                {homecoming::kRest + 60,
                 msg("The ruin remembers everyone who ever walked here. Now it can let them rest.")}},
      .sounds = {{homecoming::kBeam, Effect::LanternLit}},
      .echoesLeave = homecoming::kEnd - 200,
      .totalsStart = homecoming::kEnd,
      .totals = totalsOf(context, Scope::Whole),
      .lastWords = msg("Every keeper is home, and the light is in good hands."),
      .draw = [picture = std::make_shared<const homecoming::Picture>(context.art, hasEveryEmber(context))](
                  gfx::Canvas& canvas, int time) { picture->draw(canvas, time); }};
  for (int keeper = 0; keeper < homecoming::kKeepers; ++keeper) {
    const int turn = keeper * homecoming::kStepsBetweenKeepers;
    script.sounds.push_back({homecoming::kFirstSpark + homecoming::kSparkSteps + turn, Effect::Waystone});
    script.sounds.push_back({homecoming::kRest + turn, Effect::Fade});
  }
  return script;
}

}  // namespace

EndingScript scriptOfEnding(const Context& context, ToEnding::Kind kind) {
  return kind == ToEnding::Kind::Lantern ? sunriseScript(context) : homecomingScript(context);
}

}  // namespace echoes::game
