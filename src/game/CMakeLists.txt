echoes_part(game USES echoes_storage echoes_ui PRIVATE fmt::fmt)
