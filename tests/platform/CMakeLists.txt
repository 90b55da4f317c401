pkg_check_modules(vorbisenc REQUIRED IMPORTED_TARGET vorbisenc vorbis ogg)
echoes_tests(platform echoes_storage SDL2::SDL2 ZLIB::ZLIB PkgConfig::vorbisenc)
