# The game's libraries, built for another platform. tools/dist/toolchains runs this once for each.
cmake_minimum_required(VERSION 3.22)
project(EchoesLibraries LANGUAGES C CXX)

set(SOURCES "" CACHE PATH "The folder of unpacked source packages")
set(CMAKE_CXX_STANDARD 20)
add_compile_options(-O2 -w)

# The system's own include folder holds another platform's C library, so only these are copied out.
set(headers ${CMAKE_BINARY_DIR}/include)
file(COPY /usr/include/CLI /usr/include/nlohmann /usr/include/stb /usr/include/toml++ /usr/include/utf8cpp
  ${SOURCES}/fmtlib/include/fmt ${SOURCES}/giflib/gif_lib.h ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h
  DESTINATION ${headers})
include_directories(${headers})
install(DIRECTORY ${headers} DESTINATION .)

add_library(fmt STATIC ${SOURCES}/fmtlib/src/format.cc)
add_library(tomlplusplus STATIC toml.cpp)
add_library(stb STATIC stb.c)

set(gif_sources dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM gif_sources PREPEND ${SOURCES}/giflib/)
add_library(gif STATIC ${gif_sources})

file(GLOB zlib_sources ${SOURCES}/zlib/*.c)
list(FILTER zlib_sources EXCLUDE REGEX "/gz[a-z]+\\.c$")
add_library(z STATIC ${zlib_sources})

install(TARGETS fmt tomlplusplus stb gif z)

if(WIN32 OR EMSCRIPTEN)
  include(Sdl.cmake)
endif()
