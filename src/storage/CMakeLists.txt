echoes_part(storage USES echoes_content echoes_gfx echoes_platform echoes_sound PRIVATE SDL2::SDL2 fmt::fmt PkgConfig::zip)
