find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

add_test(NAME includes.FollowTheTable COMMAND ${PROJECT_SOURCE_DIR}/tools/check-includes)
add_test(NAME includes.PlantedFaultsAreFound COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools/planted-includes)
add_test(NAME words.AreWholeSentencesThatGettextFinds COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools/whole-sentences)
add_test(NAME words.TranslationsPassMsgfmt COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools/translations)
