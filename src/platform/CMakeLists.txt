echoes_part(platform USES echoes_world PRIVATE SDL2::SDL2 PkgConfig::stb)
