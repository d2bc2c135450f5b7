// culled and lod: the merged quads again, but only those that the camera may see. `lod` also keeps
// each region at half, a quarter, an eighth and a sixteenth of the detail, and draws the coarsest
// whose cells are still tiny on the screen.
#include "base/jobs.h"
#include "draw/culled_props.h"
#include "draw/quad_store.h"

static const float LOD_PIXELS = 3; // the most that a coarse cell may cover, across

typedef struct {
    const ModeSetup *setup;
    bool coarse;
    Surface surface;
    Octree tree;
    size_t coarse_rows, coarse_bytes;
    QuadStore store;
    Bedrock bedrock;
    Horizon horizon;
    Vector ranges;
    CulledProps props;
} Culled;

static uint64_t estimate(const ModeSetup *setup) {
    // No more quads than faces, a third more for coarse ones, and half as many again to grow in.
    // Sifting keeps a second copy, and lists of indices.
    uint64_t quads = setup->census.faces * sizeof(Quad) * 2;
    return quads + (setup->driver->software ? quads / 2 + MIN(3 * quads, 16 << 20) : 0) +
           sizeof(Culled) + setup->world->chunks.count * (2 * sizeof(Node) + sizeof(Chunk)) +
           2 * sizeof(LooseCells) + culled_props_estimate(setup);
}

static bool update_chunk(void *mode, size_t slot, const Vector *quads) {
    Culled *culled = mode;
    const Chunk *chunk = world_chunk(culled->setup->world, slot);
    Node *leaf = octree_leaf(&culled->tree, chunk);
    // `lod` draws its finest cells only where they are too large for sifting to pay.
    bool sift = culled->setup->driver->software && !culled->coarse;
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
    bool ok = mesh_merged(&padded, setup->shading == SHADING_FULL, &quads);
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
    bool ok =
        jobs_run(culled->coarse ? culled->setup->threads : 1, stale->count, refresh_node, &refresh);
    culled->coarse_bytes += coarse_bytes(stale) - before;
    culled->setup->each->cpu += coarse_bytes(stale) - before;
    for (size_t i = 0; i < stale->count; i++) {
        Node *node = refresh.nodes[i];
        // Chunks have the first claim on a quad's 16 bits. A node without is drawn by its children.
        bool room = node->row >= 0 ||
                    culled->setup->world->chunks.count + ++culled->coarse_rows <= WORLD_MAX_CHUNKS;
        ok = ok &&
             (!culled->coarse || !room ||
              quad_store_put(&culled->store, node, &quads[i], culled->setup->driver->software));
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

static Sight sight_of(Culled *culled, const View *view) {
    // A GPU draws this many quads in less time than the horizon takes to build.
    enum { WORTH_A_HORIZON = 1000000 };
    Camera camera = view->camera;
    float slope = tanf(CAMERA_FIELD_OF_VIEW / 2);
    Sight sight = {.eye = camera.eye,
                   .forward = camera_axes(camera).forward,
                   .orthographic = camera.map_height > 0,
                   .pixels_a_cell = view->pixels_a_cell,
                   .coarse_pixels = culled->coarse ? LOD_PIXELS : 0,
                   .horizon = &culled->horizon};
    glms_frustum_planes(view->clip_from_world, sight.planes);
    culled->horizon.usable = false;
    if (view->in_open_air && bedrock_may_hide(&culled->bedrock, camera.eye) &&
        (culled->setup->driver->software || culled->store.quads.end >= WORTH_A_HORIZON))
        horizon_build(&culled->horizon, &culled->bedrock, camera.eye, sight.forward,
                      slope * view->aspect, view->far_plane);
    return sight;
}

static void draw(void *mode, const View *view) {
    Culled *culled = mode;
    const View *chooser = view->chosen_from ? view->chosen_from : view;
    Sight sight = sight_of(culled, chooser);
    visible_find(&culled->tree, &sight, &culled->ranges);
    if (culled->ranges.count > 0) {
        surface_use(&culled->surface, view);
        surface_shut_pinholes(&culled->surface, view, !culled->coarse);
        gpu_flyweights_bind(culled->setup->flyweights);
        quad_store_draw(&culled->store, &culled->ranges, chooser);
    }
    culled_props_draw(&culled->props, &sight, view);
}

static void destroy(void *mode) {
    Culled *culled = mode;
    culled_props_destroy(&culled->props);
    vector_free(&culled->ranges);
    bedrock_clear(&culled->bedrock);
    quad_store_destroy(&culled->store);
    octree_destroy(&culled->tree);
    culled->setup->each->cpu -= culled->coarse_bytes;
    surface_destroy(&culled->surface);
}

static bool create(void *mode, const ModeSetup *setup, GError **error) {
    Culled *culled = mode;
    culled->setup = setup;
    culled->tree = octree_create(setup->world, setup->each);
    culled->store = quad_store_create(setup->once, setup->each);
    culled->bedrock.ledger = setup->each;
    culled->ranges = VECTOR_OF(QuadRange, setup->each);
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
