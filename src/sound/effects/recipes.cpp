#include "sound/effects/recipes.hpp"

namespace echoes::sound {

// clang-format off
Recipe recipeOf(Effect effect) {
  switch (effect) {
    // The spirit is a flame in a lantern of bronze and glass.
    case Effect::Jump: return {0.22F, -20, {0.2F, 0.8F},
        {{{0, .008F, .2F}, 250, 700, 1, .25F}},
        {{{0, .02F, .16F}, 700, 2600, .3F, 1.5F}}};
    case Effect::Land: return {0.2F, -20, {0.25F, 1.2F},
        {{{0, .003F, .16F}, 190, 65, 1, .3F}, {{.008F, .002F, .12F}, 2350, 2340, .04F}},
        {{{0, .002F, .09F}, 900, 350, .5F}, {{.01F, .01F, .15F}, 3200, 1800, .12F, 1, 160}}};
    case Effect::Footstep: return {0.08F, -31, {0.25F, 2.2F},
        {{{0, .002F, .06F}, 330, 180, .7F, .2F}},
        {{{0, .002F, .05F}, 1700, 1000, .6F, 2}}};
    case Effect::Death: return {0.9F, -14, {0.5F, 0},
        {{{0, .003F, .35F}, 170, 45, 1, .4F}, {{.02F, .01F, .7F}, 587, 110, .45F, .5F}},
        {{{0, .002F, .45F}, 6200, 3800, .45F, 7, 70}, {{.03F, .05F, .75F}, 2400, 260, .35F}},
        {{0, &kAnvil, 26, .25F, -.4F}, {.05F, &kAnvil, 19, .22F, .4F}}};
    case Effect::Respawn: return {0.6F, -21, {0.35F, 0},
        {{{0, .12F, .15F}, 147, 330, .4F, .2F}},
        {{{0, .13F, .25F}, 300, 2200, .4F, 1.2F}},
        {{.12F, &kMusicBox, 12, .5F}}};

    // An echo is glass. Its cast is a rising fifth that repeats; a reflection's is lower and falls.
    case Effect::Cast: return {0.9F, -16, {0.6F, 0},
        {},
        {{{0, .03F, .4F}, 1200, 6500, .2F, 3}},
        {{0, &kBell, 12, .8F}, {.06F, &kMusicBox, 19, 1}, {.24F, &kMusicBox, 19, .3F, -.6F}, {.42F, &kMusicBox, 19, .12F, .6F}}};
    case Effect::CastMirrored: return {0.9F, -16, {0.6F, 0},
        {},
        {{{0, .03F, .4F}, 4500, 700, .2F, 3}},
        {{0, &kBell, 7, .8F}, {.06F, &kBell, 0, 1}, {.24F, &kBell, 0, .3F, .6F}, {.42F, &kBell, 0, .12F, -.6F}}};
    // An hourglass runs the same notes backwards, over a hiss of sand. A tap marks the press itself.
    case Effect::CastReversed: return {0.62F, -16, {0.7F, 0},
        {},
        {{{0, .01F, .5F}, 6500, 2400, .16F, 2, 260}},
        {{0, &kMarimba, 19, .45F}, {.16F, &kMusicBox, 19, .4F, .6F, .16F}, {.32F, &kMusicBox, 19, .9F, -.3F, .3F}, {.42F, &kBell, 12, 1, 0, .4F}}};
    case Effect::CastMirroredReversed: return {0.62F, -16, {0.7F, 0},
        {},
        {{{0, .01F, .5F}, 1100, 4500, .16F, 2, 260}},
        {{0, &kMarimba, 0, .45F}, {.16F, &kBell, 0, .4F, -.6F, .16F}, {.32F, &kBell, 0, .9F, .3F, .3F}, {.42F, &kBell, 7, 1, 0, .4F}}};
    // Cloth takes its weight and damps its ring, and the beads of the hem settle.
    case Effect::VeilCatch: return {0.4F, -21, {0.4F, 0},
        {{{0, .012F, .16F}, 294, 147, .55F, .15F}},
        {{{0, .015F, .2F}, 1300, 380, .6F}, {{.05F, .03F, .3F}, 5200, 4200, .22F, 9, 40}},
        {{.01F, &kHarp, 7, .3F}}};
    case Effect::FadeWarning: return {0.16F, -25, {0.45F, 0},
        {},
        {{{0, .006F, .1F}, 1500, 700, .22F, 2, 70}},
        {{0, &kMusicBox, 26}}};
    case Effect::Fade: return {0.7F, -25, {0.7F, 0},
        {},
        {{{0, .08F, .6F}, 5200, 1100, .22F, 3}},
        {{0, &kGlass, 19, .7F, -.3F}, {.14F, &kGlass, 12, .5F, .3F}}};

    // The ruin's machinery: stone on stone, with a note that says which way it went.
    case Effect::PlateDown: return {0.35F, -18, {0.35F, 0},
        {{{.02F, .003F, .14F}, 160, 75, 1, .3F}},
        {{{0, .002F, .04F}, 2100, 1500, .6F, 3}},
        {{.025F, &kMarimba, 7, .5F}}};
    case Effect::PlateUp: return {0.28F, -23, {0.35F, 0},
        {{{0, .004F, .1F}, 110, 190, .6F, .3F}},
        {{{.04F, .002F, .04F}, 1400, 1900, .5F, 3}},
        {{.04F, &kMarimba, 0, .45F}}};
    case Effect::DoorOpen: return {0.6F, -19, {0.5F, 0.5F},
        {{{0, .06F, .5F}, 62, 124, .5F, .9F}},
        {{{0, .07F, .52F}, 240, 900, 1, 2, 90}, {{0, .002F, .06F}, 2600, 2200, .35F, 5}, {{.05F, .15F, .35F}, 1500, 4200, .1F, 2}}};
    case Effect::DoorClose: return {0.55F, -17, {0.55F, 0.5F},
        {{{.07F, .003F, .42F}, 125, 44, 1, .6F}},
        {{{0, .06F, .08F}, 900, 350, .45F, 2, 120}, {{.07F, .002F, .2F}, 520, 180, .6F}, {{.08F, .003F, .35F}, 1900, 1700, .14F, 9, 35}}};
    case Effect::Crack: return {0.3F, -22, {0.35F, 1.5F},
        {{{0, .002F, .06F}, 420, 200, .4F, .5F}},
        {{{0, .002F, .05F}, 2400, 1500, .7F, 1.5F}, {{.03F, .04F, .22F}, 1700, 2900, .7F, 3, 60}}};
    case Effect::Crumble: return {0.85F, -18, {0.5F, 1.2F},
        {{{0, .004F, .3F}, 120, 48, .7F, .5F}},
        {{{0, .01F, .8F}, 620, 190, 1, 1.5F, 45}, {{.03F, .1F, .7F}, 2600, 1100, .4F, 2.5F, 38}}};

    // A shadow is a low string, drawn out or let go.
    case Effect::ShadowOn: return {0.5F, -21, {0.45F, 0, .3F},
        {},
        {{{0, .03F, .3F}, 900, 220, .2F, 1.5F}},
        {{0, &kPluckedBass, -12, .7F}, {0, &kCello, -5, 1.2F, -.2F}, {.03F, &kCello, 0, .7F, .2F}}};
    case Effect::ShadowOff: return {0.3F, -26, {0.4F, 0, .3F},
        {},
        {{{0, .05F, .2F}, 260, 1300, .16F, 1.5F}},
        {{.12F, &kPluckedBass, 0, .7F, 0, .12F}, {.11F, &kHarp, -5, .5F}}};

    // Mist is a breath out and a breath in, and the cut that it leaves is a splice.
    case Effect::MistIn: return {0.6F, -23, {0.8F, 0.8F, .3F},
        {{{0, .08F, .45F}, 220, 147, .22F}},
        {{{0, .07F, .52F}, 2000, 260, 1, 1.6F}}};
    case Effect::MistOut: return {0.4F, -25, {0.5F, 0.8F, .3F},
        {{{.05F, .1F, .22F}, 440, 587, .14F}},
        {{{0, .13F, .26F}, 300, 3000, 1, 2.2F}}};
    case Effect::Blink: return {0.2F, -23, {0.5F, 0, .15F},
        {{{0, .003F, .05F}, 2349, 880, .6F}, {{.065F, .003F, .1F}, 880, 1760, .8F}},
        {{{0, .002F, .015F}, 4800, 4200, .4F, 2}, {{.06F, .002F, .015F}, 3600, 4400, .4F, 2}}};

    // A flame roars and crackles. Ice is water one way and needles the other.
    case Effect::FlameLit: return {0.7F, -18, {0.35F, 1, .25F},
        {{{0, .04F, .35F}, 70, 150, .7F, .6F}},
        {{{0, .06F, .55F}, 180, 1100, 1, .8F}, {{.05F, .05F, .58F}, 2800, 3600, .4F, 2, 30}}};
    case Effect::FlameRelit: return {0.35F, -22, {0.3F, 1.5F, .3F},
        {{{0, .025F, .16F}, 140, 280, .4F, .4F}},
        {{{0, .035F, .26F}, 500, 1900, 1, 1.2F}, {{.03F, .03F, .27F}, 3400, 4000, .35F, 2, 36}}};
    case Effect::FlameOut: return {0.5F, -22, {0.3F, 1, .25F},
        {{{0, .006F, .14F}, 200, 70, .7F, .2F}},
        {{{0, .008F, .13F}, 800, 220, .8F}, {{.04F, .06F, .38F}, 6000, 3400, .26F, 2.5F}}};
    case Effect::IceMelt: return {0.36F, -24, {0.5F, 2.5F, .26F},
        {{{.02F, .004F, .08F}, 620, 1350, .8F}, {{.11F, .004F, .07F}, 840, 1750, .55F}, {{.19F, .005F, .12F}, 430, 980, .5F}},
        {{{0, .02F, .3F}, 5200, 2600, .3F, 1.5F, 200}}};
    case Effect::IceFreeze: return {0.34F, -25, {0.55F, 2, .26F},
        {{{.12F, .002F, .2F}, 3130, 3170, .3F}, {{.12F, .002F, .14F}, 4720, 4780, .18F}, {{.12F, .002F, .05F}, 520, 380, .4F}},
        {{{0, .11F, .08F}, 2200, 6400, .6F, 8, 150}}};

    // A rift draws the spirit through, or knocks hollow. The echo that it spends goes from glass to flame.
    case Effect::RiftWake: return {0.55F, -17, {0.8F, 0, .15F},
        {{{0, .004F, .25F}, 147, 49, .8F, .4F}, {{0, .09F, .35F}, 196, 1175, .5F, .7F}, {{0, .09F, .35F}, 203, 1187, .4F, .7F}},
        {{{0, .08F, .35F}, 400, 5200, .45F, 6}}};
    case Effect::RiftDark: return {0.4F, -24, {0.7F, 0.4F, .35F},
        {{{0, .02F, .36F}, 294, 196, 1, 1}, {{0, .02F, .36F}, 311, 210, .8F, 1}},
        {{{0, .02F, .25F}, 900, 450, .5F, 7}}};
    case Effect::FadeSpent: return {0.65F, -21, {0.55F, 0, .15F},
        {},
        {{{.13F, .03F, .3F}, 500, 1800, .25F, 1.2F}},
        {{.15F, &kGlass, 19, .9F, 0, .15F}, {.15F, &kDulcimer, 12, .8F}, {.21F, &kDulcimer, 24, .5F}}};

    // Rewards. Clearing a level plays the four notes that open the title's tune.
    case Effect::Waystone: return {1.4F, -17, {0.6F, 0},
        {},
        {{{0, .2F, .6F}, 900, 3600, .05F, 3}},
        {{0, &kBell, 0, .8F}, {.11F, &kBell, 7, .7F, -.35F}, {.22F, &kBell, 14, .6F, .35F}}};
    case Effect::Ember: return {1, -17, {0.5F, 0},
        {},
        {{{0, .03F, .7F}, 4200, 7500, .2F, 4, 50}},
        {{0, &kMusicBox, 12, .6F, -.4F}, {.06F, &kMusicBox, 19, .7F, -.15F}, {.12F, &kMusicBox, 26, .7F, .15F}, {.2F, &kMusicBox, 24, .9F, .4F}}};
    case Effect::Clear: return {2.1F, -14, {0.6F, 0},
        {},
        {{{0, .45F, .9F}, 700, 6000, .08F, 2}},
        {{0, &kHarp, 7, .8F, -.4F}, {.14F, &kHarp, 12, .8F, -.15F}, {.28F, &kHarp, 14, .85F, .15F},
         {.46F, &kBell, 19, 1, .3F}, {.46F, &kPiano, -12, .7F}, {.48F, &kPiano, 0, .45F, -.3F}}};
    // The clapper strikes, and touches again as the bell swings back.
    case Effect::Bell: return {2.4F, -16, {0.7F, 0, .3F},
        {},
        {{{0, .002F, .04F}, 2600, 1800, .25F, 3}},
        {{0, &kGreatBell, 7}, {.55F, &kGreatBell, 7, .16F, .3F}}};
    // The same four notes, whispered from the last to the first, and a wink.
    case Effect::Secret: return {1.3F, -19, {0.8F, 0, .3F},
        {},
        {{{.4F, .08F, .6F}, 7000, 5000, .1F, 5, 30}},
        {{0, &kKalimba, 19, .7F, .4F}, {.1F, &kKalimba, 14, .7F, .15F}, {.2F, &kKalimba, 12, .7F, -.15F}, {.3F, &kKalimba, 7, .8F, -.4F},
         {.52F, &kIcicle, 26, .8F}}};
    // A gust takes the cloud, and a horn calls from up the road.
    case Effect::RoadOpens: return {2.3F, -17, {0.8F, 0, .5F},
        {},
        {{{0, .5F, 1.3F}, 250, 2400, .45F, 1.2F}},
        {{.4F, &kHorn, -5, .9F, -.2F}, {.7F, &kHorn, 0, 1, -.1F}, {1, &kHorn, 7, 1.2F, .1F}, {1, &kHarp, 19, .4F, .5F}}};
    // The wick catches and roars. A horn has the four notes at the title's own pace, and the last is a peal.
    case Effect::LanternLit: return {5.6F, -12, {0.9F, 0, 1},
        {{{0, .03F, 1.1F}, 110, 44, .9F, .6F}},
        {{{0, .25F, 1.9F}, 140, 1300, .75F, .8F}, {{.15F, .5F, 3}, 2600, 3800, .16F, 2, 26}},
        {{.3F, &kHorn, -5, 1.2F, -.2F}, {.3F, &kHarp, 7, .6F, -.4F}, {1.05F, &kHorn, 0, 1.3F, -.1F}, {1.05F, &kHarp, 12, .6F, -.2F},
         {1.8F, &kHorn, 2, 1.3F, .1F}, {1.8F, &kHarp, 14, .6F, .2F}, {2.55F, &kBell, 19, .5F, 0, .6F},
         {2.55F, &kHorn, 7, 1.5F}, {2.55F, &kGreatBell, 0, .9F, -.3F}, {2.55F, &kPiano, -24, .9F}, {2.56F, &kBell, 19, .7F, .3F},
         {2.93F, &kMusicBox, 24, .4F, -.6F}, {3.3F, &kMusicBox, 26, .3F, .6F}, {3.68F, &kMusicBox, 31, .25F}}};
    case Effect::Rewind: return {0.45F, -22, {0.3F, 0.4F},
        {{{0, .26F, .12F}, 180, 1100, .5F, .6F}},
        {{{0, .28F, .1F}, 500, 4200, .7F, 3, 110}}};
    case Effect::Foresight: return {0.45F, -25, {1, 0, .2F},
        {{{0, .01F, .35F}, 587, 294, .35F}},
        {{{0, .01F, .3F}, 3600, 500, .25F, 3}},
        {{.04F, &kGlass, 14, .8F, -.4F}, {.04F, &kGlass, 7, .8F, .4F}}};
    case Effect::Hint: return {0.7F, -24, {0.5F, 0},
        {}, {},
        {{0, &kHarp, 14, .7F, -.2F}, {.12F, &kHarp, 19, 1, .2F}}};

    // Menus are wood, and the editor is a mason's tools. Both are close and dry.
    case Effect::MenuMove: return {0.12F, -26, {0.12F, 0},
        {},
        {{{0, .002F, .025F}, 2800, 2200, .25F, 2}},
        {{0, &kMarimba, 12}}};
    case Effect::MenuConfirm: return {0.4F, -20, {0.25F, 0},
        {}, {},
        {{0, &kMarimba, 12, .8F}, {.07F, &kMarimba, 19}, {.07F, &kMusicBox, 24, .2F}}};
    case Effect::MenuBack: return {0.3F, -23, {0.2F, 0},
        {}, {},
        {{0, &kMarimba, 7}, {.07F, &kMarimba, 0, .9F}}};
    case Effect::MenuRefuse: return {0.25F, -22, {0.1F, 0.2F},
        {{{0, .004F, .11F}, 175, 140, 1, .9F}, {{.1F, .004F, .14F}, 150, 115, 1, .9F}},
        {{{0, .002F, .04F}, 600, 450, .3F, 2}}};
    case Effect::EditorPaint: return {0.09F, -26, {0.1F, 1.8F},
        {{{0, .002F, .08F}, 480, 300, 1, .3F}},
        {{{0, .002F, .035F}, 2300, 1700, .5F, 2}}};
    case Effect::EditorErase: return {0.13F, -28, {0.1F, 1.8F},
        {},
        {{{0, .015F, .11F}, 2600, 800, 1, 1.5F, 220}}};
  }
  return {};
}
// clang-format on

}  // namespace echoes::sound
