# Needs no test library, so that every platform can build it. tools/dist/compare compares what it prints.
add_executable(random_runs random_runs.cpp)
target_link_libraries(random_runs PRIVATE echoes_world)
