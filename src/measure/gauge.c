#include "measure/gauge.h"

#include "gfx/program.h"

const char *const swap_names[SWAPS] = {"bare", "uniform", "texture", "vertex_array", "program"};

// There are two of everything, to change between. --shaders must not reach these.
static bool create_set(Gauge *gauge, int i, GError **error) {
    static const float corners[3][2] = {{0, 0}, {1, 0}, {0, 1}};
    gauge->programs[i] =
        program_build(NULL, (const char *const[]){"gauge.vert", "gauge.frag", NULL}, error);
    if (!gauge->programs[i])
        return false;
    gauge->places[i] = glGetUniformLocation(gauge->programs[i], "place");
    gauge->textures[i] = pages_create(&gauge->ledger, 1, 1, 1);
    pages_write(&gauge->textures[i], 0, 0, 0, 1, 1, &WHITE);
    gauge->corners[i] = buffer_create(&gauge->ledger, sizeof corners, corners, GL_STATIC_DRAW);
    glGenVertexArrays(1, &gauge->vertex_arrays[i]);
    glBindVertexArray(gauge->vertex_arrays[i]);
    glBindBuffer(GL_ARRAY_BUFFER, gauge->corners[i].id);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    return true;
}

bool gauge_create(Gauge *gauge, GError **error) {
    *gauge = (Gauge){0};
    return create_set(gauge, 0, error) && create_set(gauge, 1, error) &&
           target_create(&gauge->canvas, 640, 360, error) &&
           target_create(&gauge->dot, 1, 1, error);
}

void gauge_clear(Gauge *gauge) {
    if (!gauge->programs[0])
        return;
    for (int i = 0; i < 2; i++) {
        glDeleteProgram(gauge->programs[i]);
        pages_destroy(&gauge->textures[i]);
        buffer_destroy(&gauge->corners[i]);
    }
    glDeleteVertexArrays(2, gauge->vertex_arrays);
    target_destroy(&gauge->canvas);
    target_destroy(&gauge->dot);
    *gauge = (Gauge){0};
}

// Leaves each program's triangle covering the whole target.
static void begin(const Gauge *gauge, const Target *target) {
    renderer_clear(target, DAYLIGHT);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    for (int i = 2; i-- > 0;) {
        glUseProgram(gauge->programs[i]);
        glUniform3f(gauge->places[i], -1, -1, 4);
    }
    glBindVertexArray(gauge->vertex_arrays[0]);
    glBindTexture(GL_TEXTURE_2D_ARRAY, gauge->textures[0].id);
}

static bool fixed_frame(void *context, G_GNUC_UNUSED size_t index, G_GNUC_UNUSED FrameCost *cost,
                        G_GNUC_UNUSED GError **error) {
    enum { LARGE = 4, CALLS = 4000, TRIANGLES = 60000 };
    const Gauge *gauge = context;
    begin(gauge, &gauge->canvas);
    for (int i = 0; i < LARGE; i++)
        glDrawArrays(GL_TRIANGLES, 0, 3);
    for (int i = 0; i < CALLS; i++) {
        glUniform3f(gauge->places[0], (float)i / CALLS - 0.5f, (float)(i % 64) / 64, 0.01f);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
    glUniform3f(gauge->places[0], -1, -1, 0.005f);
    glDrawArraysInstanced(GL_TRIANGLES, 0, 3, TRIANGLES);
    return true;
}

Workload gauge_fixed_workload(Gauge *gauge) {
    return (Workload){.frame = fixed_frame, .context = gauge};
}

static bool empty_frame(void *target, G_GNUC_UNUSED size_t index, G_GNUC_UNUSED FrameCost *cost,
                        G_GNUC_UNUSED GError **error) {
    renderer_clear(target, DAYLIGHT);
    return true;
}

Workload gauge_empty_workload(const Target *target) {
    return (Workload){.frame = empty_frame, .context = (void *)target};
}

typedef struct {
    const Gauge *gauge;
    Swap swap;
    int calls;
    const Entrant *entrant;
} Volley;

static bool volley_frame(void *context, G_GNUC_UNUSED size_t index, G_GNUC_UNUSED FrameCost *cost,
                         G_GNUC_UNUSED GError **error) {
    const Volley *volley = context;
    const Gauge *gauge = volley->gauge;
    begin(gauge, &gauge->dot);
    for (int i = 0; i < volley->calls; i++) {
        if (volley->swap == SWAP_UNIFORM)
            glUniform3f(gauge->places[0], -1, -1, (float)(4 + i % 2));
        else if (volley->swap == SWAP_TEXTURE)
            glBindTexture(GL_TEXTURE_2D_ARRAY, gauge->textures[i % 2].id);
        else if (volley->swap == SWAP_ARRAY)
            glBindVertexArray(gauge->vertex_arrays[i % 2]);
        else if (volley->swap == SWAP_PROGRAM)
            glUseProgram(gauge->programs[i % 2]);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
    return true;
}

enum { LEVELS = 4, ROUNDS = 12 };

static Interval cost_of(const Volley volleys[LEVELS], int rounds) {
    double slopes[ROUNDS];
    for (int round = 0; round < rounds; round++) {
        double calls[LEVELS], microseconds[LEVELS];
        for (int level = 0; level < LEVELS; level++) {
            calls[level] = volleys[level].calls;
            microseconds[level] =
                1000 * VECTOR_AT(&volleys[level].entrant->frames, FrameRecord, round).frame_ms;
        }
        slopes[round] = slope_of(calls, microseconds, LEVELS);
    }
    return mean_of(slopes, rounds);
}

bool gauge_call_costs(Gauge *gauge, Progress *progress, Interval costs[SWAPS], GError **error) {
    enum { TRIAL_CALLS = 1000 };
    static const double LEVEL_MS = 5;
    const Rig rig = {.sync = SYNC_FINISH};
    Volley volleys[SWAPS][LEVELS];
    g_auto(Race) race = {.frames = 1, .rounds = ROUNDS};
    for (Swap swap = 0; swap < SWAPS; swap++) {
        FrameRecord trial[2] = {0}; // the first may compile
        Volley volley = {gauge, swap, TRIAL_CALLS, NULL};
        if (!round_run(&rig, (Workload){volley_frame, &volley, NULL}, 2, trial, error))
            return false;
        int step = (int)CLAMP(TRIAL_CALLS * LEVEL_MS / trial[1].frame_ms, 100, 100000);
        for (int level = 0; level < LEVELS; level++) {
            Volley *own = &volleys[swap][level];
            *own = (Volley){gauge, swap, step * (level + 1),
                            race_enter(&race, (Workload){volley_frame, own, NULL}, rig)};
        }
    }
    if (!race_run(&race, progress, "Timing one draw call", error))
        return false;
    for (Swap swap = 0; swap < SWAPS; swap++)
        costs[swap] = cost_of(volleys[swap], race.rounds_done);
    return true;
}
