echoes_part(world USES echoes_base)
# The solver lives or dies by the speed of a step, whatever the kind of build.
target_compile_options(echoes_world PRIVATE $<$<CONFIG:Dev>:-O2>)
