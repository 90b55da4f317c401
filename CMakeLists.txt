cmake_minimum_required(VERSION 3.22)
project(Echoes VERSION 1.0.0 DESCRIPTION "A puzzle platformer about your last three seconds" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
endif()

option(ECHOES_TESTS "Build the tests" ON)
option(ECHOES_WERROR "Treat warnings in src/ as errors" OFF)
option(ECHOES_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/Parts.cmake)
include(cmake/Dependencies.cmake)

file(GLOB parts CONFIGURE_DEPENDS src/*/CMakeLists.txt)
foreach(part IN LISTS parts)
  cmake_path(GET part PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

if(ECHOES_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
