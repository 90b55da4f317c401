echoes_part(base USES Threads::Threads PRIVATE utf8cpp PkgConfig::utf8proc)
