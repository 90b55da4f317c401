// The title, the five acts of the road to the lantern, and the ending. Their bars are as long as an echo's
// delay.

#include "sound/music/scores/scores.hpp"

namespace echoes::sound::scores {

// clang-format off

constexpr Phrase kLanternCall{"1 1 6 6 4 4 5 5",
    "5, - 1 - 2 - 5 - | - - - - 3 - 2 1 | 3 - - - - - 1 -  | 6, - - - - - . . |"
    "6, - 1 - 4 - 6 - | - - - - 5 - 4 3 | 2 - - - - - 7, - | 5, - - - - - . ."};
constexpr Phrase kLanternAnswer{"1 1 6 6 4 5 1 1",
    "5, - 1 - 2 - 5 - | - - - - 3 - 5 -  | 1' - - - - - 7 - | 6 - - - 3 - - - |"
    "4 - - - 6 - 4 3  | 2 - - - 5, - 2 - | 1 - - - - - - -  | - - . . . . . ."};

// A piano alone in the ruin. D minor, four beats.
// A song, whose answer lingers the second time.
constexpr auto kTitleForm = std::to_array<Section>({
    {Call, Plain, Still, 0}, {Answer, Plain, Flowing, 0}, {Bridge, Plain, Full, 1}, {Answer, Ornamented, Full, 0, "1234565678"},
    {Call, Sparse, Bare, 1, "1234"}, {Bridge, Improvised, Light, 0}, {Call, Mirrored, Flowing, 1}, {Answer, Sparse, Still, 0, "125678"}});
constexpr Score kTitleScore{
    .key = {62, kMinor}, .fromTheTop = true,
    .phrases = {kLanternCall, kLanternAnswer, {"6 7 3 6 4 1 7 7",
        "1' - - - 7 - 6 - | 7 - - - 4 - - - | 5 - - 3 5 - 7 - | 6 - - - - - . . |"
        "6 - - - 5 - 4 -  | 5 - - - 1 - 3 - | 2 - - - 4 - 3 - | 2 - - - - - . ."}},
    .form = kTitleForm,
    .soloists = {{{&kPiano, 1, 1.1F, .1F}, {&kMusicBox, 1, .95F, .15F}}},
    .counter = {&kCello, -1, .5F, -.35F},
    .chords = {&kStrings, 0, .26F},
    .figure = {{&kPiano, -1, .45F, -.25F}, {"1 - 5 - 3' - - -", "1 5 1' 2' 3' - 5 -", "1 5 1' 3' 5' 3' 1' 5 | 1 5 2' 3' - 1' 5 -"}},
    .bass = {{&kDrone, -2, .34F}, {"1", "1", "1 - - 5"}},
    .pulse = {{&kHarp, 0, .22F, .5F}, {". . . 5", ". . 5 1'", ". 3 . 1' | . . 5 ."}},
    .glints = {&kBell, 1, .2F}};

// A flute and a harp among leaves. E Dorian, three lilting beats.
// Whole verses, with half verses between them.
constexpr auto kMossgateForm = std::to_array<Section>({
    {Call, Sparse, Light, 1, "1234"}, {Call, Plain, Flowing, 0}, {Answer, Plain, Full, 0}, {Bridge, Sparse, Still, 1, "1234"},
    {Answer, Plain, Light, 1, "5678"}, {Bridge, Plain, Full, 0}, {Answer, Ornamented, Full, 1}, {Call, Sparse, Bare, 0, "1234"},
    {Call, Sequenced, Light, 1}, {Bridge, Improvised, Flowing, 0}, {Answer, Improvised, Still, 1, "1234565678"}});
constexpr Score kMossgateScore{
    .key = {64, kDorian},
    .phrases = {{
        {"1 1 4 4 3 7 1 5",
         "1 - 2 3 - - 5 - - | 5 - 4 3 - 2 1 - -  | 4 - 5 6 - - 4 - 1 | 4 - - - - - . . . |"
         "3 - 4 5 - - 7 - 5 | 4 - - 2 - - 7, - 2 | 3 - 2 1 - - 3 - - | 2 - - - - - . . ."},
        {"1 1 4 4 3 7 1 1",
         "1 - 2 3 - - 5 - - | 5 - 4 3 - 5 7 - -  | 1' - - 6 - 5 4 - 5 | 6 - - - - - . . . |"
         "5 - 4 3 - - 5 - 3 | 2 - - 7, - - 4 - 2 | 1 - - - - - - - -  | . . . 5, - 1 2 - 5"},
        {"3 7 4 1 3 7 4 4",
         "7 - - - - - 5 - 3   | 4 - - - - - . . 2 | 6 - - - - - 4 - 1 | 3 - - - - - . . . |"
         "5, - 7, 3 - - 5 - - | 7 - - 4 - - 2 - 3 | 4 - - - - 5 6 - - | - - - - - - . . ."}}},
    .form = kMossgateForm,
    .soloists = {{{&kFlute, 1, .95F, .15F}, {&kHarp, 1, 1.15F, .2F}}},
    .counter = {&kReed, -1, .45F, .4F},
    .chords = {&kStrings, 0, .22F},
    .figure = {{&kHarp, -1, .45F, -.35F}, {"1 5 3' - - - . . .", "1 5 1' 3' - - 2' - 5 | 1 5 1' 3' - - . . .", "1 5 1' 2' 3' 5' 3' 1' 5"}},
    .bass = {{&kPluckedBass, -2, .6F}, {"1", "1 - - | 1 - 5", "1 - 5"}},
    .pulse = {{&kShaker, 1, .4F, .5F}, {". 1 1", ". . 1 1 . . 1 . .", "1 . 1 1 . . 1 . 1"}},
    .glints = {&kMusicBox, 1, .2F}};

// Wood and a reed over dripping water. C minor, five beats.
// Five bars and ten by turns.
constexpr auto kCisternForm = std::to_array<Section>({
    {Call, Plain, Still, 0, "12348"}, {Answer, Plain, Flowing, 1, "1234565678"}, {Bridge, Sparse, Light, 0, "12348"},
    {Call, Plain, Full, 1, "1234345678"}, {Answer, Sparse, Bare, 0, "12567"}, {Bridge, Plain, Flowing, 1, "1234565678"},
    {Call, Improvised, Light, 1, "12348"}, {Answer, Ornamented, Full, 0, "1234565678"}, {Bridge, Sparse, Still, 1, "12348"}});
constexpr Score kCisternScore{
    .key = {60, kMinor}, .level = 1.06F,
    .phrases = {{
        {"1 1 6 6 4 4 7 5",
         "5 - - 3 - - 2 - 1 -  | 5, - - - - - . . . . | 6 - - 3 - - 2 - 1 -  | 6, - - - - - . . . . |"
         "4 - - 6 - - 1' - 6 - | 4 - - - - - 3 - 1 -  | 2 - - 4 - - 2 - 7, - | 5, - - - - - . . . ."},
        {"1 1 6 3 4 5 1 1",
         "5 - - 3 - - 2 - 1 - | 5, - - 1 - - 2 - 5 - | 6 - - - - - 1' - 6 - | 5 - - - - - . . 3 - |"
         "4 - - 1 - - 3 - 4 - | 5 - - 2 - - 7, - 2 - | 1 - - - - - - - - -  | . . . . . . . . . ."},
        {"6 7 6 7 4 3 7 7",
         "1 - - 3 - - 6 - - -  | . . . 7 - - 4 - 2 - | 1 - - 3 - - 6 - 1' - | 7 - - - - - . . . . |"
         "1' - - 6 - - 4 - 6 - | 7 - - 5 - - 3 - 5 - | 4 - - - - - 3 - - -  | 2 - - - - - . . . ."}}},
    .form = kCisternForm,
    .soloists = {{{&kBell, 1, 1, -.1F}, {&kReed, 1, .88F, -.15F}}},
    .counter = {&kFlute, 0, .35F, -.45F},
    .chords = {&kChoir, 0, .24F},
    .figure = {{&kMarimba, -1, .55F, .35F}, {"1 . . 5 . . 3' . . .", "1 . 5 1' . 5 2' . 3' . | 1 . 5 1' . 5 3' . . .", "1 5 1' 3' 5 1' 2' 5 3' 5"}},
    .bass = {{&kDrone, -2, .38F}, {"1", "1", "1 - - 5 -"}},
    .pulse = {{&kDrip, 1, .22F, -.6F}, {". . . 5 .", ". . 5 . . . . 1' . .", ". 5 . . 1' . . 3 . 5"}},
    .glints = {&kDrip, 2, .4F}};

// A music box's waltz, which keeps turning upside down. F Lydian.
// Each section is followed by its reflection.
constexpr auto kMirrorCourtForm = std::to_array<Section>({
    {Call, Plain, Light, 0, "123456788"}, {Call, Mirrored, Flowing, 1, "123456788"},
    {Bridge, Plain, Still, 1}, {Bridge, Mirrored, Flowing, 0},
    {Call, Sparse, Bare, 0, "135"}, {Call, Mirrored, Bare, 1, "135"},
    {Answer, Plain, Full, 0, "12345678."}, {Answer, Mirrored, Light, 1, "12345678."},
    {Call, Ornamented, Full, 0}, {Call, Mirrored, Still, 1}});
constexpr Score kMirrorCourtScore{
    .key = {65, kLydian}, .level = 1.1F,
    .phrases = {{
        {"1 2 2 1 6 3 2 5",
         "3 - 5 - 1' 7 | 6 - - - 4 -  | 4 - 6 - 2' 1' | 5 - - - . . |"
         "1 - 3 - 6 5  | 3 - - - 7, - | 2 - 4 - 6 4   | 5 - - - . ."},
        {"1 2 7 3 6 2 1 1",
         "3 - 5 - 1' 7 | 6 - - - 4 -  | 7 - 4 - 2 4 | 3 - - - . . |"
         "6 - 3 - 1 3  | 2 - 6, - 4 - | 3 - - 2 1 - | - - - - . ."},
        {"6 6 3 3 1 5 2 2",
         "6, 1 3 6 3 1 | 6, - - - . . | 7, 3 5 7 5 3 | 7, - - - . . |"
         "5, - 1 - 2 - | 5 - - - 7 -  | 6 - - 4 2 4  | 6 - - - . ."}}},
    .form = kMirrorCourtForm,
    .soloists = {{{&kMusicBox, 1, 1, -.25F}, {&kGlass, 1, .95F, .25F}}},
    .counter = {&kCello, -1, .42F, .4F},
    .chords = {&kOrgan, 0, .2F},
    .figure = {{&kMusicBox, -1, .36F, .3F}, {". 5 3'", ". 5 3' . 1' 3'", "1 3 5 1' 3' 5' 3' 1' 5 3 . ."}},
    .bass = {{&kPluckedBass, -2, .6F}, {"1", "1 - - 5 - -", "1 - - 5 - -"}},
    .pulse = {{&kHarp, 0, .25F, -.55F}, {". . 5", ". 3 3 . . .", ". 3 5 . 3 1"}},
    .glints = {&kGlass, 2, .2F}};

// A cello over hammered strings and a drum. B harmonic minor, seven beats.
// Most phrases come round a bar early.
constexpr auto kCinderDeepForm = std::to_array<Section>({
    {Call, Sparse, Light, 1, "134"}, {Call, Plain, Full, 0}, {Answer, Plain, Flowing, 0, "1234567"}, {Bridge, Plain, Still, 1, "1234567"},
    {Call, Sequenced, Light, 1, "1234568"}, {Bridge, Ornamented, Flowing, 0, "1234567"}, {Answer, Sparse, Bare, 0, "5678"},
    {Call, Improvised, Flowing, 0}, {Answer, Ornamented, Full, 1, "1234567"}, {Bridge, Sparse, Still, 0, "123457"}});
constexpr Score kCinderDeepScore{
    .key = {59, kHarmonicMinor}, .level = 1.08F,
    .phrases = {{
        {"1 1 6 5 1 4 6 5",
         "1 - 1 2 3 - 2 | 1 - 5, - - - . | 1 - 1 2 3 - 6 | 5 - - - - . . |"
         "5 - 6 5 3 - 1 | 4 - 5 4 1 - 6, | 1 - 3 - 1 2 1 | 7, - - - - . ."},
        {"1 1 4 4 6 5 1 1",
         "1 - 1 2 3 - 2  | 5, - 1 2 5 - -   | 6 - 5 6 1' - 6 | 4 - - - - . . |"
         "3 - 4 3 1 - 6, | 5, - 7, - 2 - 7, | 1 - - - - - -  | . . . . . . ."},
        {"4 1 4 1 6 4 5 5",
         "1' - - - 6 - - | 5 - - - - . .  | 6 - - - 4 - - | 3 - - - - . . |"
         "3 - 6 - 1' - - | 1' - 6 - 4 - 6 | 5 - - - 7 - - | 5 - - - - . ."}}},
    .form = kCinderDeepForm,
    .soloists = {{{&kCello, 0, 1.15F, .15F}, {&kDulcimer, 1, 1.3F, .2F}}},
    .counter = {&kReed, 1, .24F, .45F},
    .chords = {&kOrgan, 1, .12F},
    .figure = {{&kDulcimer, -1, .55F, -.4F}, {"1 . 5 . 1' . .", "1 . 5 1 1' 5 . | 1 . 5 1 3' 1' 5", "1 . 1 5 1 . 1 5 1' . 5 . 3' 1'"}},
    .bass = {{&kDrone, -2, .42F}, {"1", "1 - - - 1 - -", "1 - - - 5 - -"}},
    .pulse = {{&kDrum, -1, .55F}, {"1, . . . 1, . .", "1, . 5, . 1, . 5,", "1, . . . 5, . . 5, 1, . . . 5, 5,"}},
    .glints = {&kAnvil, 2, .35F}};

// A horn and bells above the snow. E flat Mixolydian, four beats.
// Two climbs, by ever longer steps.
constexpr auto kFirstLightForm = std::to_array<Section>({
    {Call, Plain, Still, 1, "123478"}, {Answer, Plain, Light, 0, "1234567"}, {Call, Plain, Flowing, 0}, {Bridge, Plain, Full, 1, "1234565678"},
    {Call, Sparse, Bare, 0, "12"}, {Call, Sequenced, Light, 1, "123478"}, {Bridge, Improvised, Flowing, 0}, {Call, Ornamented, Full, 1},
    {Answer, Plain, Full, 0, "1234565678"}, {Bridge, Sparse, Still, 1, "5678"}});
constexpr Score kFirstLightScore{
    .key = {63, kMixolydian}, .level = 1.03F,
    .phrases = {{
        {"1 1 7 4 1 6 7 7",
         "1 - - 5, 1 - 2 - | 5 - - - - - 3 - | 4 - - 2 7, - 2 - | 1 - - - - - . . |"
         "1 - - 5, 1 - 3 - | 6 - - - - - 5 6 | 7 - - - 4 - 3 -  | 2 - - - - - . ."},
        {"1 1 4 2 6 7 1 1",
         "1 - - 5, 1 - 2 - | 5 - - - - - 6 7 | 1' - - - 6 - 4 - | 6 - - - - - . . |"
         "6 - - 5 3 - 1 -  | 2 - - - 4 - 2 - | 1 - - - - - - -  | - - . . . . . ."},
        {"6 4 1 5 6 4 7 7",
         "3 - - - 6 - - - | 6 - 5 - 4 - - -  | 3 - - - 5 - - - | 2 - - - - - . . |"
         "3 - - - 6 - 7 - | 1' - - - 6 - 4 - | 4 - - - 7 - - - | 2' - - - - - . ."}}},
    .form = kFirstLightForm,
    .soloists = {{{&kHorn, 0, 1.15F, -.15F}, {&kBell, 1, 1.25F, .15F}}},
    .counter = {&kStrings, 1, .26F, .4F},
    .chords = {&kChoir, 0, .2F},
    .figure = {{&kPiano, 0, .33F, .3F}, {"1 - - 5 - - 2' -", "1 5 2' 1 5 3' 1' 5", "1 5 1' 2' 5 1' 3' 5 1' 2' 5 1' 5' - 1' -"}},
    .bass = {{&kDrone, -2, .38F}, {"1", "1", "1 - - 5"}},
    .pulse = {{&kDrum, -2, .4F, -.2F}, {"1 . . .", "1 . . . . . . 5", "1 . . 1 . . 5 ."}},
    .glints = {&kMusicBox, 2, .17F}};

// The title's tune in the major, with the harp, flute and bells of the journey.
// It keeps putting off its close.
constexpr auto kEndingForm = std::to_array<Section>({
    {Call, Plain, Flowing, 0, "1234565678"}, {Answer, Plain, Full, 1}, {Bridge, Plain, Full, 0, "1234565678"},
    {Answer, Ornamented, Full, 1, "1234565678"}, {Call, Sparse, Still, 0, "1234"}, {Bridge, Improvised, Light, 1, "1234565678"},
    {Call, Sequenced, Flowing, 0}, {Answer, Plain, Bare, 0}});
constexpr Score kEndingScore{
    .key = {62, kMajor}, .level = .92F, .fromTheTop = true,
    .phrases = {kLanternCall, kLanternAnswer, {"4 5 3 6 4 1 2 5",
        "4 - - 5 6 - 1' - | 7 - - - 5 - - - | 5 - - 3 5 - 7 - | 6 - - - - - . . |"
        "6 - - - 5 - 4 -  | 5 - - - 1 - 3 - | 2 - - - 4 - 6 - | 5 - - - - - . ."}},
    .form = kEndingForm,
    .soloists = {{{&kPiano, 1, 1.15F, .1F}, {&kFlute, 1, .95F, .15F}}},
    .counter = {&kHorn, -1, .45F, .4F},
    .chords = {&kStrings, 0, .27F},
    .figure = {{&kHarp, -1, .42F, -.35F}, {"1 5 3' - . . . .", "1 5 1' 2' 3' 5' 3' 1'", "1 3 5 1' 3' 5' 1'' 5' 3' 1' 5 3 1 - 5 -"}},
    .bass = {{&kPluckedBass, -2, .6F}, {"1", "1 - - 5", "1 - 5 1'"}},
    .pulse = {{&kBell, 0, .2F, .55F}, {". 5", ". . 5 1'", ". 1' . 5 | . 3 . 5"}},
    .glints = {&kMusicBox, 2, .16F}};

// clang-format on

}  // namespace echoes::sound::scores
