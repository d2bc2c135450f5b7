// Preloaded into the program, this adds a GPU to the start of EGL's list of devices. Like a real
// GPU, it ignores LIBGL_ALWAYS_SOFTWARE. The process exits with status 99 if it opens that GPU.
#define _GNU_SOURCE // NOLINT: RTLD_NEXT needs it
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>
#include <string.h>
#include <unistd.h>

typedef __eglMustCastToProperFunctionPointerType Function;

static int gpu;

static Function real(const char *name) {
    Function (*find)(const char *) = NULL;
    *(void **)&find = dlsym(RTLD_NEXT, "eglGetProcAddress");
    return find(name);
}

static EGLBoolean list_devices(EGLint room, EGLDeviceEXT *devices, EGLint *count) {
    ((PFNEGLQUERYDEVICESEXTPROC)real("eglQueryDevicesEXT"))(room - 1, devices + 1, count);
    devices[0] = &gpu;
    ++*count;
    return EGL_TRUE;
}

static const char *describe_device(EGLDeviceEXT device, EGLint name) {
    return device == &gpu
               ? "EGL_EXT_device_drm"
               : ((PFNEGLQUERYDEVICESTRINGEXTPROC)real("eglQueryDeviceStringEXT"))(device, name);
}

static EGLDisplay open_display(EGLenum platform, void *device, const EGLint *attributes) {
    if (device == &gpu)
        _exit(99);
    return ((PFNEGLGETPLATFORMDISPLAYEXTPROC)real("eglGetPlatformDisplayEXT"))(platform, device,
                                                                               attributes);
}

Function eglGetProcAddress(const char *procname) {
    return strcmp(procname, "eglQueryDevicesEXT") == 0         ? (Function)list_devices
           : strcmp(procname, "eglQueryDeviceStringEXT") == 0  ? (Function)describe_device
           : strcmp(procname, "eglGetPlatformDisplayEXT") == 0 ? (Function)open_display
                                                               : real(procname);
}
