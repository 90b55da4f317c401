echoes_part(platform USES echoes_base PRIVATE SDL2::SDL2 PkgConfig::stb)
