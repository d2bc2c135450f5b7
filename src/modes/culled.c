// Modes 8 and 9, culled and lod: the quads of `merged`, but only those that the camera may see.
//
// `lod` (level of detail) also keeps each region with cells that are 2, 4, 8 and 16 times as large.
// It draws the coarsest level whose cells are still tiny on the screen.
#include "base/jobs.h"
#include "gfx/driver.h"
#include "render/culled_props.h"
#include "render/quad_store.h"

static const float LOD_PIXELS = 3; // a coarse cell may be at most this wide on the screen

typedef struct {
    const ModeSetup *setup;
    bool coarse; // true in `lod`
    Octree tree;
    size_t coarse_rows, coarse_bytes;
    QuadStore store;
    OccluderMap occluders;
    Horizon horizon;
    Vector ranges;
    CulledProps props;
} State;

static bool is_thorough(const ModeSetup *setup) {
    return culling_for_driver(setup->settings.culling, setup->driver->software) == CULLING_THOROUGH;
}

static void create(void *state, const ModeSetup *setup) {
    State *mode = state;
    mode->setup = setup;
    mode->tree = octree_create(setup->world, setup->instance_bytes);
    mode->store = quad_store_create(setup, is_thorough(setup));
    mode->occluders.counter = setup->instance_bytes;
    mode->ranges = VECTOR_OF(QuadRange, setup->instance_bytes);
    mode->props = culled_props_create(setup);
}

static void create_lod(void *state, const ModeSetup *setup) {
    create(state, setup);
    ((State *)state)->coarse = true;
}

static bool update_chunk(void *state, size_t slot, const Vector *quads) {
    State *mode = state;
    const Chunk *chunk = world_chunk(mode->setup->world, slot);
    Node *leaf = octree_leaf(&mode->tree, chunk);
    // `lod` draws real cells only where they are large on the screen, so it need not test each
    // triangle.
    bool test_triangles = is_thorough(mode->setup) && !mode->coarse;
    return leaf && quad_store_put(&mode->store, leaf, quads, test_triangles) &&
           occluder_map_update(&mode->occluders, mode->setup->world, chunk);
}

typedef struct {
    const State *mode;
    Node **nodes;
    Vector *quads;
} Refresh;

static bool refresh_node(void *context, size_t index) {
    const Refresh *refresh = context;
    const ModeSetup *setup = refresh->mode->setup;
    Node *node = refresh->nodes[index];
    if (!octree_refresh(node, refresh->mode->coarse))
        return false;
    if (!node->cells)
        return true;
    PaddedChunk padded;
    padded_copy_alone(&padded, node->cells, setup->world->closed_below && node->origin.y == 0);
    Vector quads = VECTOR_OF(Quad, NULL);
    bool ok = mesh_merged(&padded, setup->settings.shading == SHADING_FULL, &quads);
    refresh->quads[index] = quads;
    return ok;
}

static size_t coarse_bytes(const Vector *nodes) {
    size_t bytes = 0;
    for (size_t i = 0; i < nodes->count; i++)
        bytes += chunk_bytes(VECTOR_AT(nodes, Node *, i)->cells);
    return bytes;
}

static bool refresh_level(State *mode, Vector *stale) {
    g_autofree Vector *quads = g_new0(Vector, stale->count);
    Refresh refresh = {mode, stale->items, quads};
    size_t before = coarse_bytes(stale);
    bool ok = jobs_run(mode->coarse ? mode->setup->settings.threads : 1, stale->count, refresh_node,
                       &refresh);
    mode->coarse_bytes += coarse_bytes(stale) - before;
    mode->setup->instance_bytes->cpu += coarse_bytes(stale) - before;
    for (size_t i = 0; i < stale->count; i++) {
        Node *node = refresh.nodes[i];
        // A quad has 16 bits for the number of its node, and the real chunks get those numbers
        // first. If no number is left for a coarse node, its children are drawn instead.
        bool room = node->row >= 0 || mode->setup->world->chunks.count + ++mode->coarse_rows <=
                                          world_chunk_limit(mode->setup->world);
        ok = ok && (!mode->coarse || !room ||
                    quad_store_put(&mode->store, node, &quads[i], is_thorough(mode->setup)));
        vector_free(&quads[i]);
    }
    stale->count = 0;
    return ok;
}

static bool finish_updates(void *state) {
    State *mode = state;
    for (int level = 1; level < OCTREE_LEVELS; level++)
        if (!refresh_level(mode, &mode->tree.stale[level]))
            return false;
    return quad_store_finish(&mode->store) &&
           vector_reserve(&mode->ranges, FACINGS * mode->tree.node_count);
}

static bool update_props(void *state, G_GNUC_UNUSED const Vector *props) {
    return culled_props_update(&((State *)state)->props);
}

static void trim(void *state) {
    heap_trim(&((State *)state)->store.quads);
}

static CullView cull_view_of(State *mode, const Camera *camera) {
    // Light culling assumes that a GPU draws this many quads faster than the CPU builds the
    // horizon.
    enum { MIN_QUADS_FOR_HORIZON = 1000000 };
    CameraPose pose = camera->pose;
    float slope = tanf(CAMERA_FIELD_OF_VIEW / 2);
    CullView view = {.eye = pose.eye,
                     .forward = pose_axes(pose).forward,
                     .orthographic = pose.ortho_height > 0,
                     .pixels_per_cell = camera->pixels_per_cell,
                     .coarse_pixels = mode->coarse ? LOD_PIXELS : 0,
                     .horizon = &mode->horizon};
    glms_frustum_planes(camera->clip_from_world, view.planes);
    mode->horizon.usable = false;
    if (camera->near_plane_is_clear && occluder_map_may_hide(&mode->occluders, pose.eye) &&
        (is_thorough(mode->setup) || mode->store.quads.end >= MIN_QUADS_FOR_HORIZON))
        horizon_build(&mode->horizon, &mode->occluders, pose.eye, view.forward,
                      slope * camera->aspect, camera->far_plane);
    return view;
}

static void draw(void *state, const Camera *camera) {
    State *mode = state;
    const Camera *culling_camera = camera->culling_camera ? camera->culling_camera : camera;
    CullView view = cull_view_of(mode, culling_camera);
    visible_find(&mode->tree, &view, &mode->ranges);
    if (mode->ranges.count > 0) {
        mode_program_use(mode->setup->program, camera);
        mode_program_close_cracks(mode->setup->program, camera, !mode->coarse);
        gpu_flyweights_bind(mode->setup->flyweights);
        quad_store_draw(&mode->store, &mode->ranges, culling_camera);
    }
    culled_props_draw(&mode->props, &view, camera);
}

static void destroy(void *state) {
    State *mode = state;
    culled_props_destroy(&mode->props);
    vector_free(&mode->ranges);
    occluder_map_clear(&mode->occluders);
    quad_store_destroy(&mode->store);
    octree_destroy(&mode->tree);
    mode->setup->instance_bytes->cpu -= mode->coarse_bytes;
}

static uint64_t estimate_bytes(const ModeSetup *setup) {
    // Coarse levels add a third to the quads, and room to grow adds a half. Thorough culling keeps
    // a second copy of the quads, and a list of indices.
    uint64_t quads = setup->counts.max_merged_quads * sizeof(Quad) * 2;
    return quads + (is_thorough(setup) ? quads / 2 + MIN(3 * quads, 16 << 20) : 0) + sizeof(State) +
           setup->world->chunks.count * (2 * sizeof(Node) + sizeof(Chunk)) + 2 * sizeof(CellArray) +
           setup->prop_count * sizeof(Object) * (1 + RING_LENGTH);
}

#define CULLED_MODE                                                                                \
    .vertex_shader = "culled.vert", .helper_shader = "unpack_quad.vert", .shares = true,           \
    .uses_prop_renderer = true, .culls = true, .estimate_bytes = estimate_bytes,                   \
    .state_size = sizeof(State), .mesher = mesh_merged, .record_size = sizeof(Quad),               \
    .update_chunk = update_chunk, .update_props = update_props, .finish_updates = finish_updates,  \
    .trim = trim, .draw = draw, .destroy = destroy

const Mode mode_culled = {
    .name = "culled",
    .key = '8',
    .summary = "Only what the camera can see is drawn.",
    .create = create,
    CULLED_MODE,
};

const Mode mode_lod = {
    .name = "lod",
    .key = '9',
    .summary = "Distant cells are drawn with less detail.",
    .approximate = true,
    .create = create_lod,
    CULLED_MODE,
};
