// The five acts of the side roads. Each piece does to its tune what the act's mechanic does to an echo.

#include "sound/music/scores/scores.hpp"

namespace echoes::sound::scores {

// clang-format off

// A lute, and the same lute heard backwards. Its scale, its bar of 3 + 2 + 3, its chords and its form all read the same
// both ways. In each phrase the first bar fits the last one reversed, and so on inward, which makes a crab canon.
constexpr auto kSandfallForm = std::to_array<Section>({
    {Call, Plain, Light, 0}, {Answer, Plain, Flowing, 0, kWholePhrase, Crab}, {Bridge, Plain, Still, 0, "1234"},
    {Call, Plain, Bare, 0, kWholePhrase, Crab}, {Answer, Plain, Flowing, 0},
    {Bridge, Plain, Full, 0, kWholePhrase, Crab},
    {Answer, Backwards, Flowing, 1}, {Call, Backwards, Bare, 1, kWholePhrase, Crab},
    {Bridge, Backwards, Still, 1, "5678"}, {Answer, Backwards, Flowing, 1, kWholePhrase, Crab}, {Call, Backwards, Light, 1}});
constexpr Score kSandfallScore{
    .key = {57, kMixolydianFlatSixth}, .barSeconds = 2.4F, .level = .94F,
    .phrases = {{
        {"1 7 4 5 5 4 7 1",
         "5, - - 1 2 5 - - | 4 - - 3 - 2 - -  | 1 - - 4 5 6 - - | 5 - - - - - . . |"
         "7 - - 5 - 2 - -  | 1' - - 7 6 4 - - | 4 - - 5 - 2 - - | 3 - - - - - . ."},
        {"1 4 7 5 5 7 4 1",
         "5, - - 1 2 5 - - | 6 - - 5 - 4 - - | 7 - - 1' - 2' - - | 7 - - 5 - - . . |"
         "2' - - 7 - 5 - - | 4 - - 3 - 2 - - | 1 - - 7, - 6, - - | 5, - - 1 - - - -"},
        {"4 1 4 7 7 4 1 4",
         "6 - - - - 4 - -  | 5 - - - - 3 - -  | 4 - - 5 - 6 - - | 7 - - - - - . . |"
         "2' - - 7 - 4 - - | 1' - - 7 - 6 - - | 5 - - 3 - 1 - - | 4 - - - - - . ."}}},
    .form = kSandfallForm,
    .soloists = {{{&kLute, 1, 1.3F, -.3F}, {&kBackwardLute, 1, 1, .3F}}},
    .counter = {&kCello, 0, .4F, .4F},
    .chords = {&kBackwardLute, 0, .3F},
    .figure = {{&kMarimba, 0, .36F, .45F}, {"1 . . 5 . 1 . .", "1 . 5 1' 1' 5 . 1", "1 5 1' 3' 3' 1' 5 1"}},
    .bass = {{&kPluckedBass, -1, .62F}, {"1", "1 - - - - 1 - -", "1 - - 5, - 1 - -"}},
    .pulse = {{&kWoodBlock, 1, .3F, -.6F}, {"5 . . . . 5 . .", "5 . . 1 . 5 . .", "5 . 1 5 5 1 . 5"}},
    .glints = {&kBackwardLute, 2, .16F}};

// A theatre band's waltz, with a bowed bass for the tune's shadow. A bar here is two of the waltz.
// The band vamps, plays two acts with an interval, and takes a bow.
constexpr auto kPlayhouseForm = std::to_array<Section>({
    {Call, Plain, Full, 0, "..", Shadow},
    {Call, Plain, Flowing, 0, kWholePhrase, Shadow}, {Answer, Plain, Full, 0, kWholePhrase, Shadow}, {Bridge, Plain, Flowing, 1},
    {Answer, Ornamented, Full, 1, "1234565678", Shadow},
    {Call, Sparse, Bare, 1, kWholePhrase, Shadow}, {Bridge, Sparse, Still, 0, "123478", Shadow},
    {Call, Sequenced, Light, 1, kWholePhrase, Shadow}, {Bridge, Ornamented, Flowing, 0, "12345678.", Shadow},
    {Call, Improvised, Flowing, 1, kWholePhrase, Shadow}, {Answer, Plain, Full, 0, "1234565678", Shadow},
    {Answer, Sparse, Still, 1, "125678", Shadow}});
constexpr Score kPlayhouseScore{
    .key = {67, kHarmonicMinor}, .barSeconds = 2, .level = .92F,
    .phrases = {{
        {"1 1 4 1 4 1 6 5",
         "5, 1 2 5 - - | 5 6 5 3 - 1 | 4 - - 6 - 4 | 3 - 2 1 - . |"
         "6, 1 3 6 - - | 5 6 5 3 - 5 | 6 - 3 1 - 3 | 2 - - 7, - ."},
        {"1 1 4 4 1 5 1 1",
         "5, 1 2 5 - - | 5 6 5 3 - 5   | 1' - - 1' 7 1' | 6 - - 4 - . |"
         "5 - 3 1 - 3  | 2 - 5, 7, - 2 | 1 - - 3 2 7,   | 1 - - . . ."},
        {"6 6 4 4 6 4 5 5",
         "3 - - - 2 3  | 6 - - 3 - - | 4 - - - 3 4 | 1' - - 6 - - |"
         "1' - 6 3 - 6 | 6 - 4 1 - 4 | 5 - 6 5 - 4 | 2 - - 5, - ."}}},
    .form = kPlayhouseForm, .introduction = 1,
    .soloists = {{{&kReed, 0, .9F, -.25F}, {&kPiano, 1, .9F, -.2F}}},
    .counter = {&kCello, -2, .7F, .4F},
    .chords = {&kHarmonium, 0, .28F}, .chordRhythm = ". . 1 . 1 . . . 1 . 1 .",
    .figure = {{&kLute, -1, .36F, .3F}, {". 5 5 . . .", ". 3 5 . 3 5", ". 5 1' . 5 3'"}},
    .bass = {{&kPluckedBass, -2, .75F}, {"1 - . 1 - .", "1 . . 5, . .", "1 . . 5 . ."}},
    .pulse = {{&kDrum, 0, .16F, -.55F}, {". 1 1 . . .", ". 1 1 . 1 1", ". . 1 . 1 . . . 1 1 1 ."}},
    .glints = {&kMusicBox, 1, .18F}};

// Panpipes and a thumb piano, in six slow beats. The tune is heard whole once. Then more of it is cut out or lost in
// the mist each time, until only its two ends are left, and it is slowly remembered.
constexpr auto kCloudGardenForm = std::to_array<Section>({
    {Call, Plain, Light, 0}, {Answer, Plain, Flowing, 0, "125678"}, {Call, Plain, Still, 1, "13.68"}, {Bridge, Plain, Flowing, 0, "1458"},
    {Answer, Plain, Light, 1, "1.7"}, {Call, Sparse, Bare, 0, "17"},
    {Bridge, Sparse, Still, 1, "1357"}, {Bridge, Plain, Full, 0}, {Answer, Ornamented, Flowing, 1, "1234.678"}});
constexpr Score kCloudGardenScore{
    .key = {61, kMajor}, .barSeconds = 4.5F, .level = 1.12F,
    .phrases = {{
        {"1 4 6 5 1 4 2 5",
         "5, - 1 - 2 - 5 - - - 3 5   | 6 - - - 5 6 1' - - - . . | 6 - 5 - 3 - 1 - - - 2 3 | 2 - - - - - - - . . . . |"
         "3 - 5 - 6 - 1' - - - 2' 1' | 6 - - - 5 3 1 - - - . .  | 2 - 3 - 6 - 4 - - - 3 2 | 2 - - - 5, - - - . . . ."},
        {"1 4 3 6 4 5 1 1",
         "5, - 1 - 2 - 5 - - - 3 5 | 6 - - - 5 6 1' - - - 2' 1' | 7 - - - 5 - 3 - - - 5 -  | 6 - - - - - - - . . . . |"
         "1' - 6 - 5 - 4 - - - 5 6 | 5 - - - 3 - 2 - - - 1 2    | 1 - - - - - - - . . 5, 1 | 3 - 2 - 1 - - - . . . ."},
        {"6 3 4 1 6 3 2 5",
         "1' - - - - - 6 - - - 1' - | 7 - - - - - 5 - - - . . | 6 - - - - - 4 - 5 - 6 -   | 5 - - - 3 - - - . . . . |"
         "3 - 6 - 7 - 1' - - - 6 -  | 7 - - - 5 - 3 - - - . . | 2 - 4 - 6 - 2' - - - 1' 6 | 5 - - - - - - - . . . ."}}},
    .form = kCloudGardenForm,
    .soloists = {{{&kPanpipe, 1, .9F, -.15F}, {&kHarp, 1, 1.2F, .2F}}},
    .counter = {&kFlute, 0, .35F, .45F},
    .chords = {&kChoir, 0, .2F},
    .figure = {{&kKalimba, -1, .42F, .35F}, {"1 5 2' . . .", "1 5 2' 3' . . . . 5 1' . . | 1 5 . . . . 3' 2' 1' 5 . .", "1 5 1' 2' 3' . . 5' 3' 2' 1' 5"}},
    .bass = {{&kDrone, -2, .3F}, {"1", "1", "1 - - - 5 -"}},
    .pulse = {{&kWoodBlock, 0, .25F, -.6F}, {". . . 5 . .", ". . . 5 . 1'", ". . 5 . . . 1' 5 . . . ."}},
    .glints = {&kGlass, 2, .16F}};

// A passacaglia. Icicles play the title's four notes without end over a bass that falls, and a horn and a cello carry
// the tune between them like a flame. Twice it goes out, and leaves the ice alone.
constexpr std::string_view kFallingBass = "1 7 6 5 1 7 6 5";
constexpr auto kRimeholdForm = std::to_array<Section>({
    {Call, Plain, Light, 0, kWholePhrase, Relay}, {Answer, Plain, Flowing, 1, kWholePhrase, Relay}, {Bridge, Sparse, Bare, 0, "1234."},
    {Bridge, Plain, Full, 1, kWholePhrase, Relay}, {Call, Improvised, Still, 0, "1234", Relay},
    {Answer, Ornamented, Flowing, 0, kWholePhrase, Relay}, {Call, Sparse, Bare, 1, "5678."}});
constexpr Score kRimeholdScore{
    .key = {66, kMinor}, .barSeconds = 4, .level = 1.1F,
    .phrases = {{
        {kFallingBass,
         "1 - - 2 3 - 5 -  | 4 - - 3 2 - - - | 3 - - 2 1 - 3 - | 2 - - - - - . . |"
         "3 - - 4 5 - 1' - | 7 - - 6 4 - - - | 6 - - 5 3 - 1 - | 5 - - - - - . ."},
        {kFallingBass,
         "5, - 1 - 2 - 5 - | 7 - - - 4 - 5 - | 6 - - 5 3 - - - | 5 - - - - - . . |"
         "5 - - 4 3 - 1 -  | 2 - - 3 4 - 2 - | 1 - - 2 3 - 1 - | 7, - - - 5, - - -"},
        {kFallingBass,
         "1' - - - - - 5 - | 7 - - - - - 4 -   | 6 - - - 1' - 6 - | 5 - - - - - . . |"
         "3 - 5 - 1' - - - | 2' - - 1' 7 - - - | 1' - - 7 6 - 3 - | 2 - - - - - . ."}}},
    .form = kRimeholdForm,
    .soloists = {{{&kHorn, 0, 1.1F, -.3F}, {&kCello, -1, 1.25F, .3F}}},
    .counter = {&kReed, -1, .35F, .45F},
    .chords = {&kGlass, 0, .3F},
    .figure = {{&kIcicle, 1, .42F, .1F}, {"5, 1 2 5", "5, 1 2 5 . 2 5 .", "5, 1 2 5 1' 5 2 1"}, true},
    .bass = {{&kDrone, -2, .4F}, {"1", "1", "1"}},
    .pulse = {{&kDrum, -2, .35F, -.2F}, {"1 . . .", "1 . . . 1 . . .", "1 . . 1 1 . . ."}},
    .glints = {&kIcicle, 2, .14F}};

// A bowed saw high on the left and a vibraphone low on the right, which keep changing places. The bar is 6 + 5: one
// voice moves while the other holds. Half way through, the sections come again with the two the other way round.
constexpr auto kFarSideForm = std::to_array<Section>({
    {Call, Plain, Still, 0, "123478", Exchange}, {Answer, Plain, Light, 1, kWholePhrase, Exchange},
    {Bridge, Plain, Flowing, 0, kWholePhrase, Exchange}, {Call, Plain, Full, 1, kWholePhrase, Exchange}, {Answer, Sparse, Bare, 0, "567"},
    {Call, Mirrored, Still, 1, "123478", Exchange}, {Answer, Ornamented, Light, 0, kWholePhrase, Exchange},
    {Bridge, Improvised, Flowing, 1, kWholePhrase, Exchange}, {Call, Plain, Full, 0, kWholePhrase, Exchange}, {Answer, Sparse, Bare, 1, "567"}});
constexpr Score kFarSideScore{
    .key = {58, kLydianFlatSeventh}, .barSeconds = 11.0F / 3,
    .phrases = {{
        {"1 2 1 5 6 2 5 5",
         "5, - 1 - 2 - 5 - - - - | 6 - - 4 3 - 2 - - - -  | 3 - - 4 5 - 1' - - - -  | 7 - - 5 2 - 5 - - - - |"
         "6 - - 5 3 - 1 - - - -  | 2 - - 3 4 - 6 - - - -  | 7 - - 1' 2' - 5 - - - - | 2 - - - - - - - . . .",
         "3 - - - - - 1 - 2 3 -  | 6, - - - - - 2 - 3 4 - | 1 - - - - - 5 - 4 3 -   | 2 - - - - - 7, - 1 2 - |"
         "1 - - - - - 3 - 5 6 -  | 6, - - - - - 4 - 3 2 - | 5, - - - - - 2 - 1 7, - | 5, - - 7, - - 5, - - . ."},
        {"1 2 6 5 6 2 1 1",
         "5, - 1 - 2 - 5 - - - - | 6 - - 4 6 - 2' - - - - | 1' - - 6 5 - 3 - - - - | 5 - - 7 5 - 2 - - - - |"
         "3 - - 2 1 - 6 - - - -  | 4 - - 3 2 - 6, - - - - | 1 - - 2 3 - 1 - - - -  | 1 - - - - - - - . . .",
         "3 - - - - - 1 - 2 3 -  | 2 - - - - - 6, - 2 4 - | 3 - - - - - 1 - 6, 1 - | 7, - - - - - 5, - 7, 5, - |"
         "6, - - - - - 1 - 2 3 - | 2 - - - - - 2 - 3 4 -  | 5 - - - - - 5 - 4 3 -  | 3 - - 5, - - 3 - - . ."},
        {"6 5 6 5 2 6 2 2",
         "1' - - - - - 6 - 5 3 - | 5 - - - - - 7 - 5 2 -   | 3 - - - - - 6 - 1' 6 -   | 7 - - - - - - - . . . |"
         "2' - - - - - 6 - 4 6 - | 1' - - - - - 6 - 5 3 -  | 4 - - - - - 2 - 3 4 -    | 6 - - - - - - - . . .",
         "6, - - 1 3 - 1 - - - - | 7, - - 1 2 - 7, - - - - | 6, - - 5, 6, - 1 - - - - | 2 - - 5 2 - 5, - - - - |"
         "6, - - 2 4 - 2 - - - - | 3 - - 1 6, - 1 - - - -  | 2 - - 6, 2 - 6, - - - -  | 4 - - 3 2 - 4 - - . ."}}},
    .form = kFarSideForm,
    .soloists = {{{&kBowedSaw, 1, .8F, -.45F}, {&kVibraphone, 0, .95F, .45F}}},
    .counter = {&kCello, 0, .35F, .4F},
    .chords = {&kStrings, 0, .17F},
    .figure = {{&kHarp, 1, .2F}, {"1 . . . . . 5 . . . .", "1 . 5 . 1' . 5 . . 1 . | 1' . 5 . 1 . 5 . . 1' .", "1 5 1' . 5 . 3' . 1' 5 ."}},
    .bass = {{&kDrone, -2, .32F}, {"1", "1", "1 - - - - - 5 - - - -"}},
    .pulse = {{&kDrum, -1, .35F}, {"1 . . . . . . . . . .", "1 . . . . . 5, . . . .", "1 . . 1 . . 5, . . 5, ."}},
    .glints = {&kBell, 2, .14F}};

// clang-format on

}  // namespace echoes::sound::scores
