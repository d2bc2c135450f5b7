#include "sim/walker.h"

#include "io/recording.h"

// Lengths are in cells, and times are in seconds.
static const float TICK = 1.f / TICKS_PER_SECOND, GRAVITY = 28, JUMP = 9, MAX_FALL_SPEED = 45;
static const float HALF_WIDTH = 0.3f, HEIGHT = 1.8f, WAIST = 0.6f, CHEST = 1, EPSILON = 0.01f;

static vec3s raised(vec3s position, float height) {
    position.y += height;
    return position;
}

static bool fits(const World *world, vec3s feet, float height) {
    Cell from = cell_at_point(glms_vec3_sub(feet, (vec3s){{HALF_WIDTH, 0, HALF_WIDTH}}));
    Cell to = cell_at_point(glms_vec3_add(feet, (vec3s){{HALF_WIDTH, height, HALF_WIDTH}}));
    for (int y = from.y; y <= to.y; y++)
        for (int z = from.z; z <= to.z; z++)
            for (int x = from.x; x <= to.x; x++)
                if (world_type_at(world, cell_corner((Cell){x, y, z}))->solid)
                    return false;
    return true;
}

// Each state has a function that reads these conditions and returns the next state.
typedef struct {
    WalkInput input;
    bool grounded, in_liquid, submerged, can_stand;
} Conditions;

static WalkState stand(Walker *walker, Conditions conditions) {
    if (conditions.in_liquid)
        return SWIMMING;
    if (conditions.grounded && !conditions.input.jump)
        return conditions.input.duck ? DUCKING : STANDING;
    walker->velocity_y = conditions.grounded ? JUMP : 0;
    return JUMPING;
}

static WalkState jump(Walker *walker, Conditions conditions) {
    walker->velocity_y = fmaxf(walker->velocity_y - GRAVITY * TICK, -MAX_FALL_SPEED);
    if (walker->velocity_y > 0 || !(conditions.in_liquid || conditions.grounded))
        return JUMPING;
    walker->velocity_y = 0;
    return conditions.in_liquid ? SWIMMING : STANDING;
}

static WalkState duck(Walker *walker, Conditions conditions) {
    walker->velocity_y = conditions.grounded ? 0 : -JUMP;
    bool keeps_ducking = conditions.input.duck && conditions.grounded && !conditions.in_liquid;
    return keeps_ducking || !conditions.can_stand ? DUCKING : STANDING;
}

// Liquids are drawn opaque, so the walker floats and cannot dive.
static WalkState swim(Walker *walker, Conditions conditions) {
    bool jumps = conditions.input.jump && !conditions.submerged;
    walker->velocity_y = jumps ? JUMP : conditions.submerged ? 4 : 0;
    return conditions.in_liquid && !jumps ? SWIMMING : JUMPING;
}

static const struct {
    const char *name;
    WalkState (*update)(Walker *walker, Conditions conditions);
    float height, speed;
    bool climbs; // The walker can step up by one cell.
} states[WALK_STATES] = {
    [STANDING] = {"standing", stand, 1.8f, 6, true},
    [JUMPING] = {"jumping", jump, 1.8f, 6, false},
    [DUCKING] = {"ducking", duck, 0.9f, 2.5f, false},
    [SWIMMING] = {"swimming", swim, 1.8f, 8, true},
};

static bool try_move(Walker *walker, const World *world, vec3s step) {
    vec3s next = glms_vec3_add(walker->feet, step);
    bool clear = next.y >= walker->floor && fits(world, next, states[walker->state].height) &&
                 fmaxf(fabsf(next.x), fabsf(next.z)) < 2 * WORLD_LIMIT;
    walker->feet = clear ? next : walker->feet;
    return clear;
}

static void move(Walker *walker, const World *world, vec3s velocity) {
    for (int axis = 0; axis < 3; axis += 2) {
        vec3s step = {0};
        step.raw[axis] = glm_clamp(velocity.raw[axis] * TICK, -0.5f, 0.5f);
        float step_height = floorf(walker->feet.y + EPSILON) + 1 - walker->feet.y;
        if (!try_move(walker, world, step) && states[walker->state].climbs)
            try_move(walker, world, raised(step, step_height));
    }
    if (try_move(walker, world, (vec3s){{0, walker->velocity_y * TICK, 0}}))
        return;
    if (walker->velocity_y < 0)
        walker->feet.y = floorf(walker->feet.y);
    walker->velocity_y = 0;
}

void walker_tick(Walker *walker, const World *world, WalkInput input) {
    // If a cell was placed inside the walker, the walker moves up.
    while (!fits(world, walker->feet, states[walker->state].height))
        walker->feet.y = floorf(walker->feet.y) + 1;
    const TerrainType *around = world_type_at(world, raised(walker->feet, WAIST));
    const TerrainType *underfoot = world_type_at(world, raised(walker->feet, -0.5f));
    Conditions conditions = {input,
                             .grounded = walker->feet.y <= walker->floor ||
                                         !fits(world, raised(walker->feet, -EPSILON), 0),
                             .in_liquid = around->liquid,
                             .submerged = world_type_at(world, raised(walker->feet, CHEST))->liquid,
                             .can_stand = fits(world, walker->feet, HEIGHT)};
    walker->state = states[walker->state].update(walker, conditions);
    float cost = conditions.in_liquid ? around->movement_cost
                 : underfoot->solid   ? underfoot->movement_cost
                                      : 1;
    move(walker, world,
         glms_vec3_scale(input.direction, states[walker->state].speed / fmaxf(cost, 0.1f)));
    float eye_y = walker->feet.y + states[walker->state].height - 0.15f;
    walker->eye_y = glm_clamp(glm_lerp(walker->eye_y, eye_y, 0.3f), eye_y - 1, eye_y + 0.1f);
}

Walker walker_start(const World *world, vec3s position) {
    Box box = world_box(world);
    Walker walker = {.state = STANDING, .floor = floorf(box.min.y)};
    walker.feet = glms_vec3_minv(glms_vec3_maxv(position, box.min), glms_vec3_subs(box.max, 0.5f));
    walker.feet.y = ceilf(fminf(box.max.y, WORLD_LIMIT));
    while (walker.feet.y > fmaxf(walker.floor, -WORLD_LIMIT) &&
           world_get(world, cell_at_point(raised(walker.feet, -0.5f))) == TYPE_AIR)
        walker.feet.y--;
    walker.eye_y = walker.feet.y + HEIGHT;
    return walker;
}

const char *walker_state_name(const Walker *walker) {
    return states[walker->state].name;
}
