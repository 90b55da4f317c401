echoes_part(game USES echoes_storage PRIVATE fmt::fmt)
