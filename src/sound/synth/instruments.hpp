#pragma once

#include <array>

namespace echoes::sound {

struct Partial {
  float ratio = 1;  ///< to the note's frequency
  float level = 0;
  float ring = 1;  ///< seconds to fall 60 dB, at middle C; higher notes ring less
};

/// Breath, or the knock of a mallet.
struct Breath {
  float level = 0;
  float ratio = 1;  ///< the centre of its band, to the note's frequency
  float ring = 0.05F;
};

inline constexpr int kPartials = 8;

/// An instrument is the ways in which it vibrates. Two partials a hair apart beat, like paired strings.
struct Instrument {
  float attack = 0.004F;  ///< seconds
  float release = 1;      ///< seconds to fall 60 dB once the note ends
  float vibrato = 0;      ///< semitones; it grows as a note is held
  Breath breath;
  std::array<Partial, kPartials> partials;
  /// Like a recording played backwards, it grows for as long as the note lasts.
  bool swells = false;
};

// clang-format off

// Struck and plucked.
inline constexpr Instrument kHarp{0.004F, 3, 0, {0.05F, 4, 0.04F},
    {{{1, .7F, 4}, {1.002F, .2F, 3}, {2, .38F, 2.2F}, {3, .2F, 1.3F}, {4.003F, .09F, .8F}, {5.006F, .06F, .5F}, {6.01F, .03F, .35F}, {8.02F, .015F, .2F}}}};
inline constexpr Instrument kPiano{0.006F, 1.8F, 0, {0.04F, 1.5F, 0.06F},
    {{{1, .55F, 7}, {1.0012F, .3F, 3}, {2.001F, .3F, 4.5F}, {2.004F, .12F, 2}, {3.005F, .15F, 3}, {4.012F, .08F, 2}, {5.02F, .04F, 1.2F}, {7.06F, .015F, .6F}}}};
inline constexpr Instrument kMarimba{0.003F, 2, 0, {0.1F, 2.5F, 0.03F},
    {{{1, 1.2F, 2}, {4, .32F, .5F}, {9.9F, .07F, .12F}, {2, .06F, .7F}}}};
inline constexpr Instrument kMusicBox{0.002F, 4, 0, {0.03F, 6, 0.02F},
    {{{1, .75F, 5.5F}, {1.003F, .2F, 4}, {2, .1F, 2}, {4, .14F, 1.2F}, {6.27F, .04F, .35F}, {11.5F, .02F, .12F}}}};
inline constexpr Instrument kBell{0.003F, 5, 0, {0.03F, 5, 0.03F},
    {{{1, .55F, 6}, {1.004F, .22F, 5}, {2, .3F, 3.5F}, {2.007F, .1F, 3}, {3, .16F, 2}, {4.16F, .07F, .7F}, {5.43F, .05F, .4F}, {6.8F, .03F, .25F}}}};
inline constexpr Instrument kDulcimer{0.002F, 1.6F, 0, {0.08F, 7, 0.03F},
    {{{1, .55F, 2.6F}, {2.003F, .45F, 2}, {2.997F, .36F, 1.5F}, {4.006F, .22F, 1.1F}, {5, .16F, .8F}, {6.012F, .12F, .6F}, {8.01F, .07F, .4F}, {10.03F, .04F, .25F}}}};
inline constexpr Instrument kPluckedBass{0.01F, 1.2F, 0, {},
    {{{1, .9F, 3}, {2, .5F, 2}, {3, .22F, 1.1F}, {4, .1F, .6F}, {5, .04F, .3F}}}};
inline constexpr Instrument kLute{0.004F, 1.4F, 0, {0.06F, 3, 0.04F},
    {{{1, .62F, 4}, {2, .42F, 2.6F}, {2.005F, .12F, 2}, {3.002F, .28F, 1.6F}, {4.005F, .1F, 1}, {5.01F, .09F, .6F}, {6.02F, .03F, .4F}}}};
inline constexpr Instrument kKalimba{0.004F, 1.8F, 0, {0.05F, 2, 0.03F},
    {{{1, 1, 3}, {2.01F, .08F, 1}, {5.9F, .09F, .25F}}}};
inline constexpr Instrument kIcicle{0.006F, 2.2F, 0, {},
    {{{1, .6F, 6}, {1.006F, .25F, 6}, {2.32F, .07F, .9F}, {3, .1F, 2.5F}, {4.25F, .04F, .6F}}}};
inline constexpr Instrument kVibraphone{0.004F, 1.2F, 0, {0.03F, 3, 0.03F},
    {{{1, .62F, 9}, {1.011F, .18F, 9}, {2, .05F, 4}, {4, .2F, 2}, {10, .025F, .3F}}}};
/// It has no third, so it rings true in any mode.
inline constexpr Instrument kGreatBell{0.003F, 6, 0, {0.12F, 6, 0.04F},
    {{{.5F, .3F, 14}, {1, .5F, 10}, {1.007F, .22F, 10}, {1.5F, .16F, 5}, {2, .45F, 6}, {3.01F, .22F, 3}, {4.09F, .14F, 1.4F}, {5.43F, .09F, .7F}}}};

// Blown and bowed.
inline constexpr Instrument kFlute{0.07F, 0.7F, 0.13F, {0.035F, 2, 5},
    {{{1, .55F, 22}, {2, .15F, 14}, {3, .08F, 10}, {4, .02F, 6}, {5, .012F, 4}}}};
inline constexpr Instrument kReed{0.06F, 0.6F, 0.08F, {0.015F, 4, 3},
    {{{1, .48F, 20}, {2, .04F, 12}, {3, .26F, 14}, {4, .03F, 9}, {5, .11F, 9}, {7, .04F, 6}, {9, .012F, 4}}}};
inline constexpr Instrument kCello{0.13F, 0.9F, 0.15F, {0.015F, 9, 3},
    {{{1, .4F, 22}, {2, .3F, 20}, {3, .17F, 18}, {4, .14F, 14}, {5, .08F, 12}, {6, .06F, 10}, {7, .035F, 8}, {8, .025F, 6}}}};
inline constexpr Instrument kHorn{0.1F, 0.9F, 0.03F, {},
    {{{1, .42F, 20}, {1.002F, .08F, 20}, {2, .3F, 14}, {3, .17F, 9}, {4, .08F, 6}, {5, .035F, 4}, {6, .015F, 3}}}};
inline constexpr Instrument kGlass{0.05F, 1.8F, 0, {},
    {{{1, .5F, 12}, {1.005F, .16F, 12}, {2, .07F, 7}, {3, .07F, 5}, {4.01F, .025F, 3}}}};
inline constexpr Instrument kPanpipe{0.05F, 0.9F, 0.05F, {0.09F, 1, 2.5F},
    {{{1, .58F, 16}, {2, .03F, 8}, {3, .12F, 6}, {5, .02F, 2}}}};
inline constexpr Instrument kHarmonium{0.025F, 0.35F, 0, {},
    {{{1, .45F, 30}, {1.004F, .15F, 30}, {2, .28F, 30}, {3, .2F, 25}, {4.01F, .09F, 20}, {5, .06F, 15}, {6, .03F, 10}}}};
inline constexpr Instrument kBowedSaw{0.14F, 1, 0.26F, {},
    {{{1, .58F, 24}, {2, .09F, 18}, {3, .025F, 10}}}};
inline constexpr Instrument kBackwardLute{0.02F, 0.25F, 0, {},
    {{{1, .62F, 90}, {2, .42F, 90}, {2.005F, .12F, 90}, {3.002F, .24F, 90}, {4.005F, .08F, 90}, {5.01F, .05F, 90}}}, true};

// Slow to speak, for chords.
inline constexpr Instrument kStrings{1.3F, 4, 0.04F, {},
    {{{.998F, .45F, 60}, {1.002F, .22F, 60}, {2.004F, .26F, 50}, {1.995F, .14F, 50}, {3.006F, .15F, 40}, {3.99F, .09F, 30}, {5.01F, .05F, 25}, {5.99F, .035F, 20}}}};
inline constexpr Instrument kChoir{1.5F, 4, 0.09F, {0.012F, 4, 20},
    {{{.999F, .5F, 60}, {1.003F, .2F, 60}, {2, .3F, 50}, {2.007F, .13F, 50}, {3, .13F, 40}, {4, .03F, 30}, {8, .012F, 20}}}};
inline constexpr Instrument kOrgan{0.9F, 3.5F, 0, {},
    {{{1, .5F, 60}, {1.0025F, .17F, 60}, {2, .2F, 60}, {3, .16F, 50}, {4.004F, .09F, 40}, {6, .045F, 30}, {8.01F, .025F, 20}}}};
inline constexpr Instrument kDrone{0.5F, 2.5F, 0, {},
    {{{1, .6F, 25}, {2, .32F, 20}, {2.005F, .1F, 20}, {3, .13F, 14}, {4, .05F, 10}}}};

// Percussion.
inline constexpr Instrument kDrum{0.004F, 1, 0, {0.25F, 3, 0.07F},
    {{{1, 1.1F, .5F}, {1.5F, .45F, .3F}, {2, .35F, .22F}, {2.45F, .15F, .12F}, {2.9F, .1F, .08F}}}};
inline constexpr Instrument kDrip{0.002F, 1, 0, {}, {{{1, 1, .6F}, {2, .15F, .2F}}}};
inline constexpr Instrument kWoodBlock{0.002F, 1, 0, {0.15F, 2, 0.03F}, {{{1, 1, .18F}, {2.57F, .3F, .08F}}}};
inline constexpr Instrument kShaker{0.015F, 1, 0, {1, 4, 0.25F}, {}};
inline constexpr Instrument kAnvil{0.002F, 2, 0, {0.1F, 3, 0.03F},
    {{{1, .5F, 2}, {2.76F, .25F, .8F}, {4.07F, .16F, .5F}, {5.4F, .12F, .35F}, {7.1F, .05F, .2F}}}};

// clang-format on

}  // namespace echoes::sound
