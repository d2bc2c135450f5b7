#include "sim/sim.h"

#include "sim/autopilot.h"
#include "sim/pilot.h"
#include "sim/player.h"
#include "sim/sandbox.h"

// After a stall, the rest of the lost time is dropped rather than chased.
static const double LONGEST_FRAME_SECONDS = 0.5;

struct Sim {
    World *world;
    Events *events;
    Pilot pilot;
    History history;
    Debris debris;
    Player player; // its journal is NULL unless this is a replay
    CameraPose announced;
    TypeId brush;
    uint32_t tick;
    double part_tick; // real time not yet simulated, from 0 up to 1
    bool paused, autopilot;
};

static Sandbox sandbox_of(Sim *sim) {
    // What happens between two ticks belongs to the later one.
    return (Sandbox){sim->world,    sim->events, &sim->history, &sim->debris,
                     sim->tick + 1, sim->brush,  NULL};
}

Sim *sim_new(World *world, Events *events, CameraPose camera, const Recording *replay,
             GError **error) {
    g_autoptr(Sim) sim = g_new(Sim, 1);
    *sim = (Sim){world, events, pilot_start(world, camera), history_new(),
                 .player = {.recording = replay}};
    Sandbox sandbox = sandbox_of(sim);
    sim->brush = sandbox_type_for(&sandbox, LAYER_ROCK, WHITE);
    return check_memory(debris_init(&sim->debris, world), error) ? g_steal_pointer(&sim) : NULL;
}

void sim_free(Sim *sim) {
    if (sim)
        history_clear(&sim->history);
    g_free(sim);
}

static void show_debris(Sim *sim) {
    if (debris_show(&sim->debris))
        events_post(sim->events, (Event){.kind = EVENT_PROPS_MOVED});
}

static bool use_tool(Sim *sim, const Tool *tool, Ray ray, GError **error) {
    Box cells = world_cell_box(sim->world);
    if (sim->world->chunks.count == 0)
        return fail(error, BAD_INPUT, "The tools work on cells, and this world has none.");
    Hit hit = raycast_cells(sim->world, cells, ray);
    if (box_is_empty(cells)) // all were dug away, so building starts again from the origin
        hit = (Hit){.type = sim->brush, .cell = {0, 0, 0}, .outward = {0, 0, 0}};
    // A drag that worked on its own work would bore, or build, straight along the ray.
    if (hit.type == TYPE_AIR || history_step_came_near(&sim->history, hit.cell, tool->spacing) ||
        history_step_came_near(&sim->history, cell_step(hit.cell, hit.outward, 1), 0))
        return true;
    Sandbox sandbox = sandbox_of(sim);
    tool->use(&sandbox, hit.cell, hit.outward);
    if (sandbox.error)
        g_propagate_error(error, sandbox.error);
    return !sandbox.error;
}

static bool seek(Sim *sim, int64_t tick, GError **error) {
    sim->tick = (uint32_t)CLAMP(tick, 0, sim->player.recording->ticks);
    bool ok = player_seek(&sim->player, sim->tick, sim->events, &sim->debris, error);
    show_debris(sim);
    return ok;
}

static bool direct_replay(Sim *sim, Action action, GError **error) {
    bool at_end = sim->tick == sim->player.recording->ticks;
    if (action.kind == ACTION_SEEK)
        return seek(sim, action.tick, error);
    if (action.kind == ACTION_PAUSE) {
        sim->paused = !sim->paused && !at_end;
        return !at_end || seek(sim, 0, error);
    }
    return action.kind < ACTION_WALK || action.kind == ACTION_RELEASE ||
           fail(error, BAD_INPUT,
                "A replay cannot be changed. Open its file as a world to build on it.");
}

bool sim_do(Sim *sim, Action action, GError **error) {
    if (sim->player.recording)
        return direct_replay(sim, action, error);
    switch (action.kind) {
    case ACTION_BRUSH:
        sim->brush = type_fills_cells(sim->world, action.type) ? action.type : sim->brush;
        return true;
    case ACTION_USE_TOOL:
        return use_tool(sim, &tools[action.tool], action.ray, error);
    case ACTION_RECOLOUR:
        return history_apply(&sim->history, sim->events, sim->world,
                             &(Change){sim->tick + 1, CHANGE_COLOUR, .material = action.material,
                                       .after = colour_to_word(action.colour)},
                             error);
    case ACTION_RELEASE:
        history_end_step(&sim->history);
        return true;
    case ACTION_UNDO:
    case ACTION_REDO:
        return history_travel(&sim->history, action.kind == ACTION_REDO, sim->events, sim->world,
                              sim->tick + 1, error);
    case ACTION_AUTOPILOT:
        sim->autopilot = !sim->autopilot;
        sim->pilot.thrust = glms_vec3_zero();
        history_end_step(&sim->history);
        return true;
    case ACTION_PAUSE:
    case ACTION_SEEK:
        return true;
    default:
        return pilot_do(&sim->pilot, action, error);
    }
}

static void tick_live(Sim *sim) {
    Action actions[AUTOPILOT_MAX_ACTIONS];
    size_t count =
        sim->autopilot ? autopilot_think(sim->world, sim->pilot.now, sim->tick, actions) : 0;
    for (size_t i = 0; i < count; i++)
        sim_do(sim, actions[i], NULL); // like a user, it shrugs off a refusal
    pilot_tick(&sim->pilot);
    debris_tick(&sim->debris);
    sim->tick++;
    if (!poses_equal(sim->pilot.now, sim->announced))
        events_post(sim->events,
                    (Event){EVENT_CAMERA_MOVED, .keyframe = {sim->tick, sim->pilot.now}});
    sim->announced = sim->pilot.now;
}

bool sim_advance(Sim *sim, double seconds, GError **error) {
    sim->part_tick += sim->paused ? 0 : fmin(seconds, LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND;
    int ticks = (int)sim->part_tick;
    sim->part_tick -= ticks;
    if (ticks == 0)
        return true;
    if (sim->player.recording)
        return sim->tick == sim->player.recording->ticks ||
               seek(sim, (int64_t)sim->tick + ticks, error);
    for (int i = 0; i < ticks; i++)
        tick_live(sim);
    show_debris(sim);
    return true;
}

SimStatus sim_status(const Sim *sim) {
    const Recording *replay = sim->player.recording;
    bool still = replay && (sim->paused || sim->tick == replay->ticks);
    float part = still ? 0 : (float)sim->part_tick;
    CameraPose before = sim->pilot.before, now = sim->pilot.now;
    if (replay) {
        before = recording_pose(replay, sim->tick, now);
        now = recording_pose(replay, sim->tick + 1, now);
    }
    return (SimStatus){.camera = part > 0 || !replay ? pose_between(before, now, part) : before,
                       .seconds = ((double)sim->tick + part) / TICKS_PER_SECOND,
                       .tick = sim->tick,
                       .last_tick = replay ? replay->ticks : 0,
                       .replaying = replay != NULL,
                       .paused = still,
                       .autopilot = sim->autopilot,
                       .stance = sim->pilot.walking ? walker_stance_name(&sim->pilot.walker) : NULL,
                       .brush = sim->brush,
                       .undos = sim->history.done,
                       .redos = sim->history.step_ends.count - sim->history.done,
                       .unsaved = sim->history.saved != sim->history.done};
}

void sim_set_saved(Sim *sim, bool saved) {
    history_end_step(&sim->history);
    sim->history.saved = saved ? sim->history.done : SIZE_MAX;
}
