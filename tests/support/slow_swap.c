// Preloaded, this plays a compositor that holds every window to 10 frames a second.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include <dlfcn.h>
#include <time.h>

enum { PERIOD_NS = 100000000 };

void glfwSwapBuffers(void *window) {
    void (*real)(void *) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "glfwSwapBuffers");
    real(window);
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    nanosleep(&(struct timespec){.tv_nsec = PERIOD_NS - now.tv_nsec % PERIOD_NS}, NULL);
}
