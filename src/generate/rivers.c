#include "generate/rivers.h"

#include "base/hash.h"

enum {
    SOURCE_FLOW = 8,   // A river starts at a node that collects the water of this many nodes.
    VALLEY_WIDTH = 11, // A valley ends this many cells from the river bank.
};

typedef struct Node {
    vec2s position;
    float ground, water_level;
    int flow;
    bool reached;
    struct Node *downstream; // This is NULL for a node in the sea.
} Node;

typedef struct {
    int columns, rows;
    Node *nodes;
    Node **order; // Each node comes after its downstream node.
    size_t ordered;
} Network;

static void place_nodes(Network *network, const Heightfield *heightfield, int spacing) {
    for (int i = 0; i < network->columns * network->rows; i++) {
        vec3s grid = cell_corner((Cell){i % network->columns, 0, i / network->columns});
        float x = (grid.x + 0.7f * hash_unit(heightfield->seed, i, -1) - 0.35f) * (float)spacing;
        float z = (grid.z + 0.7f * hash_unit(heightfield->seed, i, -2) - 0.35f) * (float)spacing;
        float ground = heightfield_column(heightfield, (int)x, (int)z)->ground;
        float above = fmaxf(0, ground - (float)heightfield->sea - 2);
        float water_level = (float)heightfield->sea + 0.6f * above;
        network->nodes[i] = (Node){{{x, z}}, ground, water_level, .flow = 1};
    }
}

static int lowest_first(const void *a, const void *b, G_GNUC_UNUSED void *data) {
    const Node *left = a, *right = b;
    if (left->ground != right->ground)
        return left->ground < right->ground ? -1 : 1;
    return (left > right) - (left < right);
}

// This is the priority-flood algorithm. It visits the nodes from the sea inland, always the lowest
// node first. Each node drains into the neighbour from which it was reached.
static void trace_drainage(Network *network, float deep_sea) {
    g_autoptr(GSequence) frontier = g_sequence_new(NULL);
    for (int i = 0; i < network->columns * network->rows; i++) {
        Node *node = &network->nodes[i];
        node->reached = node->ground < deep_sea || i == 0;
        if (node->reached)
            g_sequence_insert_sorted(frontier, node, lowest_first, NULL);
    }
    while (!g_sequence_is_empty(frontier)) {
        GSequenceIter *lowest = g_sequence_get_begin_iter(frontier);
        Node *node = network->order[network->ordered++] = g_sequence_get(lowest);
        g_sequence_remove(lowest);
        int index = (int)(node - network->nodes);
        int column = index % network->columns, row = index / network->columns;
        for (int z = MAX(row - 1, 0); z <= MIN(row + 1, network->rows - 1); z++)
            for (int x = MAX(column - 1, 0); x <= MIN(column + 1, network->columns - 1); x++) {
                Node *next = &network->nodes[z * network->columns + x];
                if (next->reached)
                    continue;
                next->reached = true;
                next->downstream = node;
                g_sequence_insert_sorted(frontier, next, lowest_first, NULL);
            }
    }
}

// Carves the river bed and the valley around one point.
static void carve_point(Heightfield *heightfield, vec2s centre, float water_level, float radius) {
    int reach = (int)radius + VALLEY_WIDTH, water = (int)water_level;
    int left = MAX(0, (int)centre.x - reach), top = MAX(0, (int)centre.y - reach);
    int right = MIN(heightfield->width - 1, (int)centre.x + reach);
    int bottom = MIN(heightfield->depth - 1, (int)centre.y + reach);
    for (int z = top; z <= bottom; z++)
        for (int x = left; x <= right; x++) {
            Column *column = heightfield_column(heightfield, x, z);
            float from_bank = glms_vec2_distance(centre, (vec2s){{(float)x, (float)z}}) - radius;
            if (from_bank < 0) {
                column->ground = fminf(column->ground, (float)water - (from_bank < -1 ? 2.f : 1.f));
                bool has_river = column->water > heightfield->sea;
                column->water = (int16_t)(has_river ? MIN(column->water, water) : water);
            } else if (from_bank < VALLEY_WIDTH) {
                // The slope grows without limit, so the valley meets land of any height.
                float valley_side = water_level + 1.2f + 5 * from_bank / (VALLEY_WIDTH - from_bank);
                column->ground = fminf(column->ground, valley_side);
            }
        }
}

// Carves along a quadratic Bezier curve through a bend, so that the bend is round.
static void carve_bend(Heightfield *heightfield, const Node *from, int spacing) {
    const Node *via = from->downstream, *to = via->downstream ? via->downstream : via;
    vec2s start = glms_vec2_lerp(from->position, via->position, 0.5f);
    vec2s end = glms_vec2_lerp(via->position, to->position, 0.5f);
    float radius = fminf(0.75f + 0.6f * sqrtf((float)from->flow / SOURCE_FLOW), 4);
    int steps = 2 * spacing;
    for (int step = 0; step <= steps; step++) {
        float t = (float)step / (float)steps;
        vec2s point = glms_vec2_lerp(glms_vec2_lerp(start, via->position, t),
                                     glms_vec2_lerp(via->position, end, t), t);
        carve_point(heightfield, point, glm_lerp(from->water_level, via->water_level, t), radius);
    }
}

bool rivers_carve(Heightfield *heightfield, int spacing) {
    int columns = heightfield->width / spacing + 1, rows = heightfield->depth / spacing + 1;
    size_t count = (size_t)columns * rows;
    g_autofree Node *nodes = g_try_new0(Node, count);
    g_autofree Node **order = g_try_new(Node *, count);
    if (!nodes || !order)
        return false;
    Network network = {columns, rows, nodes, .order = order};
    place_nodes(&network, heightfield, spacing);
    trace_drainage(&network, (float)heightfield->sea * 0.6f);
    for (size_t i = network.ordered; i-- > 0;) {
        Node *node = order[i], *next = node->downstream;
        if (next) {
            next->flow += node->flow;
            next->water_level = fminf(next->water_level, node->water_level);
        }
    }
    for (size_t i = 0; i < count; i++)
        if (nodes[i].downstream && nodes[i].flow >= SOURCE_FLOW)
            carve_bend(heightfield, &nodes[i], spacing);
    return true;
}
