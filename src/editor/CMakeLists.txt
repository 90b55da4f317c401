echoes_part(editor USES echoes_analysis echoes_game PRIVATE fmt::fmt ZLIB::ZLIB)
