#include "gfx/actors/stances.hpp"

#include <vector>

#include "gfx/paint/rect.hpp"

namespace echoes::gfx {
namespace {

using enum Stance;

void addBasicStances(std::vector<StanceShape>& shapes) {
  const std::string cap = "...cddc... .bcddddcb. bccccccccb .33444433. ";
  const std::string face = "3344444443 334e444e43 334e444e43 23p44m44p2 2333444332 ";
  const std::string base = ".22333322. ..bcddcb.. ";
  shapes.insert(
      shapes.end(),
      {{cap + face + base + "..cc..cc..", Stand, 12},
       {cap + "3344444443 3344444443 33ee44ee43 23p44m44p2 2333444332 " + base + "..cc..cc..", Blink, 12},
       {cap + face + base + ".cc.....cc", StepA, 12},
       {cap + face + base + "...cc.c... ....c.....", StepB, 13},
       {cap + "334e444e43 334e444e43 33p44m44p3 2334444432 2333444332 " + base + "..c..c....", Rise, 12},
       {cap + "3344444443 334e444e43 334e444e43 23p44m44p2 23334m4332 .22333322. .cbcddcbc. .c......c.", Fall,
        12},
       {"..cddc.. bcddddcb bccccccb .344443. 34e444e3 34e444e3 34e444e3 3p44m44p 23444432 23344332 "
        ".233332. .bcddcb. ..c..c.. ..c..c..",
        Stretch, 14},
       {"....cddc.... .bccddddccb. bccccccccccb .3344444433. 334444444443 334ee444ee43 23p444m444p2 "
        ".2233333322. ..bccddccb.. .ccc....ccc.",
        Squash, 10}});
}

/// Two strides, in each of which it lands, sinks, pushes off and flies. The nearer foot is the lighter.
void addRunningStances(std::vector<StanceShape>& shapes) {
  const std::string cap = "......cddc.... ....bcddddcb.. ...bccccccccb. ....33444433.. ";
  const std::string eyes = "...334e444e43. ..2334e444e43. ..233p44m44p2. ";
  const std::string body = cap + "...3344444443. " + eyes + "..2333444432.. ...22333322... ";
  const std::string sunk = cap + eyes + "..2333444432.. ...22333322... ";
  shapes.insert(shapes.end(), {{body + "..ccbcddcb.... .........dd...", StepA, 12, 1},
                               {sunk + "...cbcddcb.... ......ddd.....", StepA, 11, 1},
                               {body + "....bcddcbcc.. ....dd........", StepB, 12, 1},
                               {body + ".dd.bcddcb.cc. ..dd......c... ..............", StepB, 13, 1},
                               {body + "..ddbcddcb.... .........cc...", StepA, 12, 1},
                               {sunk + "...dbcddcb.... ......ccc.....", StepA, 11, 1},
                               {body + "....bcddcbdd.. ....cc........", StepB, 12, 1},
                               {body + ".cc.bcddcb.dd. ..cc......d... ..............", StepB, 13, 1}});
}

void addCastingStances(std::vector<StanceShape>& shapes) {
  shapes.insert(shapes.end(),
                {{".....cddc..... ...bcddddcb... d.bccccccccb.d d..44wwww44..d .c44wwwwww44c. ..44ewwwwe44.. "
                  "..4ewewwewe4.. ..3pwwwwwwp3.. ..344wmmw443.. ..2344mm4432.. ...23344332... ....bcddcb.... "
                  ".....c..c..... .....c..c.....",
                  Stretch, 14},
                 {".....cddc..... ...bcddddcb... ..bccccccccb.. d..344ww443..d .c34ewwwwe43c. ..3e4ewwe4e3.. "
                  "..3p44ww44p3.. ..2344mm4432.. ..2334444332.. ...22333322... ....bcddcb.... ....cc..cc....",
                  Stand, 12}});
}

/// Feet apart and arms out, level and then tipped each way.
void addRidingStances(std::vector<StanceShape>& shapes) {
  const std::string cap = ".....cddc..... ...bcddddcb... ..bccccccccb.. ...33444433... ";
  const std::string base = "...22333322... ...cbcddcbc... ..cc......cc..";
  shapes.insert(shapes.end(),
                {{cap + "..334e444e43.. ..334e444e43.. dc3p4444444pcd ..2334mmm432.. ..23334m4332.. " + base,
                  Stand, 12},
                 {cap + "..334e444e43.d ..334e444e43c. .c3p4444444p.. d.2334mmm432.. ..23334m4332.. " + base,
                  Stand, 12},
                 {cap + "d.334e444e43.. .c334e444e43.. ..3p4444444pc. ..2334mmm432.d ..23334m4332.. " + base,
                  Stand, 12}});
}

void addWaitingStances(std::vector<StanceShape>& shapes) {
  const std::string cap = ".....cddc..... ...bcddddcb... ..bccccccccb.. ...33444433... ";
  const std::string lookingUp =
      cap + "..3344e444e3.. ..3344e444e3.. ..333p44444p.. ..233444m432.. ..2333444332.. ...22333322... ";
  const std::string seat = ".d.22333322.d. .ddcbcddcbcdd.";
  shapes.insert(
      shapes.end(),
      {{cap + "..3444444433.. ..3e444e4433.. ..3e444e4433.. ..p44m44p332.. ..2334443332.. ...22333322... "
              "....bcddcb.... ....cc..cc....",
        Stand, 12},
       {lookingUp + "....bcddcb.d.. ....cc..cdd...", Stand, 12},
       {lookingUp + "....bcddcb.... ....cc..cddd..", Stand, 12},
       {cap + "..3344444443.. ..334e444e43.. ..334e444e43.. ..23p44m44p2.. ..2333444332.. " + seat, Stand,
        11},
       {cap + "..3344444443.. ..3344444443.. ..33ee44ee43.. ..23p44444p2.. ..23334m4332.. " + seat, Blink,
        11},
       {"......cddc.... ....bcddddcb.. ...bccccccccb. ...334444433.. ..3334444443.. ..333ee44ee3.. "
        "..233p4444p2.. ..233334m332.. " +
            seat,
        Blink, 10, 1}});
}

}  // namespace

const StanceShape& shapeOf(Stance stance) {
  static const auto kShapes = [] {
    std::vector<StanceShape> shapes;
    for (const auto add :
         {addBasicStances, addRunningStances, addCastingStances, addRidingStances, addWaitingStances})
      add(shapes);
    return shapes;
  }();
  return kShapes.at(static_cast<std::size_t>(stance));
}

Stance runStance(int frame) { return static_cast<Stance>(kBasicStances + floorMod(frame, kRunFrames)); }

}  // namespace echoes::gfx
