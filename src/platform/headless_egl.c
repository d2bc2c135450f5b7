#include "platform/headless.h"

#include "platform/gl.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

enum { MAX_DEVICES = 32 };

// These use the names that end in _KHR, because some drivers have only EGL 1.4.
// clang-format off
#ifdef FLYWEIGHT_GLES
enum { API = EGL_OPENGL_ES_API, API_BIT = EGL_OPENGL_ES3_BIT_KHR };
static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION_KHR, 3, EGL_NONE};
#else
enum { API = EGL_OPENGL_API, API_BIT = EGL_OPENGL_BIT };
static const EGLint version[] = {
    EGL_CONTEXT_MAJOR_VERSION_KHR, 3, EGL_CONTEXT_MINOR_VERSION_KHR, 3,
    EGL_CONTEXT_OPENGL_PROFILE_MASK_KHR, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT_KHR,
    EGL_CONTEXT_FLAGS_KHR, EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR, EGL_NONE};
#endif
// clang-format on

struct Headless {
    EGLDisplay display;
    EGLContext context;
};

static bool has_extension(const char *extensions, const char *name) {
    g_auto(GStrv) names = g_strsplit(extensions ? extensions : "", " ", -1);
    return g_strv_contains((const char *const *)names, name);
}

static bool egl_has(const char *extension) {
    return has_extension(eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS), extension);
}

static void release(Headless *headless) {
    eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (headless->context != EGL_NO_CONTEXT)
        eglDestroyContext(headless->display, headless->context);
    eglTerminate(headless->display);
    eglReleaseThread();
}

static bool try_platform(Headless *headless, EGLenum platform, void *native) {
    static const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, API_BIT,
                                    EGL_NONE};
    PFNEGLGETPLATFORMDISPLAYEXTPROC get_display =
        (PFNEGLGETPLATFORMDISPLAYEXTPROC)eglGetProcAddress("eglGetPlatformDisplayEXT");
    *headless = (Headless){get_display(platform, native, NULL), EGL_NO_CONTEXT};
    if (headless->display == EGL_NO_DISPLAY || !eglInitialize(headless->display, NULL, NULL))
        return false;
    EGLConfig config = NULL;
    EGLint found = 0;
    if (eglBindAPI(API) && eglChooseConfig(headless->display, wanted, &config, 1, &found) &&
        found > 0)
        headless->context = eglCreateContext(headless->display, config, EGL_NO_CONTEXT, version);
    if (headless->context != EGL_NO_CONTEXT &&
        eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, headless->context) &&
        gl_load(eglGetProcAddress))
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
    return has_extension(query(device, EGL_EXTENSIONS), "EGL_MESA_device_software");
}

// A GPU's EGL device ignores this variable of Mesa's, so the program skips such devices itself.
static bool software_is_asked_for(void) {
    const char *value = g_getenv("LIBGL_ALWAYS_SOFTWARE");
    return value && *value && strchr("1tTyY", *value); // 1, true or yes
}

// EGL's devices are tried first, because they are the only way to an NVIDIA GPU without a display.
static bool pick_device(Headless *headless, int device, GError **error) {
    EGLDeviceEXT devices[MAX_DEVICES];
    int count = list_devices(devices);
    if (device >= count)
        return fail(error, MACHINE_LIMIT,
                    "--device %d does not exist: EGL lists %d, and their numbers start at 0",
                    device, count);
    if (device != DEVICE_ANY)
        return try_platform(headless, EGL_PLATFORM_DEVICE_EXT, devices[device]) ||
               fail(error, MACHINE_LIMIT, "--device %d does not offer " GL_API_NAME, device);
    for (int software = software_is_asked_for(); software <= 1; software++)
        for (int i = 0; i < count; i++)
            if (is_software(devices[i]) == software &&
                try_platform(headless, EGL_PLATFORM_DEVICE_EXT, devices[i]))
                return true;
    return (egl_has("EGL_MESA_platform_surfaceless") &&
            try_platform(headless, EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY)) ||
           fail(error, MACHINE_LIMIT,
                "no driver here offers " GL_API_NAME
                " through EGL; install your GPU's driver, or Mesa");
}

Headless *headless_open(int device, GError **error) {
    Headless headless;
    return pick_device(&headless, device, error) ? g_memdup2(&headless, sizeof headless) : NULL;
}

void headless_close(Headless *headless) {
    release(headless);
    g_free(headless);
}
