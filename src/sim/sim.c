#include "sim/sim.h"

#include "sim/autopilot.h"
#include "sim/camera_controller.h"
#include "sim/replayer.h"
#include "sim/tools.h"

// If a frame takes longer than this, the simulation skips the extra time and does not catch up.
static const double LONGEST_FRAME_SECONDS = 0.5;

struct Sim {
    World *world;
    Events *events;
    CameraController controller;
    History history;
    Debris debris;
    Replayer replayer; // replayer.recording is NULL unless this is a replay.
    CameraPose last_posted_pose;
    TypeId brush;
    uint32_t tick;
    double accumulator; // This fraction of a tick has passed, but has not been simulated yet.
    bool paused, autopilot;
};

static ToolContext tool_context(Sim *sim) {
    // An edit that is made between two ticks belongs to the later tick.
    return (ToolContext){sim->world,    sim->events, &sim->history, &sim->debris,
                         sim->tick + 1, sim->brush,  NULL};
}

Sim *sim_new(World *world, Events *events, CameraPose pose, const Recording *replay,
             GError **error) {
    g_autoptr(Sim) sim = g_new(Sim, 1);
    *sim = (Sim){world, events, controller_create(world, pose), history_new(),
                 .replayer = {.recording = replay}};
    ToolContext context = tool_context(sim);
    sim->brush = tool_choose_type(&context, LAYER_ROCK, WHITE);
    return check_memory(debris_init(&sim->debris, world), error) ? g_steal_pointer(&sim) : NULL;
}

void sim_free(Sim *sim) {
    if (sim)
        history_clear(&sim->history);
    g_free(sim);
}

static void update_debris(Sim *sim) {
    if (debris_update_props(&sim->debris))
        events_post(sim->events, (Event){.kind = EVENT_PROPS_MOVED});
}

static bool use_tool(Sim *sim, const Tool *tool, Ray ray, GError **error) {
    Box cells = world_cell_box(sim->world);
    if (sim->world->chunks.count == 0)
        return fail(error, BAD_INPUT, "The tools work on cells, and this world has none.");
    Hit hit = raycast_cells(sim->world, cells, ray);
    if (box_is_empty(cells)) // Every cell was removed, so the tool works at the origin.
        hit = (Hit){.type = sim->brush, .cell = {0, 0, 0}, .outward = {0, 0, 0}};
    // A drag skips the cells that it has just changed, or it would dig or build along the ray.
    if (hit.type == TYPE_AIR || history_step_changed_near(&sim->history, hit.cell, tool->spacing) ||
        history_step_changed_near(&sim->history, cell_step(hit.cell, hit.outward, 1), 0))
        return true;
    ToolContext context = tool_context(sim);
    tool->use(&context, hit.cell, hit.outward);
    if (context.error)
        g_propagate_error(error, context.error);
    return !context.error;
}

static bool seek(Sim *sim, int64_t tick, GError **error) {
    sim->tick = (uint32_t)CLAMP(tick, 0, sim->replayer.recording->ticks);
    bool ok = replayer_seek(&sim->replayer, sim->tick, sim->events, &sim->debris, error);
    update_debris(sim);
    return ok;
}

static bool control_replay(Sim *sim, Action action, GError **error) {
    bool at_end = sim->tick == sim->replayer.recording->ticks;
    if (action.kind == ACTION_SEEK)
        return seek(sim, action.tick, error);
    if (action.kind == ACTION_TOGGLE_PAUSE) {
        sim->paused = !sim->paused && !at_end;
        return !at_end || seek(sim, 0, error);
    }
    return action.kind < ACTION_TOGGLE_WALK || action.kind == ACTION_END_STEP ||
           fail(error, BAD_INPUT,
                "A replay cannot be changed. Open its file as a world to build on it.");
}

bool sim_do(Sim *sim, Action action, GError **error) {
    if (sim->replayer.recording)
        return control_replay(sim, action, error);
    switch (action.kind) {
    case ACTION_SET_BRUSH:
        sim->brush = type_fills_cells(sim->world, action.type) ? action.type : sim->brush;
        return true;
    case ACTION_USE_TOOL:
        return use_tool(sim, &tools[action.tool], action.ray, error);
    case ACTION_RECOLOUR:
        return history_apply(&sim->history, sim->events, sim->world,
                             &(Change){sim->tick + 1, CHANGE_COLOUR, .material = action.material,
                                       .after = colour_to_word(action.colour)},
                             error);
    case ACTION_END_STEP:
        history_end_step(&sim->history);
        return true;
    case ACTION_UNDO:
    case ACTION_REDO:
        return history_undo_or_redo(&sim->history, action.kind == ACTION_REDO, sim->events,
                                    sim->world, sim->tick + 1, error);
    case ACTION_TOGGLE_AUTOPILOT:
        sim->autopilot = !sim->autopilot;
        sim->controller.thrust = glms_vec3_zero();
        history_end_step(&sim->history);
        return true;
    case ACTION_TOGGLE_PAUSE:
    case ACTION_SEEK:
        return true;
    default:
        return controller_do(&sim->controller, action, error);
    }
}

static void tick_live(Sim *sim) {
    Action actions[AUTOPILOT_MAX_ACTIONS];
    size_t count = sim->autopilot ? autopilot_choose_actions(sim->world, sim->controller.now,
                                                             sim->tick, actions)
                                  : 0;
    for (size_t i = 0; i < count; i++)
        sim_do(sim, actions[i], NULL); // A refused action is ignored.
    controller_tick(&sim->controller);
    debris_tick(&sim->debris);
    sim->tick++;
    if (!poses_equal(sim->controller.now, sim->last_posted_pose))
        events_post(sim->events,
                    (Event){EVENT_CAMERA_MOVED, .keyframe = {sim->tick, sim->controller.now}});
    sim->last_posted_pose = sim->controller.now;
}

bool sim_advance(Sim *sim, double seconds, GError **error) {
    sim->accumulator += sim->paused ? 0 : fmin(seconds, LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND;
    int ticks = (int)sim->accumulator;
    sim->accumulator -= ticks;
    if (ticks == 0)
        return true;
    if (sim->replayer.recording)
        return sim->tick == sim->replayer.recording->ticks ||
               seek(sim, (int64_t)sim->tick + ticks, error);
    for (int i = 0; i < ticks; i++)
        tick_live(sim);
    update_debris(sim);
    return true;
}

SimStatus sim_status(const Sim *sim) {
    const Recording *replay = sim->replayer.recording;
    bool stopped = replay && (sim->paused || sim->tick == replay->ticks);
    float fraction = stopped ? 0 : (float)sim->accumulator;
    CameraPose before = sim->controller.before, now = sim->controller.now;
    if (replay) {
        before = recording_pose(replay, sim->tick, now);
        now = recording_pose(replay, sim->tick + 1, now);
    }
    return (SimStatus){
        .camera = fraction > 0 || !replay ? pose_between(before, now, fraction) : before,
        .seconds = ((double)sim->tick + fraction) / TICKS_PER_SECOND,
        .tick = sim->tick,
        .last_tick = replay ? replay->ticks : 0,
        .replaying = replay != NULL,
        .paused = stopped,
        .autopilot = sim->autopilot,
        .stance = sim->controller.walking ? walker_state_name(&sim->controller.walker) : NULL,
        .brush = sim->brush,
        .undos = sim->history.done,
        .redos = sim->history.step_ends.count - sim->history.done,
        .unsaved = sim->history.saved != sim->history.done};
}

void sim_set_saved(Sim *sim, bool saved) {
    history_end_step(&sim->history);
    sim->history.saved = saved ? sim->history.done : SIZE_MAX;
}
