echoes_part(platform USES echoes_base PRIVATE SDL2::SDL2 PNG::PNG PkgConfig::vorbis)
# Their system headers have macros that would reach the rest of a unit.
set_source_files_properties(quit/quit_signals.cpp quit/sudden_end.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT ECHOES_PAGE_ADDRESS MATCHES "^(https?://[^ #\"]+)?$")
  message(FATAL_ERROR "ECHOES_PAGE_ADDRESS must begin with https:// or http://, and have no # or space in it.")
endif()
set_source_files_properties(transfers.cpp PROPERTIES COMPILE_DEFINITIONS ECHOES_PAGE_ADDRESS="${ECHOES_PAGE_ADDRESS}")
