#pragma once

// <windows.h>, with as few as can be of the macros that take everyday names.
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <windows.h>
