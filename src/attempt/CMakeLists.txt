echoes_part(attempt USES echoes_world)
