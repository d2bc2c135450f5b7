// Lets LeakSanitizer tell the GL driver's leaks from ours. Linked only into sanitized builds.
#include <dlfcn.h>

// A driver that is unloaded before exit can no longer be named in a suppression.
int dlclose(void *handle) {
    (void)handle;
    return 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the sanitizer's own names
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);
const char *__asan_default_options(void);

const char *__lsan_default_suppressions(void) {
    return "leak:_dri.so\nleak:libgallium\nleak:libLLVM\nleak:libvulkan\nleak:libVkLayer\n"
           "leak:_mesa.so\nleak:libX11\n";
}

const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}

// The sanitizer guesses the size of a loaded driver's thread-local block from its address. Now and
// then the guess is wrong, and the leak check crashes.
const char *__asan_default_options(void) {
    return "intercept_tls_get_addr=0";
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
