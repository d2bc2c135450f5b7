#include "support/play.h"

#include "camera/path.h"
#include "sim/tools.h"

static Ray from_above(float x, float z) {
    return (Ray){{{x + 0.5f, 300, z + 0.5f}}, {{0, -1, 0}}};
}

void random_action(Sim *sim, const World *world, GRand *random) {
    static const ActionKind plain[] = {ACTION_END_STEP,    ACTION_END_STEP,
                                       ACTION_UNDO,        ACTION_REDO,
                                       ACTION_TOGGLE_WALK, ACTION_TOGGLE_AUTOPILOT};
    vec2s point = {
        {g_rand_double_range(random, -0.5, 0.5), g_rand_double_range(random, -0.6, 0.4)}};
    int dice = g_rand_int_range(random, 0, 20), types = types_count(&world->flyweights.types);
    Action action = {
        ACTION_USE_TOOL, .tool = dice % TOOLS,
        .ray =
            pose_ray(path_pose(&(CameraPath){0}, world, 1.5f, g_rand_double(random)), 1.5f, point)};
    if (dice < 6)
        action = (Action){.kind = plain[dice]};
    else if (dice == 6)
        action = (Action){ACTION_SET_BRUSH, .type = g_rand_int_range(random, 0, types)};
    else if (dice == 7)
        action = (Action){ACTION_ORBIT, .drag = point};
    else if (dice == 8)
        action = (Action){ACTION_MOVE, .thrust = {{point.x, point.y, 1}}};
    else if (dice == 9)
        action = (Action){ACTION_RECOLOUR,
                          .material = types_get(&world->flyweights.types,
                                                g_rand_int_range(random, 1, MIN(types, 9)))
                                          ->material,
                          .colour = colour_of_word(g_rand_int(random))};
    sim_do(sim, action, NULL);
}

void use_tool_at(Sim *sim, const char *tool, int x, int z) {
    int index = 0;
    while (strcmp(tools[index].name, tool) != 0)
        index++;
    g_assert_true(
        sim_do(sim, (Action){ACTION_USE_TOOL, .tool = index, .ray = from_above(x, z)}, NULL));
    g_assert_true(sim_do(sim, (Action){.kind = ACTION_END_STEP}, NULL));
}

Sim *sim_over(World *world, Events *events, const Recording *replay) {
    Sim *sim = sim_new(world, events, path_pose(&(CameraPath){0}, world, 1.5f, 0), replay, NULL);
    g_assert_nonnull(sim);
    return sim;
}
