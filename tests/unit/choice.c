// Checks which mode is recommended, using invented frame times.
#include "bench/verdict.h"
#include "modes/modes.h"

enum { ROUNDS = 8 };

// Odd rounds are `noise` times slower, and even rounds are `noise` times faster.
static Vector rounds_of(double ms, double noise) {
    Vector frames = VECTOR_OF(FrameRecord, NULL);
    for (int round = 0; round < ROUNDS; round++)
        *(FrameRecord *)vector_push(&frames) =
            (FrameRecord){.frame_ms = round % 2 ? ms * noise : ms / noise, .round = round};
    return frames;
}

// The first mode takes 10 ms in every round.
static void check(const Mode *first, const Mode *second, double ms, double noise,
                  const char *pattern) {
    Vector steady = rounds_of(10, 1), other = rounds_of(ms, noise);
    g_autoptr(GString) text = g_string_new(NULL);
    choice_explain(text, (TimedMode[]){{"first", first, &steady}, {"second", second, &other}}, 2);
    if (!g_pattern_match_simple(pattern, text->str))
        g_error("wanted '%s', got '%s'", pattern, text->str);
    vector_free(&steady);
    vector_free(&other);
}

static void test_choice(void) {
    check(&mode_shared, &mode_merged, 5, 1.01,
          "Use second, which takes 5.00 ms*2.00x*next best mode.");
    check(&mode_shared, &mode_merged, 9.5, 1.3, "Use first, *no measurable*is simpler.");
    check(&mode_naive, &mode_shared, 10.3, 1.3, "Use second, *");
    check(&mode_instanced, &mode_instanced, 9.8, 1.3, "Use first, *");
    check(&mode_culled, &mode_lod, 7, 1.01, "Use second, *For the exact picture, use first.");
    check(&mode_culled, &mode_lod, 7, 2, "Use first, *draws the exact picture.");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/choice/fastest-simplest-exact", test_choice);
    return g_test_run();
}
