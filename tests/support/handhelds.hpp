#pragma once

#include <array>
#include <cmath>
#include <ostream>
#include <string_view>

#include "support/fake_machine.hpp"

namespace echoes::support {

/// A phone or a tablet, as a browser on it reports it: in points.
struct Handheld {
  std::string_view name;
  platform::Size size;
  double density = 2;
  platform::Insets insets;

  /// Makes the machine this one, at any moment.
  void become(testing_support::FakeMachine& machine) const {
    const auto pixels = [this](int points) { return static_cast<int>(std::lround(points * density)); };
    machine.window = {pixels(size.width), pixels(size.height)};
    machine.density = density;
    machine.insets = {pixels(insets.left), pixels(insets.top), pixels(insets.right), pixels(insets.bottom)};
    machine.handheld = true;
  }

  friend std::ostream& operator<<(std::ostream& out, const Handheld& each) { return out << each.name; }
};

inline constexpr Handheld kSideways{"844x390x3", {844, 390}, 3, {47, 0, 47, 21}};
inline constexpr Handheld kUpright{"390x844x3", {390, 844}, 3, {0, 47, 0, 34}};
inline constexpr std::array kHandhelds{
    kSideways, kUpright, Handheld{"844x390x2", {844, 390}}, Handheld{"390x844x2", {390, 844}},
    Handheld{"667x375x2", {667, 375}}, Handheld{"568x320x2", {568, 320}}, Handheld{"320x568x2", {320, 568}},
    Handheld{"1024x768x2", {1024, 768}}, Handheld{"768x1024x2", {768, 1024}},
    // Under a browser's bars.
    Handheld{"915x320x2_6", {915, 320}, 2.625}, Handheld{"375x553x2", {375, 553}}};

}  // namespace echoes::support
