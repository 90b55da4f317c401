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
  };
  return kDesigns.all()[indexOf(ambience)];
}
// clang-format on

}  // namespace echoes::sound
