# This machine's own Linux, for the libraries that the tarball's program has inside it.
set(CMAKE_C_COMPILER gcc)
set(CMAKE_CXX_COMPILER g++)
set(CMAKE_C_FLAGS_INIT "-ffunction-sections -fstack-protector-strong -D_FORTIFY_SOURCE=2")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
