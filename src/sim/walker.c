#include "sim/walker.h"

#include "io/recording.h"

// In cells and seconds.
static const float TICK = 1.f / TICKS_PER_SECOND, GRAVITY = 28, JUMP = 9, FASTEST_FALL = 45;
static const float HALF_WIDTH = 0.3f, TALL = 1.8f, WAIST = 0.6f, CHEST = 1, HAIR = 0.01f;

static vec3s raised(vec3s place, float height) {
    place.y += height;
    return place;
}

static bool fits(const World *world, vec3s feet, float height) {
    Cell from = cell_holding(glms_vec3_sub(feet, (vec3s){{HALF_WIDTH, 0, HALF_WIDTH}}));
    Cell to = cell_holding(glms_vec3_add(feet, (vec3s){{HALF_WIDTH, height, HALF_WIDTH}}));
    for (int y = from.y; y <= to.y; y++)
        for (int z = from.z; z <= to.z; z++)
            for (int x = from.x; x <= to.x; x++)
                if (world_type_at(world, cell_corner((Cell){x, y, z}))->solid)
                    return false;
    return true;
}

// What a state goes by.
typedef struct {
    Intent intent;
    bool grounded, wet, submerged, headroom;
} Senses;

static Stance stand(Walker *walker, Senses senses) {
    if (senses.wet)
        return SWIMMING;
    if (senses.grounded && !senses.intent.jump)
        return senses.intent.duck ? DUCKING : STANDING;
    walker->rising = senses.grounded ? JUMP : 0;
    return JUMPING;
}

static Stance jump(Walker *walker, Senses senses) {
    walker->rising = fmaxf(walker->rising - GRAVITY * TICK, -FASTEST_FALL);
    if (walker->rising > 0 || !(senses.wet || senses.grounded))
        return JUMPING;
    walker->rising = 0;
    return senses.wet ? SWIMMING : STANDING;
}

static Stance duck(Walker *walker, Senses senses) {
    walker->rising = senses.grounded ? 0 : -JUMP;
    return senses.headroom && (!senses.intent.duck || !senses.grounded || senses.wet) ? STANDING
                                                                                      : DUCKING;
}

// Liquid is opaque, so a swimmer floats rather than dives.
static Stance swim(Walker *walker, Senses senses) {
    bool leaps = senses.intent.jump && !senses.submerged;
    walker->rising = leaps ? JUMP : senses.submerged ? 4 : 0;
    return senses.wet && !leaps ? SWIMMING : JUMPING;
}

static const struct {
    const char *name;
    Stance (*update)(Walker *walker, Senses senses); // returns the next stance
    float height, speed;
    bool climbs; // up a step of one cell
} states[STANCES] = {
    [STANDING] = {"standing", stand, 1.8f, 6, true},
    [JUMPING] = {"jumping", jump, 1.8f, 6, false},
    [DUCKING] = {"ducking", duck, 0.9f, 2.5f, false},
    [SWIMMING] = {"swimming", swim, 1.8f, 8, true},
};

static bool try_move(Walker *walker, const World *world, vec3s step) {
    vec3s next = glms_vec3_add(walker->feet, step);
    bool clear = next.y >= walker->floor && fits(world, next, states[walker->stance].height) &&
                 fmaxf(fabsf(next.x), fabsf(next.z)) < 2 * WORLD_REACH;
    walker->feet = clear ? next : walker->feet;
    return clear;
}

static void move(Walker *walker, const World *world, vec3s velocity) {
    for (int axis = 0; axis < 3; axis += 2) {
        vec3s step = {0};
        step.raw[axis] = glm_clamp(velocity.raw[axis] * TICK, -0.5f, 0.5f);
        float ledge = floorf(walker->feet.y + HAIR) + 1 - walker->feet.y;
        if (!try_move(walker, world, step) && states[walker->stance].climbs)
            try_move(walker, world, raised(step, ledge));
    }
    if (try_move(walker, world, (vec3s){{0, walker->rising * TICK, 0}}))
        return;
    if (walker->rising < 0)
        walker->feet.y = floorf(walker->feet.y);
    walker->rising = 0;
}

void walker_tick(Walker *walker, const World *world, Intent intent) {
    while (!fits(world, walker->feet, states[walker->stance].height)) // something was built here
        walker->feet.y = floorf(walker->feet.y) + 1;
    const TerrainType *around = world_type_at(world, raised(walker->feet, WAIST));
    const TerrainType *underfoot = world_type_at(world, raised(walker->feet, -0.5f));
    Senses senses = {intent,
                     .grounded = walker->feet.y <= walker->floor ||
                                 !fits(world, raised(walker->feet, -HAIR), 0),
                     .wet = around->liquid,
                     .submerged = world_type_at(world, raised(walker->feet, CHEST))->liquid,
                     .headroom = fits(world, walker->feet, TALL)};
    walker->stance = states[walker->stance].update(walker, senses);
    float cost = senses.wet         ? around->movement_cost
                 : underfoot->solid ? underfoot->movement_cost
                                    : 1;
    move(walker, world,
         glms_vec3_scale(intent.heading, states[walker->stance].speed / fmaxf(cost, 0.1f)));
    float eye_y = walker->feet.y + states[walker->stance].height - 0.15f;
    walker->eye_y = glm_clamp(glm_lerp(walker->eye_y, eye_y, 0.3f), eye_y - 1, eye_y + 0.1f);
}

Walker walker_start(const World *world, vec3s place) {
    Box box = world_box(world);
    Walker walker = {.stance = STANDING, .floor = floorf(box.min.y)};
    walker.feet = glms_vec3_minv(glms_vec3_maxv(place, box.min), glms_vec3_subs(box.max, 0.5f));
    walker.feet.y = ceilf(fminf(box.max.y, WORLD_REACH));
    while (walker.feet.y > fmaxf(walker.floor, -WORLD_REACH) &&
           world_get(world, cell_holding(raised(walker.feet, -0.5f))) == TYPE_AIR)
        walker.feet.y--;
    walker.eye_y = walker.feet.y + TALL;
    return walker;
}

const char *walker_stance_name(const Walker *walker) {
    return states[walker->stance].name;
}
