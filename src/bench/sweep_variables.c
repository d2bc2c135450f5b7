// The things that a sweep can vary.
#include "bench/sweep.h"

#include "generate/balls.h"
#include "modes/modes.h"
#include "world/crop.h"

// After one step beyond the user's size, a sweep goes on only while some mode reaches 60 Hz.
static bool has_grown_enough(const Sweep *sweep, int step) {
    return step > 1 && !sweep_point(sweep, sweep->points->len - 1)->holds_60_hz;
}

static bool use_world(SweepPoint *point, World *world) {
    if (!world)
        return false;
    point->setup.world = world;
    point->setup.counts = count_objects(world, point->setup.settings.threads);
    return true;
}

static bool vary_count(const Sweep *sweep, int index, SweepPoint *point, GError **error) {
    enum { STEPS_DOWN = 3, STEPS_UP = 8 };
    int step = index - STEPS_DOWN;
    WorldSource source = *sweep->source;
    SourceSize own = source_size(&source);
    double size = floor(own.size * pow(own.is_side ? 2 : 4, step));
    if (step > 0 &&
        (own.size == 0 || size > own.max || step > STEPS_UP || has_grown_enough(sweep, step)))
        return true;
    point->is_given = step == 0;
    point->value = NAN;
    if (own.size > 0 && size < 1)
        return true;
    g_autofree char *name = own.size > 0 ? source_resize(&source, (int)size) : NULL;
    source.name = name ? name : source.name;
    World *world = point->is_given ? NULL : source_open(&source, error);
    if (world && own.size == 0)
        world_crop(world, exp2f((float)step));
    if (!point->is_given && !use_world(point, world))
        return false;
    double before = sweep->points->len > 0 ? sweep_point(sweep, sweep->points->len - 1)->value : 0;
    double objects = (double)setup_object_count(&point->setup);
    point->value = objects > before || point->is_given ? objects : NAN;
    return true;
}

static bool vary_batch(const Sweep *sweep, int index, SweepPoint *point,
                       G_GNUC_UNUSED GError **error) {
    size_t objects = setup_object_count(&point->setup);
    if (sweep->reached_given_point)
        return true;
    point->setup.settings.batch = MIN(objects, (size_t)1 << 2 * index);
    point->value = (double)point->setup.settings.batch;
    point->is_given = point->setup.settings.batch == objects;
    return true;
}

static bool vary_mesh(G_GNUC_UNUSED const Sweep *sweep, int index, SweepPoint *point,
                      GError **error) {
    enum { MAX_BALLS = 1000, FINEST = 64 };
    int detail = 1 << index;
    point->is_given = index == 0;
    point->value = detail <= FINEST ? 12 * detail * detail : -1;
    int count = (int)MIN(setup_object_count(&point->setup), MAX_BALLS);
    return detail > FINEST || use_world(point, balls_generate(count, detail, error));
}

static bool vary_edits(const Sweep *sweep, int index, SweepPoint *point, GError **error) {
    enum { MOST = 4096 };
    size_t count = index == 0 ? 0 : (size_t)1 << 4 * (index - 1);
    if (count > MOST)
        return true;
    if (!frame_edits_choose(&point->edits, &point->setup, count, error))
        return false;
    point->is_given = index == 0;
    if (point->is_given ||
        (double)frame_edits_count(&point->edits) > sweep_point(sweep, index - 1)->value)
        point->value = (double)frame_edits_count(&point->edits);
    return true;
}

static bool vary_pixels(const Sweep *sweep, int index, SweepPoint *point, GError **error) {
    enum { STEPS_DOWN = 3, LONGEST_SIDE = 8192 };
    int step = index - STEPS_DOWN;
    int width = (int)ldexp(point->target.width, step),
        height = (int)ldexp(point->target.height, step);
    if (step > 0 && (MAX(width, height) > LONGEST_SIDE || has_grown_enough(sweep, step)))
        return true;
    point->is_given = step == 0;
    point->value = MIN(width, height) > 0 ? (double)width * height : NAN;
    return point->is_given || isnan(point->value) ||
           target_create(&point->target, width, height, error);
}

static bool draws_whole_objects(const Mode *mode) {
    return mode->mesher == mesh_objects;
}

static bool is_shared_or_instanced(const Mode *mode) {
    return mode == &mode_shared || mode == &mode_instanced;
}

const SweepVariable sweep_variables[] = {
    {"count", "objects", vary_count, NULL, 150, false},
    {"batch", "objects per draw call", vary_batch, is_shared_or_instanced, 0, true},
    {"mesh", "triangles per mesh", vary_mesh, draws_whole_objects, 200, false},
    {"edits", "objects changed per frame", vary_edits, NULL, 1000, false},
    {"pixels", "pixels", vary_pixels, NULL, 150, false},
    {0},
};
