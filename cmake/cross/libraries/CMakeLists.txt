# The game's libraries, built for another platform. tools/dist/toolchains runs this once for each.
cmake_minimum_required(VERSION 3.22)
project(EchoesLibraries LANGUAGES C CXX)

set(SOURCES "" CACHE PATH "The folder of unpacked source packages")
set(CMAKE_CXX_STANDARD 20)
add_compile_options(-O2 -w)

# The system's own include folder holds another platform's C library, so only these are copied out.
set(headers ${CMAKE_BINARY_DIR}/include)
file(COPY /usr/include/CLI /usr/include/nlohmann /usr/include/toml++ /usr/include/utf8cpp
  ${SOURCES}/fmtlib/include/fmt ${SOURCES}/giflib/gif_lib.h ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h
  DESTINATION ${headers})
include_directories(${headers})
install(DIRECTORY ${headers} DESTINATION .)

add_library(fmt STATIC ${SOURCES}/fmtlib/src/format.cc)
add_library(tomlplusplus STATIC toml.cpp)

set(gif_sources dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM gif_sources PREPEND ${SOURCES}/giflib/)
add_library(gif STATIC ${gif_sources})

file(GLOB zlib_sources ${SOURCES}/zlib/*.c)
list(FILTER zlib_sources EXCLUDE REGEX "/gz[a-z]+\\.c$")
add_library(z STATIC ${zlib_sources})

set(png ${SOURCES}/libpng1.6)
file(COPY ${png}/png.h ${png}/pngconf.h DESTINATION ${headers})
configure_file(${png}/scripts/pnglibconf.h.prebuilt ${headers}/pnglibconf.h COPYONLY)
file(GLOB png_sources ${png}/png*.c)
list(FILTER png_sources EXCLUDE REGEX "/pngtest\\.c$")
add_library(png STATIC ${png_sources})
target_compile_definitions(png PRIVATE PNG_ARM_NEON_OPT=0)

# libogg and libvorbis are one archive here. Every platform has the standard names for whole numbers.
file(COPY ${SOURCES}/libogg/include/ogg ${SOURCES}/libvorbis/include/vorbis DESTINATION ${headers}
  FILES_MATCHING PATTERN *.h)
set(INCLUDE_INTTYPES_H 0)
set(INCLUDE_SYS_TYPES_H 0)
set(INCLUDE_STDINT_H 1)
foreach(bits 16 32 64)
  set(SIZE${bits} int${bits}_t)
  set(USIZE${bits} uint${bits}_t)
endforeach()
configure_file(${SOURCES}/libogg/include/ogg/config_types.h.in ${headers}/ogg/config_types.h @ONLY)
file(GLOB vorbis_sources ${SOURCES}/libogg/src/*.c ${SOURCES}/libvorbis/lib/*.c)
list(FILTER vorbis_sources EXCLUDE REGEX "/(barkmel|psytune|tone|vorbisenc|vorbisfile)\\.c$")
add_library(vorbis STATIC ${vorbis_sources})

file(COPY ${SOURCES}/utf8proc/utf8proc.h DESTINATION ${headers})
add_library(utf8proc STATIC ${SOURCES}/utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)

file(GLOB unibreak_headers ${SOURCES}/libunibreak/src/*.h)
file(COPY ${unibreak_headers} DESTINATION ${headers})
file(GLOB unibreak_sources ${SOURCES}/libunibreak/src/linebreak*.c ${SOURCES}/libunibreak/src/unibreak*.c
  ${SOURCES}/libunibreak/src/eastasianwidthdef.c)
add_library(unibreak STATIC ${unibreak_sources})

include(Zip.cmake)

install(TARGETS fmt tomlplusplus gif z png vorbis zip utf8proc unibreak)

if(WIN32 OR EMSCRIPTEN)
  include(Sdl.cmake)
elseif(NOT CMAKE_CROSSCOMPILING)
  include(LinuxSdl.cmake)
endif()
