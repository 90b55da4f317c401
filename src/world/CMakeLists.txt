echoes_part(world USES echoes_base)
# The solver lives or dies by the speed of a step, whatever the kind of build.
target_compile_options(echoes_world PRIVATE $<$<CONFIG:Dev>:-O2>)
# GCC otherwise moves points in and out of vector registers, which adds a dozen instructions to a step.
target_compile_options(echoes_world PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
