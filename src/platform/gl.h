// Declares the OpenGL functions. Every file that calls GL includes this header.
#pragma once

#include <glad/gl.h>
