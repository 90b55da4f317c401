# What the program needs on each platform to become a download. tools/dist makes the downloads.

if(EMSCRIPTEN)
  target_link_options(echoes PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
    -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain
    # These names start with a dollar sign, which CMake would not pass on whole.
    -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_SOURCE_DIR}/packaging/web/sdl-functions.txt)
elseif(WIN32)
  enable_language(RC)
  configure_file(packaging/windows/echoes.rc.in echoes.rc @ONLY)
  target_sources(echoes PRIVATE ${PROJECT_BINARY_DIR}/echoes.rc packaging/windows/console.cpp)
  set_target_properties(echoes PROPERTIES WIN32_EXECUTABLE ON)
else()
  set(generated ${PROJECT_BINARY_DIR}/generated)
  file(MAKE_DIRECTORY ${generated})
  add_executable(echoes_generate
    packaging/generate/completion.cpp packaging/generate/main.cpp packaging/generate/manual.cpp)
  target_link_libraries(echoes_generate PRIVATE echoes_cli fmt::fmt nlohmann_json::nlohmann_json)
  target_compile_options(echoes_generate PRIVATE -O0)
  echoes_strict_warnings(echoes_generate)
  # So that the build which ./play makes can be installed.
  if(NOT CMAKE_BUILD_TYPE STREQUAL Dev)
    add_dependencies(echoes echoes_generate)
  endif()
  add_custom_command(TARGET echoes_generate POST_BUILD COMMAND echoes_generate WORKING_DIRECTORY ${generated})

  include(GNUInstallDirs)
  set(share ${CMAKE_INSTALL_DATADIR})
  install(TARGETS echoes)
  install(DIRECTORY assets DESTINATION ${share}/echoes)
  install(FILES ${generated}/echoes.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${generated}/echoes.bash DESTINATION ${share}/bash-completion/completions RENAME echoes)
  install(FILES ${generated}/_echoes DESTINATION ${share}/zsh/vendor-completions)
  install(FILES ${generated}/echoes.fish DESTINATION ${share}/fish/vendor_completions.d)
  foreach(size 16 32 48 64 256)
    install(FILES ${generated}/icon-${size}.png DESTINATION ${share}/icons/hicolor/${size}x${size}/apps
      RENAME echoes.png)
  endforeach()
  install(FILES packaging/linux/echoes.desktop DESTINATION ${share}/applications)

  # The tarball's program: the same objects, with the archives that tools/dist/toolchains built in place of the
  # system's libraries. The parts are named as files, or they would bring those libraries along.
  if(DEFINED ENV{ECHOES_LIBRARIES})
    file(GLOB archives $ENV{ECHOES_LIBRARIES}/lib/*.a)
    file(GLOB part_names RELATIVE ${PROJECT_SOURCE_DIR}/src src/*)
    list(TRANSFORM part_names REPLACE ".+" "$<TARGET_FILE:echoes_\\0>" OUTPUT_VARIABLE part_files)
    add_executable(echoes_portable EXCLUDE_FROM_ALL $<TARGET_OBJECTS:echoes>)
    add_dependencies(echoes_portable echoes)
    target_link_libraries(echoes_portable PRIVATE -Wl,--start-group ${part_files} ${archives} -Wl,--end-group)
    target_link_options(echoes_portable PRIVATE -s -Wl,--gc-sections,-z,now)
  endif()
endif()
