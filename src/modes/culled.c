// culled and lod: the merged quads again, but only those that the camera may see. `lod` also keeps
// each region at half, a quarter, an eighth and a sixteenth of the detail, and draws the coarsest
// whose cells are still tiny on the screen.
#include "base/jobs.h"
#include "modes/modes.h"
#include "render/culled_props.h"
#include "render/quad_store.h"

static const float LOD_PIXELS = 3; // the most that a coarse cell may cover, across

typedef struct {
    const ModeSetup *setup;
    bool coarse;
    ModeProgram surface;
    Octree tree;
    size_t coarse_rows, coarse_bytes;
    QuadStore store;
    Bedrock bedrock;
    Horizon horizon;
    Vector ranges;
    CulledProps props;
} Culled;

static bool is_thorough(const ModeSetup *setup) {
    return culling_for_driver(setup->settings.culling, setup->driver->software) == CULLING_THOROUGH;
}

static uint64_t estimate(const ModeSetup *setup) {
    // No more quads than faces, a third more for coarse ones, and half as many again to grow in.
    // Sifting keeps a second copy, and lists of indices.
    uint64_t quads = setup->counts.faces * sizeof(Quad) * 2;
    return quads + (is_thorough(setup) ? quads / 2 + MIN(3 * quads, 16 << 20) : 0) +
           sizeof(Culled) + setup->world->chunks.count * (2 * sizeof(Node) + sizeof(Chunk)) +
           2 * sizeof(LooseCells) + culled_props_estimate(setup);
}

static bool update_chunk(void *mode, size_t slot, const Vector *quads) {
    Culled *culled = mode;
    const Chunk *chunk = world_chunk(culled->setup->world, slot);
    Node *leaf = octree_leaf(&culled->tree, chunk);
    // `lod` draws its finest cells only where they are too large for sifting to pay.
    bool sift = is_thorough(culled->setup) && !culled->coarse;
    return leaf && quad_store_put(&culled->store, leaf, quads, sift) &&
           bedrock_update(&culled->bedrock, culled->setup->world, chunk);
}

typedef struct {
    const Culled *culled;
    Node **nodes;
    Vector *quads;
} Refresh;

static bool refresh_node(void *context, size_t index) {
    const Refresh *refresh = context;
    const ModeSetup *setup = refresh->culled->setup;
    Node *node = refresh->nodes[index];
    if (!octree_refresh(node, refresh->culled->coarse))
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

static bool refresh_level(Culled *culled, Vector *stale) {
    g_autofree Vector *quads = g_new0(Vector, stale->count);
    Refresh refresh = {culled, stale->items, quads};
    size_t before = coarse_bytes(stale);
    bool ok = jobs_run(culled->coarse ? culled->setup->settings.threads : 1, stale->count,
                       refresh_node, &refresh);
    culled->coarse_bytes += coarse_bytes(stale) - before;
    culled->setup->instance_bytes->cpu += coarse_bytes(stale) - before;
    for (size_t i = 0; i < stale->count; i++) {
        Node *node = refresh.nodes[i];
        // Chunks have the first claim on a quad's 16 bits. A node without is drawn by its children.
        bool room = node->row >= 0 ||
                    culled->setup->world->chunks.count + ++culled->coarse_rows <= WORLD_MAX_CHUNKS;
        ok = ok && (!culled->coarse || !room ||
                    quad_store_put(&culled->store, node, &quads[i], is_thorough(culled->setup)));
        vector_free(&quads[i]);
    }
    stale->count = 0;
    return ok;
}

static bool settle(void *mode) {
    Culled *culled = mode;
    for (int level = 1; level < OCTREE_LEVELS; level++)
        if (!refresh_level(culled, &culled->tree.stale[level]))
            return false;
    return quad_store_settle(&culled->store) &&
           vector_reserve(&culled->ranges, FACINGS * culled->tree.node_count);
}

static bool update_props(void *mode) {
    return culled_props_update(&((Culled *)mode)->props);
}

static void trim(void *mode) {
    heap_trim(&((Culled *)mode)->store.quads);
}

static Sight sight_of(Culled *culled, const Camera *camera) {
    // A GPU draws this many quads in less time than the horizon takes to build.
    enum { WORTH_A_HORIZON = 1000000 };
    CameraPose pose = camera->pose;
    float slope = tanf(CAMERA_FIELD_OF_VIEW / 2);
    Sight sight = {.eye = pose.eye,
                   .forward = pose_axes(pose).forward,
                   .orthographic = pose.map_height > 0,
                   .pixels_per_cell = camera->pixels_per_cell,
                   .coarse_pixels = culled->coarse ? LOD_PIXELS : 0,
                   .horizon = &culled->horizon};
    glms_frustum_planes(camera->clip_from_world, sight.planes);
    culled->horizon.usable = false;
    if (camera->in_open_air && bedrock_may_hide(&culled->bedrock, pose.eye) &&
        (is_thorough(culled->setup) || culled->store.quads.end >= WORTH_A_HORIZON))
        horizon_build(&culled->horizon, &culled->bedrock, pose.eye, sight.forward,
                      slope * camera->aspect, camera->far_plane);
    return sight;
}

static void draw(void *mode, const Camera *camera) {
    Culled *culled = mode;
    const Camera *chooser = camera->culling_camera ? camera->culling_camera : camera;
    Sight sight = sight_of(culled, chooser);
    visible_find(&culled->tree, &sight, &culled->ranges);
    if (culled->ranges.count > 0) {
        surface_use(&culled->surface, camera);
        surface_shut_pinholes(&culled->surface, camera, !culled->coarse);
        gpu_flyweights_bind(culled->setup->flyweights);
        quad_store_draw(&culled->store, &culled->ranges, chooser);
    }
    culled_props_draw(&culled->props, &sight, camera);
}

static void destroy(void *mode) {
    Culled *culled = mode;
    culled_props_destroy(&culled->props);
    vector_free(&culled->ranges);
    bedrock_clear(&culled->bedrock);
    quad_store_destroy(&culled->store);
    octree_destroy(&culled->tree);
    culled->setup->instance_bytes->cpu -= culled->coarse_bytes;
    surface_destroy(&culled->surface);
}

static bool create(void *mode, const ModeSetup *setup, GError **error) {
    Culled *culled = mode;
    culled->setup = setup;
    culled->tree = octree_create(setup->world, setup->instance_bytes);
    culled->store = quad_store_create(setup->shared_bytes, setup->instance_bytes);
    culled->bedrock.counter = setup->instance_bytes;
    culled->ranges = VECTOR_OF(QuadRange, setup->instance_bytes);
    return culled_props_create(&culled->props, setup, error) &&
           surface_create(&culled->surface, setup, "culled.vert", "unpack_quad.vert", error);
}

static bool create_lod(void *mode, const ModeSetup *setup, GError **error) {
    ((Culled *)mode)->coarse = true;
    return create(mode, setup, error);
}

#define CULLED_MODE                                                                                \
    .shares = true, .culls = true, .size = sizeof(Culled), .estimate = estimate,                   \
    .mesher = mesh_merged, .record_size = sizeof(Quad), .update_chunk = update_chunk,              \
    .update_props = update_props, .settle = settle, .trim = trim, .draw = draw, .destroy = destroy

const Mode mode_culled = {
    .name = "culled",
    .key = '8',
    .summary = "Only what the camera can see, near to far.",
    .create = create,
    CULLED_MODE,
};

const Mode mode_lod = {
    .name = "lod",
    .key = '9',
    .summary = "Far cells are drawn coarser.",
    .approximate = true,
    .create = create_lod,
    CULLED_MODE,
};
