# WebAssembly, with the Emscripten that is on PATH.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT
  OUTPUT_VARIABLE emscripten_root OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
include(${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake)
# Without this, Emscripten compiles every `catch` away.
set(CMAKE_CXX_FLAGS_INIT -fexceptions)
