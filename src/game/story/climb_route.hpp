#pragma once

#include <array>
#include <optional>

#include "gfx/cutscenes/summit.hpp"

/// The way up the last climb, in the pixels of `gfx::summit::map`. It is the same whatever the replays hold.
namespace echoes::game::climb {

/// Where the echo of one level comes to rest.
struct Station {
  /// The middle of its top.
  gfx::Pixel top;
  /// Where it then takes a player who stands on it, and how high it leaps on the way.
  std::optional<gfx::Pixel> carriesTo;
  int leap = 0;
};

/// In the order of the levels. Each is an easy jump from the last.
// clang-format off
inline constexpr std::array<Station, gfx::summit::kLevelsBelow> kStations{{
    {{216, 1114}}, {{243, 1093}}, {{270, 1072}}, {{297, 1051}}, {{324, 1030}, {{356, 974}}},
    {{350, 954}}, {{323, 933}}, {{296, 912}}, {{269, 891}}, {{242, 870}, {{124, 846}}},
    {{130, 826}}, {{157, 805}}, {{184, 784}}, {{211, 763}, {{340, 702}}, 56},
    {{334, 682}}, {{307, 661}}, {{280, 640}}, {{253, 619}, {{156, 494}}},
    {{162, 474}}, {{189, 453}, {{416, 440}}}, {{443, 419}, {{446, 312}}}, {{419, 291}},
}};
// clang-format on

/// The echoes of one act, and the stone from which the player calls them.
struct Flight {
  gfx::Pixel landing;
  /// Indices into `kStations`: its first, and one past its last.
  int first;
  int end;
};

/// From the last landing, which is the summit, every echo is called.
inline constexpr std::array<Flight, 6> kFlights{{{{184, 1136}, 0, 5},
                                                 {{380, 976}, 5, 10},
                                                 {{100, 848}, 10, 14},
                                                 {{364, 704}, 14, 18},
                                                 {{132, 496}, 18, 22},
                                                 {{392, 272}, 0, 22}}};
inline constexpr int kSummitFlight = static_cast<int>(kFlights.size()) - 1;

}  // namespace echoes::game::climb
