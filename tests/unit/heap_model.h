// Makes and changes a random graph both in the heap and in a model, and compares the two. For either collector.
//
// An object's number is its identity hash and its index in `watched`. Number 0 stands for null.
#pragma once

#include <string.h>

#include "heap_fixture.h"

#ifndef STEP_COUNT
#define STEP_COUNT 60000
#endif

enum { STEPS_PER_COMPARISON = 3000, LONGEST_WALK = 12, PIN_COUNT = 3 };

typedef struct Twin {
    uint32_t length; // of an array
    uint32_t edge_count;
    uint32_t *edges;
    uint32_t referent;
    uint32_t visit; // the last comparison that reached it
} Twin;

static Twin twins[WATCH_COUNT];
static uint32_t root_twins[ROOT_COUNT];
static uint32_t comparison;
static uint64_t random_state;
static Object *pinned[PIN_COUNT]; // these are not roots, so a move would leave them behind

static uint32_t random_below(uint32_t bound) {
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(random_state >> 33) % bound;
}

static uint32_t number_of(const Object *object) {
    return object ? object->state >> STATE_PAYLOAD_SHIFT : 0;
}

static Ref *slot_at(Object *object, uint32_t index) {
    return object_class(object) == &node_type ? edge_slot(object, index) : element_slot(object, (int32_t)index);
}

static Object *adopt(Object *object, uint32_t length, uint32_t edge_count) {
    if (object) {
        uint32_t number = (uint32_t)watched_count++;
        object->state = number << STATE_PAYLOAD_SHIFT;
        watched[number] = object;
        twins[number] = (Twin){length, edge_count, calloc(edge_count + 1, sizeof(uint32_t)), 0, 0};
    }
    return object;
}

// Edges are mostly near the ends of an array, so that walks find them again.
static uint32_t random_edge(const Twin *twin) {
    uint32_t index = random_below(random_below(4) ? size_min(twin->edge_count, 3) : twin->edge_count);
    return random_below(2) ? index : twin->edge_count - 1 - index;
}

static Object *random_object(void) {
    Object *object = random_below(8) ? roots[random_below(ROOT_COUNT)] : &image_nodes[random_below(8) * 9].header;
    for (uint32_t steps = random_below(LONGEST_WALK); object && steps > 0; steps--) {
        const Twin *twin = &twins[number_of(object)];
        Object *next = twin->edge_count ? heap_load(slot_at(object, random_edge(twin))) : NULL;
        object = next ? next : object;
    }
    return object;
}

static uint32_t random_length(void) {
    uint32_t limit = random_below(300) == 0 ? 300000 : random_below(20) == 0 ? 3000 : 20;
    return random_below(limit);
}

static Object *new_bytes(uint32_t length) {
    Object *bytes = adopt(heap_new_array(&bytes_type, (int32_t)length), length, 0);
    if (bytes) {
        uint8_t *elements = array_elements(bytes);
        CHECK(length == 0 || (elements[0] == 0 && memcmp(elements, elements + 1, length - 1) == 0));
        memset(elements, (uint8_t)number_of(bytes), length);
    }
    return bytes;
}

static Object *new_weak(void) {
    Object *referent = random_object();
    uint32_t referent_number = number_of(referent);
    Object *reference = adopt(new_reference(STRENGTH_WEAK, referent), 0, 0);
    twins[number_of(reference)].referent = referent_number;
    return reference;
}

static Object *new_clone(void) {
    Object *original = random_object();
    if (!original || twins[number_of(original)].edge_count == 0) {
        return NULL;
    }
    const Twin *twin = &twins[number_of(original)];
    Object *copy = adopt(heap_clone(original), twin->length, twin->edge_count);
    if (copy) {
        memcpy(twins[number_of(copy)].edges, twin->edges, twin->edge_count * sizeof(uint32_t));
    }
    return copy;
}

static Object *new_random_object(void) {
    uint32_t length = random_length();
    switch (random_below(16)) {
    case 0:
        return new_weak();
    case 1:
        return new_clone();
    case 2 ... 4:
        return new_bytes(length);
    case 5 ... 7:
        return adopt(heap_new_array(&objects_type, (int32_t)length / 2), length / 2, length / 2);
    default:
        return adopt(heap_new_instance(&node_type), 0, 2);
    }
}

static void set_edge(Object *holder, uint32_t index, Object *target) {
    heap_store(slot_at(holder, index), target);
    twins[number_of(holder)].edges[index] = number_of(target);
}

static void set_root(uint32_t index, Object *target) {
    roots[index] = target;
    root_twins[index] = number_of(target);
}

// What a new object displaces hangs from it, so that the graph grows.
static void link_somewhere(Object *target, bool is_new) {
    Object *holder = random_object();
    if (!holder || twins[number_of(holder)].edge_count == 0) {
        uint32_t index = PIN_COUNT + random_below(ROOT_COUNT - PIN_COUNT);
        if (!roots[index] || twins[root_twins[index]].edge_count == 0 || random_below(200) == 0) {
            set_root(index, target);
        }
        return;
    }
    uint32_t index = random_edge(&twins[number_of(holder)]);
    if (is_new && target && twins[number_of(target)].edge_count > 0) {
        set_edge(target, 0, heap_load(slot_at(holder, index)));
    } else if (heap_load(slot_at(holder, index)) && random_below(20) > 0) {
        return;
    }
    set_edge(holder, index, target);
}

static void move_a_pin(void) {
    uint32_t index = random_below(PIN_COUNT);
    if (pinned[index]) {
        CHECK(pinned[index] == roots[index]);
        collector_unpin(pinned[index]);
    }
    set_root(index, random_object());
    pinned[index] = roots[index];
    if (pinned[index]) {
        collector_pin(pinned[index]);
    }
}

static uint32_t reached[WATCH_COUNT];
static size_t reached_count;

static void compare_edge(const Object *object, uint32_t number) {
    CHECK(object == watched[number] && number_of(object) == number);
    if (number && twins[number].visit != comparison) {
        twins[number].visit = comparison;
        reached[reached_count++] = number;
    }
}

static void compare_object(uint32_t number) {
    Object *object = watched[number];
    const Twin *twin = &twins[number];
    CHECK(!class_is_array(object_class(object)) || (uint32_t)array_length(object) == twin->length);
    for (uint32_t i = 0; i < twin->edge_count; i++) {
        compare_edge(heap_load(slot_at(object, i)), twin->edges[i]);
    }
    for (uint32_t i = 0; object_class(object) == &bytes_type && i < twin->length; i++) {
        CHECK(((uint8_t *)array_elements(object))[i] == (uint8_t)number);
    }
    if (object_class(object) == &weak_type) {
        CHECK(heap_load(slots_referent(object)) == watched[twin->referent]);
    }
}

static void compare_with_model(void) {
    comparison++;
    reached_count = 0;
    for (size_t i = 0; i < ROOT_COUNT; i++) {
        compare_edge(roots[i], root_twins[i]);
    }
    for (uint32_t i = 0; i < IMAGE_NODE_COUNT; i++) {
        compare_edge(&image_nodes[i].header, i + 1);
    }
    for (size_t i = 0; i < reached_count; i++) {
        compare_object(reached[i]);
    }
}

static void drop_pending_references(void) {
    for (Object *next = references_take_pending(); next;) {
        Reference *reference = (Reference *)next;
        CHECK(reference->referent == 0);
        next = heap_load(&reference->discovered);
        heap_store(&reference->discovered, NULL);
    }
}

// Returns how many unreachable objects a full collection leaves.
static size_t count_floating_garbage(void) {
    drop_pending_references();
    heap_collect();
    compare_with_model();
    size_t alive = 0;
    for (size_t i = 0; i < watched_count; i++) {
        alive += watched[i] != NULL;
    }
    return alive - reached_count;
}

static void cut_half_of_the_edges(void) {
    compare_with_model();
    for (size_t i = 0; i < reached_count; i++) {
        for (uint32_t edge = 0; edge < twins[reached[i]].edge_count; edge++) {
            if (twins[reached[i]].edges[edge] && random_below(2)) {
                set_edge(watched[reached[i]], edge, NULL);
            }
        }
    }
}

static void mutate(void) {
    unsigned failures = out_of_memory_count;
    uint32_t choice = random_below(10000);
    if (choice < 2) {
        heap_collect();
    } else if (choice < 6) {
        move_a_pin();
    } else if (choice < 7000) {
        link_somewhere(new_random_object(), true);
    } else {
        link_somewhere(random_object(), false);
    }
    if (out_of_memory_count > failures) {
        cut_half_of_the_edges();
    }
}

static void mutate_and_compare(void) {
    size_t largest_graph = 0;
    watched_count = 1;
    for (size_t i = 0; i < IMAGE_NODE_COUNT; i++) {
        adopt(&image_nodes[i].header, 0, 2);
    }
    for (unsigned step = 1; step <= STEP_COUNT; step++) {
        mutate();
        drop_pending_references();
        if (step % STEPS_PER_COMPARISON == 0) {
            compare_with_model();
            largest_graph = size_max(largest_graph, reached_count);
        }
    }
    CHECK(largest_graph > (size_t)10 * IMAGE_NODE_COUNT);
}

static inline void keeps_exactly_what_is_reachable(void) {
    mutate_and_compare();
    count_floating_garbage(); // what only a cleared reference on the pending list held
    CHECK(count_floating_garbage() == 0);
}

static void check_seeds(const char *options, void (*scenario)(void), uint64_t seed_count) {
    for (random_state = 1; random_state <= seed_count; random_state++) {
        int status = run_on_heap(options, scenario);
        if (status != 0) {
            printf("seed %llu fails with %s\n", (unsigned long long)random_state, options);
        }
        CU_ASSERT_EQUAL(status, 0);
    }
}

static Object *referent_of(Object *reference) {
    return heap_load(slots_referent(reference));
}

static void make_one_reference_of_each_strength(void) {
    roots[0] = new_node(7);
    for (Strength strength = STRENGTH_SOFT; strength <= STRENGTH_PHANTOM; strength++) {
        roots[strength] = new_reference(strength, roots[0]);
    }
    roots[0] = NULL;
}

HEAP_TEST(references_give_way_in_order_of_strength, "-Xmx8m") {
    make_one_reference_of_each_strength();
    heap_collect();
    CHECK(referent_of(roots[STRENGTH_SOFT]) && referent_of(roots[STRENGTH_WEAK]) && !references_are_pending());

    CHECK(!heap_new_array(&bytes_type, 9 << 20));
    CHECK(!referent_of(roots[STRENGTH_SOFT]) && !referent_of(roots[STRENGTH_WEAK]));
    CHECK(((Node *)referent_of(roots[STRENGTH_FINAL]))->value == 7);
    CHECK(references_take_pending() == roots[STRENGTH_FINAL]);

    heap_collect();
    CHECK(referent_of(roots[STRENGTH_PHANTOM]) == referent_of(roots[STRENGTH_FINAL]) && !references_are_pending());

    heap_store(slots_referent(roots[STRENGTH_FINAL]), NULL);
    heap_collect();
    CHECK(!referent_of(roots[STRENGTH_PHANTOM]) && references_take_pending() == roots[STRENGTH_PHANTOM]);
}
