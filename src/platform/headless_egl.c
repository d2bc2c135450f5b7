#include "platform/headless.h"

#include "platform/gl.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

enum { MAX_DEVICES = 32 };

struct Headless {
    EGLDisplay display;
    EGLContext context;
};

static bool lists(const char *extensions, const char *name) {
    g_auto(GStrv) names = g_strsplit(extensions ? extensions : "", " ", -1);
    return g_strv_contains((const char *const *)names, name);
}

static bool egl_has(const char *extension) {
    return lists(eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS), extension);
}

static void release(Headless *headless) {
    eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (headless->context != EGL_NO_CONTEXT)
        eglDestroyContext(headless->display, headless->context);
    eglTerminate(headless->display);
    eglReleaseThread();
}

static bool try_platform(Headless *headless, EGLenum platform, void *native) {
    static const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                    EGL_OPENGL_BIT, EGL_NONE};
    // The _KHR names, because some drivers stop at EGL 1.4.
    // clang-format off
    static const EGLint version[] = {
        EGL_CONTEXT_MAJOR_VERSION_KHR, 3,
        EGL_CONTEXT_MINOR_VERSION_KHR, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK_KHR, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT_KHR,
        EGL_CONTEXT_FLAGS_KHR, EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR,
        EGL_NONE};
    // clang-format on
    PFNEGLGETPLATFORMDISPLAYEXTPROC get_display =
        (PFNEGLGETPLATFORMDISPLAYEXTPROC)eglGetProcAddress("eglGetPlatformDisplayEXT");
    *headless = (Headless){get_display(platform, native, NULL), EGL_NO_CONTEXT};
    if (headless->display == EGL_NO_DISPLAY || !eglInitialize(headless->display, NULL, NULL))
        return false;
    EGLConfig config = NULL;
    EGLint found = 0;
    if (eglBindAPI(EGL_OPENGL_API) &&
        eglChooseConfig(headless->display, wanted, &config, 1, &found) && found > 0)
        headless->context = eglCreateContext(headless->display, config, EGL_NO_CONTEXT, version);
    if (headless->context != EGL_NO_CONTEXT &&
        eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, headless->context) &&
        gladLoadGL(eglGetProcAddress))
        return true;
    release(headless);
    return false;
}

static int list_devices(EGLDeviceEXT *devices) {
    if (!egl_has("EGL_EXT_platform_device"))
        return 0;
    EGLint count = 0;
    PFNEGLQUERYDEVICESEXTPROC query =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    return query(MAX_DEVICES, devices, &count) ? count : 0;
}

static bool is_software(EGLDeviceEXT device) {
    PFNEGLQUERYDEVICESTRINGEXTPROC query =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    return lists(query(device, EGL_EXTENSIONS), "EGL_MESA_device_software");
}

// Devices come first: a GPU with no display, NVIDIA's above all, is reached in no other way.
static bool pick_device(Headless *headless, int device, GError **error) {
    EGLDeviceEXT devices[MAX_DEVICES];
    int count = list_devices(devices);
    if (device >= count)
        return fail(error, MACHINE_LIMIT, "--device %d: EGL lists %d, numbered from 0", device,
                    count);
    if (device != DEVICE_ANY)
        return try_platform(headless, EGL_PLATFORM_DEVICE_EXT, devices[device]) ||
               fail(error, MACHINE_LIMIT, "--device %d does not offer OpenGL 3.3", device);
    for (int software = 0; software <= 1; software++)
        for (int i = 0; i < count; i++)
            if (is_software(devices[i]) == software &&
                try_platform(headless, EGL_PLATFORM_DEVICE_EXT, devices[i]))
                return true;
    return (egl_has("EGL_MESA_platform_surfaceless") &&
            try_platform(headless, EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY)) ||
           fail(error, MACHINE_LIMIT,
                "no driver here offers OpenGL 3.3 through EGL; install your GPU's driver, or Mesa");
}

Headless *headless_open(int device, GError **error) {
    Headless headless;
    return pick_device(&headless, device, error) ? g_memdup2(&headless, sizeof headless) : NULL;
}

void headless_close(Headless *headless) {
    release(headless);
    g_free(headless);
}
