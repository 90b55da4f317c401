#pragma once

#include <string_view>

#include "base/fixed_vector.hpp"
#include "sound/music/melody_and_chords.hpp"

namespace echoes::sound {

/// The bars of its phrase that a section plays, such as "12..78". A `.` is a bar with no tune, over the chord
/// before it.
using BarOrder = std::string_view;
inline constexpr BarOrder kWholePhrase = "12345678";

/// A chord for each bar of a section, which has ten at most.
using SectionChords = base::FixedVector<Triad, 10>;

/// A note that is held over a bar line stops at a cut.
[[nodiscard]] Melody spliced(const Melody& line, BarOrder bars);
[[nodiscard]] SectionChords spliced(const Changes& changes, BarOrder bars);

}  // namespace echoes::sound
