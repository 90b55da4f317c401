echoes_part(ui USES echoes_gfx echoes_platform)
