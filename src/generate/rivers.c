#include "generate/rivers.h"

#include "base/hash.h"

enum {
    SOURCE_FLOW = 8, // a river starts where this many nodes drain through one
    VALLEY = 11,     // cells from the bank to where the land is left alone
};

typedef struct Node {
    vec2s place;
    float ground, level; // of the land, and of the river if there is one
    int flow;
    bool reached;
    struct Node *downstream; // NULL in the sea
} Node;

typedef struct {
    int across, down;
    Node *nodes;
    Node **order; // the nodes, each after the one that it drains into
    size_t ordered;
} Network;

static void place_nodes(Network *network, const Heightfield *heightfield, int spacing) {
    for (int i = 0; i < network->across * network->down; i++) {
        int column = i % network->across, row = i / network->across;
        float x =
            ((float)column + 0.7f * hash_unit(heightfield->seed, i, -1) - 0.35f) * (float)spacing;
        float z =
            ((float)row + 0.7f * hash_unit(heightfield->seed, i, -2) - 0.35f) * (float)spacing;
        float ground = heightfield_column(heightfield, (int)x, (int)z)->ground;
        float above = fmaxf(0, ground - (float)heightfield->sea - 2);
        network->nodes[i] = (Node){.place = {{x, z}},
                                   .ground = ground,
                                   .level = (float)heightfield->sea + 0.6f * above,
                                   .flow = 1};
    }
}

static int lowest_first(const void *a, const void *b, void *unused) {
    (void)unused;
    const Node *left = a, *right = b;
    if (left->ground != right->ground)
        return left->ground < right->ground ? -1 : 1;
    return (left > right) - (left < right);
}

// Floods inland from the sea, lowest ground first. The way the flood came is the way rain leaves.
static void trace_drainage(Network *network, float deep_sea) {
    g_autoptr(GSequence) shore = g_sequence_new(NULL);
    for (int i = 0; i < network->across * network->down; i++) {
        Node *node = &network->nodes[i];
        node->reached = node->ground < deep_sea || i == 0;
        if (node->reached)
            g_sequence_insert_sorted(shore, node, lowest_first, NULL);
    }
    while (!g_sequence_is_empty(shore)) {
        GSequenceIter *lowest = g_sequence_get_begin_iter(shore);
        Node *node = network->order[network->ordered++] = g_sequence_get(lowest);
        g_sequence_remove(lowest);
        int index = (int)(node - network->nodes);
        int column = index % network->across, row = index / network->across;
        for (int z = MAX(row - 1, 0); z <= MIN(row + 1, network->down - 1); z++)
            for (int x = MAX(column - 1, 0); x <= MIN(column + 1, network->across - 1); x++) {
                Node *next = &network->nodes[z * network->across + x];
                if (next->reached)
                    continue;
                next->reached = true;
                next->downstream = node;
                g_sequence_insert_sorted(shore, next, lowest_first, NULL);
            }
    }
}

// Cuts the river's bed and valley about one point.
static void carve_point(Heightfield *heightfield, vec2s centre, float level, float radius) {
    int reach = (int)radius + VALLEY, water = (int)level;
    int left = MAX(0, (int)centre.x - reach),
        right = MIN(heightfield->width - 1, (int)centre.x + reach);
    int top = MAX(0, (int)centre.y - reach),
        bottom = MIN(heightfield->depth - 1, (int)centre.y + reach);
    for (int z = top; z <= bottom; z++)
        for (int x = left; x <= right; x++) {
            Column *column = heightfield_column(heightfield, x, z);
            float bank = glms_vec2_distance(centre, (vec2s){{(float)x, (float)z}}) - radius;
            if (bank < 0) {
                column->ground = fminf(column->ground, (float)water - (bank < -1 ? 2.f : 1.f));
                bool claimed = column->water > heightfield->sea;
                column->water = (int16_t)(claimed ? MIN(column->water, water) : water);
            } else if (bank < VALLEY) {
                // The side steepens without bound, so it meets the land at any height.
                float side = level + 1.2f + 5 * bank / (VALLEY - bank);
                column->ground = fminf(column->ground, side);
            }
        }
}

// Follows a curve from halfway along one link to halfway along the next, so that bends are round.
static void carve_bend(Heightfield *heightfield, const Node *from, int spacing) {
    const Node *via = from->downstream, *to = via->downstream ? via->downstream : via;
    vec2s start = glms_vec2_lerp(from->place, via->place, 0.5f);
    vec2s end = glms_vec2_lerp(via->place, to->place, 0.5f);
    float radius = fminf(0.75f + 0.6f * sqrtf((float)from->flow / SOURCE_FLOW), 4);
    int steps = 2 * spacing;
    for (int step = 0; step <= steps; step++) {
        float t = (float)step / (float)steps;
        vec2s point = glms_vec2_lerp(glms_vec2_lerp(start, via->place, t),
                                     glms_vec2_lerp(via->place, end, t), t);
        carve_point(heightfield, point, glm_lerp(from->level, via->level, t), radius);
    }
}

bool rivers_carve(Heightfield *heightfield, int spacing) {
    Network network = {.across = heightfield->width / spacing + 1,
                       .down = heightfield->depth / spacing + 1};
    size_t count = (size_t)network.across * network.down;
    network.nodes = g_try_new0(Node, count);
    network.order = g_try_new(Node *, count);
    bool ok = network.nodes && network.order;
    if (ok) {
        place_nodes(&network, heightfield, spacing);
        trace_drainage(&network, (float)heightfield->sea * 0.6f);
        for (size_t i = network.ordered; i-- > 0;) {
            Node *node = network.order[i];
            if (node->downstream) {
                node->downstream->flow += node->flow;
                node->downstream->level = fminf(node->downstream->level, node->level);
            }
        }
        for (size_t i = 0; i < count; i++)
            if (network.nodes[i].downstream && network.nodes[i].flow >= SOURCE_FLOW)
                carve_bend(heightfield, &network.nodes[i], spacing);
    }
    g_free(network.nodes);
    g_free(network.order);
    return ok;
}
