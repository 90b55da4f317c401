#include "sound/ambience/ambiences.hpp"

namespace echoes::sound {

// clang-format off
const AmbienceDesign& designOf(Ambience ambience) {
  static const base::PerTheme<AmbienceDesign> kDesigns{
      // mossgate: a breeze in the ivy, crickets and an owl
      {{{-45, 380, .9F, 5, 4, 4}, {-56, 3000, 1.2F, 3, 8, 2}},
       {{4.5F, 6, .42F, {.14F, -45, {.4F, 1},
           {{{0, .008F, .03F}, 4300, 4200, .7F}, {{.035F, .008F, .03F}, 4300, 4200}, {{.07F, .008F, .035F}, 4300, 4150}}}},
        {27, 2, .75F, {.5F, -38, {1.4F, 1.2F},
           {{{0, .07F, .42F}, 410, 345, 1, .1F}}}}}},
      // cistern: rain, the hum of the pipes, and drops into deep water
      {{{-50, 1900, .7F, 5, 4, 3}, {-47, 196, 6, 6, 3, 1}},
       {{1.3F, 1, 0, {.08F, -41, {1.6F, 6},
           {{{0, .003F, .07F}, 850, 1900}}}},
        {8, 3, .23F, {.16F, -38, {1.8F, 4},
           {{{0, .005F, .14F}, 260, 620}},
           {{{0, .002F, .03F}, 1800, 1200, .2F, 2}}}}}},
      // mirror-court: the lake lapping, and wind chimes
      {{{-46, 520, 1.6F, .8F, 7, 6}, {-51, 170, 1, 7, 3, 2}},
       {{8, 5, .26F, {.7F, -42, {1.3F, 0},
           {}, {},
           {{0, &kAnvil, 26}}}},
        {5, 3, .11F, {.09F, -46, {.7F, 5},
           {{{0, .01F, .07F}, 480, 820}}}}}},
      // cinder-deep: the furnace, its sparks, and the groan of the wheel
      {{{-43, 85, 1.5F, 3, 3, 2}, {-49, 300, 1, .35F, 4, 4}},
       {{.9F, 4, .06F, {.03F, -47, {.3F, 7},
           {},
           {{{0, .002F, .02F}, 2600, 1700, 1, 2}}}},
        {13, 1, 0, {1, -39, {1.2F, 3},
           {{{0, .35F, .6F}, 96, 124, .3F, 1}},
           {{{0, .35F, .6F}, 420, 640, 1, 9, 32}}}}}},
      // first-light: wind over the crags, and the first birds
      {{{-45, 260, .8F, 3.5F, 5, 5}, {-49, 820, 14, 2.6F, 8, 6}},
       {{10, 4, .19F, {.15F, -45, {.9F, 2.5F},
           {{{0, .015F, .06F}, 2500, 3700}, {{.06F, .015F, .07F}, 3900, 2900, .8F}}}},
        {17, 2, .5F, {.4F, -45, {1.3F, 2},
           {{{0, .06F, .32F}, 2350, 1950}}}}}},
      // sandfall: running sand, wind in the gorge, a clock that limps, and a spill that falls upward
      {{{-50, 4200, 1, 2.5F, 3, 2}, {-46, 290, 5, 6, 4, 3}},
       {{7, 8, .6F, {.07F, -44, {.9F, .6F},
           {{{0, .002F, .05F}, 940, 880, .6F}},
           {{{0, .002F, .025F}, 2300, 2000, 1, 5}}}},
        {14, 1, 0, {1.1F, -42, {.6F, 3},
           {},
           {{{0, .9F, .15F}, 900, 4200, 1, 2, 220}}}}}},
      // playhouse: the hush of a cave, a limelight's hiss, ropes that creak and a screen that flaps
      {{{-44, 120, 2.5F, 8, 2, 1}, {-56, 1700, 5, .5F, 2, 1}},
       {{9, 2, .9F, {.5F, -42, {1.3F, 3},
           {{{0, .2F, .25F}, 210, 290, .25F, 1}},
           {{{0, .2F, .28F}, 640, 980, 1, 12, 55}}}},
        {12, 4, .17F, {.14F, -42, {1.1F, 2},
           {},
           {{{0, .02F, .11F}, 520, 210, 1, 1.2F}}}}}},
      // cloud-garden: soft air, wet leaves, bamboo that knocks, and a dove
      {{{-45, 760, 2, 9, 3, 3}, {-54, 2400, 1.5F, 4, 6, 2}},
       {{8, 4, .21F, {.14F, -43, {1.2F, 4},
           {{{0, .002F, .12F}, 560, 545}, {{0, .002F, .05F}, 1490, 1450, .35F}}}},
        {21, 3, .8F, {.62F, -42, {1.4F, 1},
           {{{0, .04F, .14F}, 470, 540, .7F, .1F}, {{.17F, .08F, .36F}, 580, 460, 1, .1F}}}}}},
      // rimehold: a thin wind at the shutters, the glacier's weight, ice that sings, and timber that cracks
      {{{-49, 1500, 16, 3.2F, 6, 4}, {-45, 62, 3, 7, 3, 2}},
       {{10, 3, .3F, {.45F, -42, {1.8F, 5},
           {{{0, .004F, .42F}, 2900, 260}, {{.03F, .004F, .36F}, 3400, 380, .4F}}}},
        {15, 3, .12F, {.2F, -40, {1.2F, 4},
           {{{0, .003F, .17F}, 150, 80, .7F, .5F}},
           {{{0, .002F, .08F}, 1500, 700, 1, 2, 90}}}}}},
      // far-side: two hollow tones that drift past each other, shards that touch, and a chime heard backwards
      {{{-46, 205, 24, 5, 3, 2}, {-47, 390, 24, 7, 4, 3}},
       {{9, 3, .34F, {.3F, -43, {1.8F, 5},
           {{{0, .003F, .26F}, 330, 322}, {{0, .003F, .14F}, 905, 890, .5F}},
           {{{0, .002F, .04F}, 1900, 1300, .4F, 3}}}},
        {13, 2, 1.1F, {1, -43, {1.8F, 0},
           {}, {},
           {{.75F, &kIcicle, 14, 1, 0, .7F}}}}}},
  };
  return kDesigns.all()[indexOf(ambience)];
}
// clang-format on

}  // namespace echoes::sound
