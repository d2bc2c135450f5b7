#include "platform/gl.h"

#ifdef _WIN32
// On a laptop with two GPUs, the drivers of NVIDIA and AMD see these names and use the faster GPU.
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) unsigned long AmdPowerXpressRequestHighPerformance = 1;
#endif

bool gl_load(GLADloadfunc find) {
#ifdef FLYWEIGHT_GLES
    return gladLoadGLES2(find) >= GLAD_MAKE_VERSION(3, 0);
#else
    return gladLoadGL(find) >= GLAD_MAKE_VERSION(3, 3);
#endif
}
