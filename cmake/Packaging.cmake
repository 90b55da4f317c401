# What the program needs on each platform to become a download. tools/dist makes the downloads.

if(EMSCRIPTEN)
  target_link_options(echoes PRIVATE
    -lidbfs.js -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
    -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,IDBFS,callMain
    # These names start with a dollar sign, which CMake would not pass on whole.
    -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_SOURCE_DIR}/packaging/web/sdl-functions.txt)
elseif(WIN32)
  enable_language(RC)
  configure_file(packaging/windows/echoes.rc.in echoes.rc @ONLY)
  target_sources(echoes PRIVATE ${PROJECT_BINARY_DIR}/echoes.rc packaging/windows/console.cpp)
  set_target_properties(echoes PROPERTIES WIN32_EXECUTABLE ON)
else()
  include(GNUInstallDirs)
  install(TARGETS echoes)
  install(FILES packaging/linux/echoes.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  if(ECHOES_NOTICES)
    install(FILES ${ECHOES_NOTICES} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/echoes)
  endif()

  set(CPACK_PACKAGE_NAME echoes)
  set(CPACK_PACKAGE_CONTACT "The Echoes project")
  set(CPACK_PACKAGE_DESCRIPTION "Cast an echo that does what you did three seconds ago, and climb on it.")
  set(CPACK_PACKAGE_FILE_NAME echoes-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
