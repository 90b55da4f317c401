// Read before each of SDL's files: takes out what a 2D game with pads, rumble and sound never uses.
#pragma once

// A program with SDL linked in has no use for the table that swaps one SDL for another.
#define SDL_dynapi_h_
#define SDL_DYNAMIC_API 0
#define SDL_HAVE_YUV 0

#ifdef _WIN32
#define HAVE_LIBC 1
#include "SDL_config.h"
#undef HAVE_SENSORSAPI_H
#undef HAVE_WINDOWS_GAMING_INPUT_H
#undef SDL_AUDIO_DRIVER_WINMM
#undef SDL_JOYSTICK_WGI
#undef SDL_SENSOR_WINDOWS
#undef SDL_VIDEO_OPENGL
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_OPENGL_WGL
#undef SDL_VIDEO_RENDER_D3D12
#undef SDL_VIDEO_RENDER_OGL
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef SDL_VIDEO_VULKAN
#define SDL_SENSOR_DUMMY 1
#endif
