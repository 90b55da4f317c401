# SDL, compiled with the settings that it ships for each platform: its configure step takes minutes.
set(sdl ${SOURCES}/libsdl2)
set(folders . atomic audio audio/disk audio/dummy cpuinfo events file haptic hidapi joystick libm locale misc
  power render render/software sensor sensor/dummy stdlib thread timer video video/dummy video/yuv2rgb)
if(EMSCRIPTEN)
  list(APPEND folders audio/emscripten filesystem/emscripten haptic/dummy joystick/emscripten loadso/dlopen
    locale/emscripten misc/emscripten power/emscripten render/opengles2 thread/generic timer/unix
    video/emscripten)
else()
  list(APPEND folders audio/directsound audio/wasapi core/windows filesystem/windows haptic/windows
    joystick/hidapi joystick/virtual joystick/windows loadso/windows locale/windows main/windows misc/windows
    power/windows render/direct3d render/direct3d11 thread/windows timer/windows video/windows)
  set(extra_sources ${sdl}/src/thread/generic/SDL_syscond.c)
endif()
list(TRANSFORM folders REPLACE ".+" "${sdl}/src/\\0/*.c")
file(GLOB sdl_sources ${folders})

add_library(SDL2 STATIC ${sdl_sources} ${extra_sources})
target_include_directories(SDL2 PRIVATE ${sdl}/include)
target_compile_options(SDL2 PRIVATE -fno-strict-aliasing -include ${CMAKE_CURRENT_LIST_DIR}/sdl_trim.h)
install(TARGETS SDL2)
install(DIRECTORY ${sdl}/include/ DESTINATION include/SDL2)
