# SDL for the tarball. Debian's own is linked to every display and sound library. This one opens whichever of
# X11, Wayland, PulseAudio and ALSA it finds when it runs, and needs none of them to start.
include(ExternalProject)

set(unused SHARED TEST SENSOR POWER LOCALE MISC VULKAN KMSDRM PIPEWIRE JACK ESD ARTS NAS SNDIO OSS
  LIBSAMPLERATE)
list(TRANSFORM unused REPLACE ".+" "-DSDL_\\0=OFF")
ExternalProject_Add(sdl SOURCE_DIR ${SOURCES}/libsdl2 INSTALL_DIR ${CMAKE_BINARY_DIR}/sdl
  CMAKE_ARGS ${unused} --toolchain ${CMAKE_TOOLCHAIN_FILE} -DCMAKE_INSTALL_PREFIX=<INSTALL_DIR>
             -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS_RELEASE=-O2 -w")
install(FILES ${CMAKE_BINARY_DIR}/sdl/lib/libSDL2.a DESTINATION lib)
