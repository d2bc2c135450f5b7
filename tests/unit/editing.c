// Tests of events, tools, undo, debris and walking.
#include "io/type_file.h"
#include "sim/tools.h"
#include "sim/walker.h"
#include "support/play.h"
#include "support/worlds.h"
#include "world/fingerprint.h"

typedef struct Observer {
    Events *events;
    int received;
    struct Observer *unsubscribes;
} Observer;

static void on_event(void *context, G_GNUC_UNUSED const Event *event) {
    Observer *observer = context;
    if (observer->received++ > 0 || !observer->unsubscribes)
        return;
    events_unsubscribe(observer->events, observer->unsubscribes);
    for (int i = 0; i < 100; i++) // This many events make the queue move in memory.
        events_post(observer->events, (Event){.kind = EVENT_PROPS_MOVED});
}

static void test_leaving_during_delivery(void) {
    g_autoptr(Events) events = events_new();
    Observer observers[4] = {{events, 0, &observers[0]},
                             {events, 0, &observers[2]},
                             {.events = events},
                             {.events = events}};
    for (int i = 0; i < 4; i++)
        events_subscribe(events, on_event, &observers[i]);
    events_post(events, (Event){.kind = EVENT_PROPS_MOVED});
    g_assert_cmpint(observers[3].received, ==, 0);
    events_deliver(events);
    events_deliver(events);
    g_assert_true(observers[0].received == 1 && observers[1].received == 201 &&
                  observers[2].received == 0 && observers[3].received == 201);
}

static void test_undo_and_redo_everything(void) {
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(World) world = seed % 2 ? random_world(random)
                                          : open_world(seed % 4 ? "tiles:24" : "terrain:40", seed);
        g_autoptr(Events) events = events_new();
        g_autoptr(Sim) sim = sim_over(world, events, NULL);
        uint64_t start = world_fingerprint(world);
        for (int i = 0; i < 150; i++) {
            random_action(sim, world, random);
            sim_advance(sim, 0.03, NULL);
            events_deliver(events);
        }
        uint64_t end = world_fingerprint(world);
        size_t steps = sim_status(sim).undos;
        g_assert_true(end != start && sim_status(sim).unsaved);
        while (sim_do(sim, (Action){.kind = ACTION_UNDO}, NULL))
            continue;
        g_assert_true(world_fingerprint(world) == start && !sim_status(sim).unsaved);
        for (size_t i = 0; i < steps; i++)
            g_assert_true(sim_do(sim, (Action){.kind = ACTION_REDO}, NULL));
        g_assert_true(world_fingerprint(world) == end);
    }
}

// Makes a field of grass from x = 0 to 60. Its top is at y = 2.
static World *meadow(void) {
    World *world = empty_world();
    for (int i = 0; i < 60 * 2 * 16; i++)
        world_set(world, (Cell){i % 60, i / 60 % 2, i / 120}, type_named(world, "grass"), NULL);
    return world;
}

static void test_a_drag_is_one_step_and_does_not_bore(void) {
    g_autoptr(World) world = meadow();
    g_autoptr(Events) events = events_new();
    g_autoptr(Sim) sim = sim_over(world, events, NULL);
    size_t cells = world_count_cells(world);
    for (int i = 0; i < 40; i++)
        sim_do(sim, (Action){ACTION_USE_TOOL, .ray = {{{0.1f + i / 4.f, 9, 3.5f}}, {{0, -1, 0}}}},
               NULL);
    g_assert_true(world_count_cells(world) == cells - 10 && sim_status(sim).undos == 1);
    sim_set_saved(sim, true);
    sim_do(sim, (Action){.kind = ACTION_UNDO}, NULL);
    // The number of steps is as it was at the save, but this step is different.
    use_tool_at(sim, "place", 5, 5);
    g_assert_true(sim_status(sim).unsaved && sim_status(sim).redos == 0);
    g_assert_cmpint(world_get(world, (Cell){5, 2, 5}), ==, type_named(world, "stone"));
}

static void test_debris_comes_and_goes(void) {
    g_autoptr(World) world = open_world("terrain:64", 4);
    g_autoptr(Events) events = events_new();
    g_autoptr(Sim) sim = sim_over(world, events, NULL);
    const void *props = world->props.items;
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 5; i++)
            use_tool_at(sim, "blast", 12 + 10 * i, 25 + 10 * round);
        sim_advance(sim, 0.1, NULL);
        g_assert_cmpuint(world->props.count, ==, DEBRIS_PARTICLES);
        for (int i = 0; i < 6; i++)
            sim_advance(sim, 0.5, NULL);
        g_assert_true(world->props.count == 0 && box_is_empty(world->prop_box));
    }
    g_assert_true(world->props.items == props);
}

static void fill(World *world, int from_x, int to_x, int y, const char *type) {
    for (int x = from_x; x < to_x; x++)
        for (int z = 0; z < 16; z++)
            world_set(world, (Cell){x, y, z}, type_named(world, type), NULL);
}

static void walk(Walker *walker, const World *world, int ticks, WalkInput input) {
    for (int i = 0; i < ticks; i++)
        walker_tick(walker, world, input);
}

static void test_walking(void) {
    const vec3s east = {{1, 0, 0}}, start = {{1.5f, 0, 8}};
    g_autoptr(World) world = meadow();
    Walker walker = walker_start(world, start);
    walk(&walker, world, 60, (WalkInput){.direction = east});
    g_assert_true(walker.state == STANDING && walker.feet.y == 2);
    float on_grass = walker.feet.x - start.x;
    fill(world, 0, 10, 1, "snow");
    walker = walker_start(world, start);
    walk(&walker, world, 60, (WalkInput){.direction = east});
    // Snow has movement cost 2.
    g_assert_cmpfloat_with_epsilon(on_grass / (walker.feet.x - start.x), 2, 0.01);

    walk(&walker, world, 15, (WalkInput){.jump = true});
    g_assert_true(walker.state == JUMPING && walker.feet.y > 3);
    walk(&walker, world, 60, (WalkInput){0});
    g_assert_true(walker.state == STANDING && walker.feet.y == 2);

    fill(world, 12, 15, 3, "stone"); // This is a low roof with a wall on top.
    fill(world, 12, 15, 4, "stone");
    walk(&walker, world, 400, (WalkInput){.direction = east});
    g_assert_cmpfloat(walker.feet.x, <, 12);
    walk(&walker, world, 40, (WalkInput){east, .duck = true});
    walk(&walker, world, 5, (WalkInput){0});
    g_assert_true(walker.state == DUCKING && walker.feet.x > 12);

    fill(world, 20, 30, 0, "water");
    fill(world, 20, 30, 1, "water");
    while (walker.feet.x < 25)
        walk(&walker, world, 1, (WalkInput){.direction = east});
    g_assert_true(walker.state == SWIMMING && walker.eye_y > 2 && walker.feet.y < 1.4);
    walk(&walker, world, 200, (WalkInput){.direction = east});
    g_assert_true(walker.state == STANDING && walker.feet.x > 30 && walker.feet.y == 2);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/events/leaving-during-delivery", test_leaving_during_delivery);
    g_test_add_func("/history/everything", test_undo_and_redo_everything);
    g_test_add_func("/history/drag", test_a_drag_is_one_step_and_does_not_bore);
    g_test_add_func("/debris/comes-and-goes", test_debris_comes_and_goes);
    g_test_add_func("/walker/states", test_walking);
    return g_test_run();
}
