# How a folder of src/ becomes a library, and a folder of tests/ a program.

if(ECHOES_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# A unity build makes GCC take every .cpp file for a header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

function(echoes_strict_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
    $<$<BOOL:${ECHOES_WERROR}>:-Werror>)
endfunction()

# echoes_part(NAME [USES targets...] [PRIVATE targets...]): the library echoes_NAME, from this folder.
function(echoes_part name)
  cmake_parse_arguments(PART "" "" "USES;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(echoes_${name} STATIC ${sources})
  target_include_directories(echoes_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(echoes_${name} PUBLIC ${PART_USES} PRIVATE ${PART_PRIVATE})
  echoes_strict_warnings(echoes_${name})
endfunction()

# echoes_embed_levels(TARGET FOLDER PATTERN HEADER FUNCTION): defines a function that returns a folder's files.
function(echoes_embed_levels target prefix pattern header function)
  set(folder ${PROJECT_SOURCE_DIR}/${prefix})
  set(script ${PROJECT_SOURCE_DIR}/cmake/EmbedLevels.cmake)
  set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_levels.cpp)
  # The list is a file of its own so that removing a level also embeds them again.
  set(list ${CMAKE_CURRENT_BINARY_DIR}/embedded_levels.txt)
  file(GLOB_RECURSE levels CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/${pattern})
  list(JOIN levels "\n" names)
  file(CONFIGURE OUTPUT ${list} CONTENT "${names}\n")
  list(TRANSFORM levels PREPEND ${folder}/)
  add_custom_command(OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DPREFIX=${prefix} -DLIST=${list} -DHEADER=${header}
            -DFUNCTION=${function} -DOUTPUT=${embedded} -P ${script}
    DEPENDS ${levels} ${list} ${script}
    COMMENT "Embedding ${prefix}" VERBATIM)
  target_sources(${target} PRIVATE ${embedded})
  set_source_files_properties(${embedded} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

# echoes_tests(NAME targets...): the program NAME_tests, from this folder.
function(echoes_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock_main rapidcheck)
  target_compile_definitions(${name}_tests PRIVATE ECHOES_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Tests spend their time in the libraries, so optimising them would only slow the build.
  target_compile_options(${name}_tests PRIVATE -O0)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 900)
endfunction()
