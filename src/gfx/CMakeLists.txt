echoes_part(gfx USES echoes_world echoes_resources PRIVATE SDL2::SDL2 fmt::fmt PkgConfig::unibreak)
