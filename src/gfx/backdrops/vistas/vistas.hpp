#pragma once

#include "gfx/backdrops/backdrop_design.hpp"

/// Each act's other landmarks are in the file of its name.
namespace echoes::gfx::design {

extern const Vistas kMossgateVistas;
extern const Vistas kCisternVistas;
extern const Vistas kMirrorCourtVistas;
extern const Vistas kCinderDeepVistas;
extern const Vistas kFirstLightVistas;
extern const Vistas kSandfallVistas;
extern const Vistas kPlayhouseVistas;
extern const Vistas kCloudGardenVistas;
extern const Vistas kRimeholdVistas;
extern const Vistas kFarSideVistas;

/// Where the lake of the Mirror Court begins, for its sky and its landmarks alike.
inline constexpr float kLakeShore = 172;

}  // namespace echoes::gfx::design
