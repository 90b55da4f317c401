echoes_part(gfx USES echoes_world PRIVATE SDL2::SDL2 fmt::fmt)
