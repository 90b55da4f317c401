echoes_part(sound USES echoes_base)
# The synthesiser must keep ahead of the device, whatever the kind of build.
target_compile_options(echoes_sound PRIVATE $<$<CONFIG:Dev>:-O2>)
