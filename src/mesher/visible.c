#include "mesher/visible.h"

Containment sight_frames(const Sight *sight, Box box) {
    static const float MARGIN = 0.02f; // in cells, against rounding
    vec3s centre = box_centre(box), half = glms_vec3_scale(box_size(box), 0.5f);
    Containment containment = INSIDE;
    for (int i = 0; i < 4; i++) { // the near and far planes cut nothing
        vec3s normal = glms_vec3(sight->planes[i]);
        float distance = glms_vec3_dot(normal, centre) + sight->planes[i].w;
        float reach = glms_vec3_dot(glms_vec3_abs(normal), half) + MARGIN;
        if (distance < -reach)
            return OUTSIDE;
        containment = distance < reach ? PARTLY_INSIDE : containment;
    }
    return containment;
}

// Whether any face of this facing in the box could show its front.
static bool may_face(const Sight *sight, Box box, Facing facing) {
    int axis = (int)facing / 2;
    bool positive = facing % 2 == 0;
    if (sight->orthographic)
        return positive ? sight->forward.raw[axis] < 0 : sight->forward.raw[axis] > 0;
    return positive ? sight->eye.raw[axis] > box.min.raw[axis]
                    : sight->eye.raw[axis] < box.max.raw[axis];
}

// Of the node's layers, how many lie wholly at or under a height.
static int layers_under(const Node *node, float height) {
    float layers = (height - (float)node->origin.y) / (float)(1 << node->level);
    return (int)CLAMP(layers, 0, CHUNK_SIDE);
}

// The edge of one of the node's cells, seen square on at the node's nearest depth.
static float cell_pixels(const Node *node, const Sight *sight) {
    vec3s half = glms_vec3_scale(box_size(node->box), 0.5f);
    float nearest =
        glms_vec3_dot(glms_vec3_sub(box_centre(node->box), sight->eye), sight->forward) -
        glms_vec3_dot(glms_vec3_abs(sight->forward), half);
    return (float)(1 << node->level) * sight->pixels_per_cell /
           (sight->orthographic ? 1 : fmaxf(nearest, 1e-6f));
}

static void add_ranges(const Node *node, const Sight *sight, float hidden_below, Vector *ranges) {
    float pixels = cell_pixels(node, sight);
    for (Facing facing = 0; facing < FACINGS; facing++) {
        const uint16_t *reaching = node->mesh.reaching[facing];
        // The tops that are above the eye face away from it.
        bool cut = facing == UP && !sight->orthographic;
        uint32_t first = cut ? reaching[layers_under(node, sight->eye.y)] : 0;
        uint32_t end = reaching[layers_under(node, hidden_below)];
        if (first < end && may_face(sight, node->box, facing))
            VECTOR_AT(ranges, QuadRange, ranges->count++) =
                (QuadRange){node, facing, first, end - first, pixels};
    }
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree
static void visit(const Node *node, const Sight *sight, Containment containment, Vector *ranges) {
    if (!node || box_is_empty(node->box))
        return;
    containment = containment == INSIDE ? INSIDE : sight_frames(sight, node->box);
    float hidden_below =
        containment == OUTSIDE ? INFINITY : horizon_hides_below(sight->horizon, node->box);
    if (hidden_below >= node->box.max.y)
        return;
    if (node->meshed && (node->level == 0 || cell_pixels(node, sight) <= sight->coarse_pixels)) {
        add_ranges(node, sight, hidden_below, ranges);
        return;
    }
    // The child on the eye's side comes first, and the one opposite last.
    vec3s middle =
        glms_vec3_adds(cell_corner(node->origin), (float)(CHUNK_SIDE / 2 << node->level));
    int nearest =
        (sight->eye.x > middle.x) | (sight->eye.y > middle.y) << 1 | (sight->eye.z > middle.z) << 2;
    for (int i = 0; node->level > 0 && i < 8; i++)
        visit(node->children[nearest ^ i], sight, containment, ranges);
}

void visible_find(Octree *tree, const Sight *sight, Vector *ranges) {
    // An insertion sort, since the last frame left them almost in order, and qsort may allocate.
    Node **roots = tree->roots.items;
    for (size_t i = 1; i < tree->roots.count; i++) {
        Node *root = roots[i];
        size_t place = i;
        for (; place > 0 && box_distance(roots[place - 1]->box, sight->eye) >
                                box_distance(root->box, sight->eye);
             place--)
            roots[place] = roots[place - 1];
        roots[place] = root;
    }
    ranges->count = 0;
    for (size_t i = 0; i < tree->roots.count; i++)
        visit(roots[i], sight, PARTLY_INSIDE, ranges);
}
