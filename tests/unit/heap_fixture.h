// A VM of one thread and a few classes, in which a collector runs alone. A test program includes this once.
//
// A heap is set up once in a process, so each scenario runs in a child, and CHECK ends the child when it fails.
#pragma once

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/fatal.h"
#include "heap/collector.h"
#include "heap/limits.h"
#include "heap/references.h"
#include "heap/roots.h"
#include "heap/slots.h"
#include "options/options.h"
#include "platform/futex.h"
#include "threads/blocking.h"
#include "threads/safepoint.h"
#include "unit.h"
#include "vm/call.h"
#include "vm/exceptions.h"
#include "vm/handle.h"

#define CHECK(condition) ((condition) ? (void)0 : panic("%s:%d: %s", __FILE__, __LINE__, #condition))

typedef struct Node {
    Object header;
    Ref edges[2];
    int64_t value;
} Node;

typedef struct Reference {
    Object header;
    Ref referent;
    Ref queue;
    Ref next;
    Ref discovered;
    int64_t timestamp;
} Reference;

enum { ROOT_COUNT = 64, WATCH_COUNT = 1 << 18, IMAGE_NODE_COUNT = 64 };

static Object *roots[ROOT_COUNT];
static Object *watched[WATCH_COUNT]; // weakly, as the intern table holds its strings
static size_t watched_count;
static unsigned out_of_memory_count;

static const uint32_t node_offsets[] = {offsetof(Node, edges[0]), offsetof(Node, edges[1])};
static const uint32_t reference_offsets[] = {offsetof(Reference, queue), offsetof(Reference, next),
                                             offsetof(Reference, discovered)};

#define CLASS(variable, ...) static Class variable = {.name = #variable, .display = {&object_type}, __VA_ARGS__}
#define REFERENCE_CLASS(variable, its_strength)                                                                        \
    CLASS(variable, .instance_size = sizeof(Reference), .reference_count = 3, .reference_offsets = reference_offsets,  \
          .strength = (its_strength))

CLASS(object_type, .instance_size = sizeof(Object));
CLASS(node_type, .instance_size = sizeof(Node), .reference_count = 2, .reference_offsets = node_offsets);
CLASS(bytes_type, .kind = CLASS_PRIMITIVE_ARRAY);
CLASS(objects_type, .kind = CLASS_REFERENCE_ARRAY, .element_shift = 2);
REFERENCE_CLASS(soft_type, STRENGTH_SOFT);
REFERENCE_CLASS(weak_type, STRENGTH_WEAK);
REFERENCE_CLASS(final_type, STRENGTH_FINAL);
REFERENCE_CLASS(phantom_type, STRENGTH_PHANTOM);

static int64_t statics[2];
static Class statics_owner = {.statics = (uint8_t *)statics};
static Node image_nodes[IMAGE_NODE_COUNT];
static Thread only_thread;

_Thread_local Thread *current_thread;

const Image jvmc_image = {.objects = (char *)image_nodes,
                          .leaves = (char *)(image_nodes + IMAGE_NODE_COUNT),
                          .objects_end = (char *)(image_nodes + IMAGE_NODE_COUNT)};
Class *const jvmc_known_classes[KNOWN_CLASS_COUNT] = {
    [KNOWN_CLASS_OBJECT] = &object_type, [KNOWN_CLASS_BYTE_ARRAY] = &bytes_type};
Field *const jvmc_known_fields[KNOWN_FIELD_COUNT] = {
    [KNOWN_FIELD_REFERENCE_REFERENT] = &(Field){.offset = offsetof(Reference, referent)},
    [KNOWN_FIELD_REFERENCE_QUEUE] = &(Field){.offset = offsetof(Reference, queue)},
    [KNOWN_FIELD_REFERENCE_NEXT] = &(Field){.offset = offsetof(Reference, next)},
    [KNOWN_FIELD_REFERENCE_DISCOVERED] = &(Field){.offset = offsetof(Reference, discovered)},
    [KNOWN_FIELD_SOFT_REFERENCE_TIMESTAMP] = &(Field){.offset = offsetof(Reference, timestamp)},
    [KNOWN_FIELD_REFERENCE_QUEUE_NULL] = &(Field){.owner = &statics_owner},
    [KNOWN_FIELD_SOFT_REFERENCE_CLOCK] = &(Field){.offset = sizeof(int64_t), .owner = &statics_owner},
};
Method *const jvmc_known_methods[KNOWN_METHOD_COUNT];

static Object **global_root;

void roots_add_global(Object **variable) {
    CHECK(!global_root);
    global_root = variable;
}

void roots_visit(RootVisitor *visitor) {
    for (size_t i = 0; i < ROOT_COUNT; i++) {
        visitor->visit(visitor, &roots[i]);
    }
    for (const Handle *handle = only_thread.handles; handle; handle = handle->previous) {
        visitor->visit(visitor, handle->variable);
    }
    visitor->visit(visitor, global_root);
}

void roots_begin_marking(RootVisitor *visitor) {
    roots_visit(visitor);
}

bool roots_mark_kept_by(Object *object, RootVisitor *visitor) {
    CHECK(!object && !visitor); // no class here can be unloaded
    return false;
}

void roots_end_marking(void) {}

void roots_sweep_weak(const WeakVisitor *visitor) {
    for (size_t i = 0; i < watched_count; i++) {
        watched[i] = watched[i] ? visitor->survivor(visitor, watched[i]) : NULL;
    }
}

void threads_for_each(void (*visit)(Thread *thread, void *context), void *context) {
    visit(&only_thread, context);
}

void lock_acquire_safely(Lock *lock) {
    lock_acquire(lock);
}

bool futex_wait_safely(_Atomic uint32_t *word, uint32_t expected, int64_t deadline) {
    return futex_wait(word, expected, deadline);
}

void safepoint_begin(void) {}
void safepoint_end(void) {}
void safe_region_enter(void) {}
void safe_region_leave(void) {}

void throw_out_of_memory(const char *message) {
    (void)message;
    out_of_memory_count++;
}

void throw_new(const char *class_name, const char *format, ...) {
    panic("unexpected %s: %s", class_name, format);
}

Value java_call(Method *method, const Value *arguments) {
    panic("unexpected call of %p with %p", (void *)method, (const void *)arguments);
}

static inline Object *new_node(int64_t value) {
    Object *node = heap_new_instance(&node_type);
    CHECK(node);
    ((Node *)node)->value = value;
    return node;
}

static inline Ref *edge_slot(Object *node, unsigned index) {
    return &((Node *)node)->edges[index];
}

// Adds nodes to the front of the list in a root.
static inline void grow_list(Object **root, size_t bytes) {
    for (size_t i = 0; i < bytes / sizeof(Node); i++) {
        Object *node = new_node(*root ? ((Node *)*root)->value + 1 : 1);
        heap_store(edge_slot(node, 0), *root);
        *root = node;
    }
}

static inline bool list_is_intact(Object *node) {
    for (int64_t expected = ((Node *)node)->value; expected > 0; expected--) {
        if (!node || ((Node *)node)->value != expected) {
            return false;
        }
        node = heap_load(edge_slot(node, 0));
    }
    return !node;
}

// The reference has a queue.
static inline Object *new_reference(Strength strength, Object *referent) {
    static Class *const types[] = {NULL, &soft_type, &weak_type, &final_type, &phantom_type};
    HANDLE(referent);
    Object *reference = heap_new_instance(types[strength]);
    if (reference) {
        heap_store(&((Reference *)reference)->referent, referent);
        heap_store(&((Reference *)reference)->queue, &image_nodes[0].header);
    }
    return reference;
}

// Runs `scenario` on a new heap with these VM options, and returns the child's status, which is 0 if it passed.
static inline int run_on_heap(const char *options, void (*scenario)(void)) {
    (void)fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        CHECK(!options_parse(&vm_options, options_split(&vm_options.arena, options)));
        for (size_t i = 0; i < IMAGE_NODE_COUNT; i++) {
            image_nodes[i].header.class_word = class_word_encode(&node_type);
        }
        current_thread = &only_thread;
        heap_initialize();
        heap_attach_thread(current_thread);
        scenario();
        _exit(EXIT_SUCCESS);
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

#define HEAP_TEST(name, options)                                                                                       \
    static void name##_scenario(void);                                                                                 \
    TEST(name) {                                                                                                       \
        CU_ASSERT_EQUAL(run_on_heap(options, name##_scenario), 0);                                                     \
    }                                                                                                                  \
    static void name##_scenario(void)
