# libzip, with deflate and no encryption. Its own configure step asks some seventy questions, whose answers are the
# same on every platform here, so only the folder of its library is used.
function(add_libzip)
  set(PROJECT_SOURCE_DIR ${SOURCES}/libzip)
  set(PROJECT_BINARY_DIR ${CMAKE_BINARY_DIR}/libzip)

  foreach(feature FILENO FSEEKO FTELLO SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H STRTOLL STRTOULL UNISTD_H)
    set(HAVE_${feature} ON)
  endforeach()
  if(NOT WIN32)
    set(HAVE_LOCALTIME_R ON)
  endif()
  set(SIZEOF_OFF_T 8)
  set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
  configure_file(${PROJECT_SOURCE_DIR}/cmake-config.h.in ${PROJECT_BINARY_DIR}/config.h)

  set(ZIP_STATIC ON)
  set(ZIP_NULLABLE_DEFINES "#ifndef __clang__\n#define _Nullable\n#define _Nonnull\n#endif")
  set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
  foreach(bits 8 16 32 64)
    set(ZIP_INT${bits}_T int${bits}_t)
    set(ZIP_UINT${bits}_T uint${bits}_t)
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/cmake-zipconf.h.in ${headers}/zipconf.h)
  file(COPY ${PROJECT_SOURCE_DIR}/lib/zip.h DESTINATION ${headers})

  add_library(ZLIB::ZLIB ALIAS z)
  add_subdirectory(${PROJECT_SOURCE_DIR}/lib ${PROJECT_BINARY_DIR})
  target_compile_definitions(zip PRIVATE _FILE_OFFSET_BITS=64)
endfunction()

add_libzip()
