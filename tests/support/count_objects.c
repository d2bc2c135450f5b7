// Preloaded, it counts the GL objects that are alive. Each time that the window's title changes,
// it adds them and the heap's bytes in use as a line of the file that COUNTS_TO names.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include <dlfcn.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void (*Function)(void);

static long alive;

static Function next_in_line(const char *name) {
    void *symbol = dlsym(RTLD_NEXT, name);
    Function function;
    memcpy(&function, &symbol, sizeof function);
    return function;
}

static Function real(const char *name) {
    return ((Function(*)(const char *))next_in_line("glfwGetProcAddress"))(name);
}

#define EACH_KIND(X)                                                                               \
    X(Buffers) X(Textures) X(VertexArrays) X(Framebuffers) X(Renderbuffers) X(Queries)

#define DEFINE(kind)                                                                               \
    static void gen_##kind(int count, unsigned *ids) {                                             \
        alive += count;                                                                            \
        ((void (*)(int, unsigned *))real("glGen" #kind))(count, ids);                              \
    }                                                                                              \
    static void delete_##kind(int count, const unsigned *ids) {                                    \
        for (int i = 0; i < count; i++)                                                            \
            alive -= ids[i] != 0;                                                                  \
        ((void (*)(int, const unsigned *))real("glDelete" #kind))(count, ids);                     \
    }

EACH_KIND(DEFINE)

static unsigned create_program(void) {
    alive++;
    return ((unsigned (*)(void))real("glCreateProgram"))();
}

static void delete_program(unsigned id) {
    alive -= id != 0;
    ((void (*)(unsigned))real("glDeleteProgram"))(id);
}

#define ROWS(kind)                                                                                 \
    {"glGen" #kind, (Function)gen_##kind}, {"glDelete" #kind, (Function)delete_##kind},

Function glfwGetProcAddress(const char *name);
Function glfwGetProcAddress(const char *name) {
    static const struct {
        const char *name;
        Function function;
    } counted[] = {{"glCreateProgram", (Function)create_program},
                   {"glDeleteProgram", (Function)delete_program},
                   EACH_KIND(ROWS)};
    for (size_t i = 0; i < sizeof counted / sizeof *counted; i++)
        if (strcmp(name, counted[i].name) == 0)
            return counted[i].function;
    return real(name);
}

static void write_counts(const char *title) {
    const char *path = getenv("COUNTS_TO");
    FILE *file = path ? fopen(path, "a") : NULL;
    if (!file)
        return;
    struct mallinfo2 heap = mallinfo2();
    fprintf(file, "%ld %zu %s\n", alive, heap.uordblks + heap.hblkhd, title);
    fclose(file);
}

void glfwSetWindowTitle(void *window, const char *title);
void glfwSetWindowTitle(void *window, const char *title) {
    write_counts(title);
    ((void (*)(void *, const char *))next_in_line("glfwSetWindowTitle"))(window, title);
}

void glfwTerminate(void);
void glfwTerminate(void) {
    write_counts("the end");
    next_in_line("glfwTerminate")();
}
