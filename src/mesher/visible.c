#include "mesher/visible.h"

Containment frustum_test_box(const CullView *view, Box box) {
    static const float MARGIN = 0.02f; // This margin, in cells, covers rounding errors.
    vec3s centre = box_centre(box), half = glms_vec3_scale(box_size(box), 0.5f);
    Containment containment = INSIDE;
    for (int i = 0; i < 4; i++) { // The near and far planes never cut the world.
        vec3s normal = glms_vec3(view->planes[i]);
        float distance = glms_vec3_dot(normal, centre) + view->planes[i].w;
        float reach = glms_vec3_dot(glms_vec3_abs(normal), half) + MARGIN;
        if (distance < -reach)
            return OUTSIDE;
        containment = distance < reach ? PARTLY_INSIDE : containment;
    }
    return containment;
}

// Returns whether any face in the box with this facing could be turned towards the eye.
static bool may_be_front_facing(const CullView *view, Box box, Facing facing) {
    int axis = (int)facing / 2;
    bool positive = facing % 2 == 0;
    if (view->orthographic)
        return positive ? view->forward.raw[axis] < 0 : view->forward.raw[axis] > 0;
    return positive ? view->eye.raw[axis] > box.min.raw[axis]
                    : view->eye.raw[axis] < box.max.raw[axis];
}

// Returns how many of the node's layers are completely at or below `height`.
static int layers_under(const Node *node, float height) {
    float layers = (height - (float)node->origin.y) / (float)(1 << node->level);
    return (int)CLAMP(layers, 0, CHUNK_SIDE);
}

// Returns the width in pixels of one of the node's cells, at the node's nearest point.
static float cell_pixels(const Node *node, const CullView *view) {
    vec3s half = glms_vec3_scale(box_size(node->box), 0.5f);
    float nearest = glms_vec3_dot(glms_vec3_sub(box_centre(node->box), view->eye), view->forward) -
                    glms_vec3_dot(glms_vec3_abs(view->forward), half);
    return (float)(1 << node->level) * view->pixels_per_cell /
           (view->orthographic ? 1 : fmaxf(nearest, 1e-6f));
}

static void add_ranges(const Node *node, const CullView *view, float hidden_below, Vector *ranges) {
    float pixels = cell_pixels(node, view);
    for (Facing facing = 0; facing < FACINGS; facing++) {
        const uint16_t *quads_above = node->mesh.quads_above[facing];
        // An upward face that is above the eye is a back face.
        bool cut = facing == UP && !view->orthographic;
        uint32_t first = cut ? quads_above[layers_under(node, view->eye.y)] : 0;
        uint32_t end = quads_above[layers_under(node, hidden_below)];
        if (first < end && may_be_front_facing(view, node->box, facing))
            VECTOR_AT(ranges, QuadRange, ranges->count++) =
                (QuadRange){node, facing, first, end - first, pixels};
    }
}

// NOLINTNEXTLINE(misc-no-recursion): the depth is at most OCTREE_LEVELS
static void visit(const Node *node, const CullView *view, Containment containment, Vector *ranges) {
    if (!node || box_is_empty(node->box))
        return;
    containment = containment == INSIDE ? INSIDE : frustum_test_box(view, node->box);
    float hidden_below =
        containment == OUTSIDE ? INFINITY : horizon_hides_below(view->horizon, node->box);
    if (hidden_below >= node->box.max.y)
        return;
    if (node->meshed && (node->level == 0 || cell_pixels(node, view) <= view->coarse_pixels)) {
        add_ranges(node, view, hidden_below, ranges);
        return;
    }
    // The child that is nearest to the eye is visited first, and the opposite child last.
    vec3s middle =
        glms_vec3_adds(cell_corner(node->origin), (float)(CHUNK_SIDE / 2 << node->level));
    int nearest =
        (view->eye.x > middle.x) | (view->eye.y > middle.y) << 1 | (view->eye.z > middle.z) << 2;
    for (int i = 0; node->level > 0 && i < 8; i++)
        visit(node->children[nearest ^ i], view, containment, ranges);
}

void visible_find(Octree *tree, const CullView *view, Vector *ranges) {
    // Insertion sort is fast here, because the roots are almost in order from the last frame.
    Node **roots = tree->roots.items;
    for (size_t i = 1; i < tree->roots.count; i++) {
        Node *root = roots[i];
        size_t place = i;
        for (; place > 0 &&
               box_distance(roots[place - 1]->box, view->eye) > box_distance(root->box, view->eye);
             place--)
            roots[place] = roots[place - 1];
        roots[place] = root;
    }
    ranges->count = 0;
    for (size_t i = 0; i < tree->roots.count; i++)
        visit(roots[i], view, PARTLY_INSIDE, ranges);
}
