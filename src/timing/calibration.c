#include "timing/calibration.h"

#include "gfx/program.h"

const char *const state_change_names[STATE_CHANGES] = {"bare", "uniform", "texture", "vertex_array",
                                                       "program"};

// There are two sets of GL objects, so that a test can switch between them. The shaders are always
// the built-in files.
static bool create_set(Calibration *calibration, int i, GError **error) {
    static const float corners[3][2] = {{0, 0}, {1, 0}, {0, 1}};
    calibration->programs[i] = program_build(
        NULL, (const char *const[]){"calibration.vert", "calibration.frag", NULL}, error);
    if (!calibration->programs[i])
        return false;
    calibration->places[i] = glGetUniformLocation(calibration->programs[i], "place");
    calibration->textures[i] = atlas_create(&calibration->counter, 1, 1, 1);
    atlas_write(&calibration->textures[i], 0, 0, 0, 1, 1, &WHITE);
    calibration->corners[i] =
        buffer_create(&calibration->counter, sizeof corners, corners, GL_STATIC_DRAW);
    glGenVertexArrays(1, &calibration->vertex_arrays[i]);
    glBindVertexArray(calibration->vertex_arrays[i]);
    glBindBuffer(GL_ARRAY_BUFFER, calibration->corners[i].id);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    return true;
}

bool calibration_create(Calibration *calibration, GError **error) {
    *calibration = (Calibration){0};
    return create_set(calibration, 0, error) && create_set(calibration, 1, error) &&
           target_create(&calibration->large_target, 640, 360, error) &&
           target_create(&calibration->one_pixel, 1, 1, error);
}

void calibration_clear(Calibration *calibration) {
    if (!calibration->programs[0])
        return;
    for (int i = 0; i < 2; i++) {
        glDeleteProgram(calibration->programs[i]);
        atlas_destroy(&calibration->textures[i]);
        buffer_destroy(&calibration->corners[i]);
    }
    glDeleteVertexArrays(2, calibration->vertex_arrays);
    target_destroy(&calibration->large_target);
    target_destroy(&calibration->one_pixel);
    *calibration = (Calibration){0};
}

// Clears the target, and makes each program's triangle cover the whole target.
static void begin(const Calibration *calibration, const Target *target) {
    target_clear(target, EMPTY_FRAME_COLOUR);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    for (int i = 2; i-- > 0;) {
        glUseProgram(calibration->programs[i]);
        glUniform3f(calibration->places[i], -1, -1, 4);
    }
    glBindVertexArray(calibration->vertex_arrays[0]);
    glBindTexture(GL_TEXTURE_2D_ARRAY, calibration->textures[0].id);
}

static bool fixed_frame(void *context, G_GNUC_UNUSED size_t index, G_GNUC_UNUSED FrameCost *cost,
                        G_GNUC_UNUSED GError **error) {
    enum { LARGE = 4, CALLS = 4000, TRIANGLES = 60000 };
    const Calibration *calibration = context;
    begin(calibration, &calibration->large_target);
    for (int i = 0; i < LARGE; i++)
        glDrawArrays(GL_TRIANGLES, 0, 3);
    for (int i = 0; i < CALLS; i++) {
        glUniform3f(calibration->places[0], (float)i / CALLS - 0.5f, (float)(i % 64) / 64, 0.01f);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
    glUniform3f(calibration->places[0], -1, -1, 0.005f);
    glDrawArraysInstanced(GL_TRIANGLES, 0, 3, TRIANGLES);
    return true;
}

Workload calibration_fixed_workload(Calibration *calibration) {
    return (Workload){.frame = fixed_frame, .context = calibration};
}

static bool empty_frame(void *target, G_GNUC_UNUSED size_t index, G_GNUC_UNUSED FrameCost *cost,
                        G_GNUC_UNUSED GError **error) {
    target_clear(target, EMPTY_FRAME_COLOUR);
    return true;
}

Workload calibration_empty_workload(const Target *target) {
    return (Workload){.frame = empty_frame, .context = (void *)target};
}

typedef struct {
    const Calibration *calibration;
    StateChange change;
    int calls;
    const Candidate *candidate;
} CallSeries;

static bool series_frame(void *context, G_GNUC_UNUSED size_t index, G_GNUC_UNUSED FrameCost *cost,
                         G_GNUC_UNUSED GError **error) {
    const CallSeries *test = context;
    const Calibration *calibration = test->calibration;
    begin(calibration, &calibration->one_pixel);
    for (int i = 0; i < test->calls; i++) {
        if (test->change == CHANGE_OF_UNIFORM)
            glUniform3f(calibration->places[0], -1, -1, (float)(4 + i % 2));
        else if (test->change == CHANGE_OF_TEXTURE)
            glBindTexture(GL_TEXTURE_2D_ARRAY, calibration->textures[i % 2].id);
        else if (test->change == CHANGE_OF_ARRAY)
            glBindVertexArray(calibration->vertex_arrays[i % 2]);
        else if (test->change == CHANGE_OF_PROGRAM)
            glUseProgram(calibration->programs[i % 2]);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
    return true;
}

enum { LEVELS = 4, ROUNDS = 12 };

static Interval cost_of(const CallSeries series[LEVELS], int rounds) {
    double slopes[ROUNDS];
    for (int round = 0; round < rounds; round++) {
        double calls[LEVELS], microseconds[LEVELS];
        for (int level = 0; level < LEVELS; level++) {
            calls[level] = series[level].calls;
            microseconds[level] =
                1000 * VECTOR_AT(&series[level].candidate->frames, FrameRecord, round).frame_ms;
        }
        slopes[round] = slope_of(calls, microseconds, LEVELS);
    }
    return mean_of(slopes, rounds);
}

bool calibration_call_costs(Calibration *calibration, Progress *progress,
                            Interval costs[STATE_CHANGES], GError **error) {
    enum { TRIAL_CALLS = 1000 };
    static const double LEVEL_MS = 5;
    const TimingOptions timing = {.sync = SYNC_FINISH};
    CallSeries series[STATE_CHANGES][LEVELS];
    g_auto(Experiment) experiment = {.frames = 1, .rounds = ROUNDS};
    for (StateChange change = 0; change < STATE_CHANGES; change++) {
        FrameRecord trial[2] = {0}; // the first frame may compile shaders
        CallSeries test = {calibration, change, TRIAL_CALLS, NULL};
        if (!round_run(&timing, (Workload){series_frame, &test, NULL}, 2, trial, error))
            return false;
        int step = (int)CLAMP(TRIAL_CALLS * LEVEL_MS / trial[1].frame_ms, 100, 100000);
        for (int level = 0; level < LEVELS; level++) {
            CallSeries *own = &series[change][level];
            *own = (CallSeries){
                calibration, change, step * (level + 1),
                experiment_add(&experiment, (Workload){series_frame, own, NULL}, timing)};
        }
    }
    if (!experiment_run(&experiment, progress, "Timing one draw call", error))
        return false;
    for (StateChange change = 0; change < STATE_CHANGES; change++)
        costs[change] = cost_of(series[change], experiment.rounds_done);
    return true;
}
