#include "platform/headless.h"

#include "platform/window.h"

Headless *headless_open(int device, GError **error) {
    if (device != DEVICE_ANY) {
        error_set(error, MACHINE_LIMIT, "--device needs EGL, and this build has none");
        return NULL;
    }
    return (Headless *)window_open(1, 1, false, error);
}

void headless_close(Headless *headless) {
    window_close((Window *)headless);
}
