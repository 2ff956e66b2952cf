// Marks the whole heap, with helpers if there is much of it.
#include <stdlib.h>

#include "heap/precise/full.h"
#include "heap/precise/marking.h"

static void visit_root(RootVisitor *visitor, Object **slot) {
    marker_reach((Marker *)visitor, *slot, MARKING_ALONE);
}

static void visit_root_ref(RootVisitor *visitor, Ref *slot) {
    visit_root(visitor, &(Object *){ref_decode(*slot)});
}

static Marker leader;

static void reach_slot(Ref *slot, void *context) {
    (void)context;
    visit_root_ref(&leader.roots, slot);
}

static void drain(void) {
    while (marker_step(&leader, MARKING_ALONE)) {
    }
}

static void drain_in_team(Marker *marker, Worker *worker) {
    do {
        while (marker_step(marker, MARKING_IN_TEAM)) {
            team_share(worker, &marker->objects);
        }
    } while (team_steal(worker, &marker->objects));
    team_lock();
    references_hand_in(&marker->references);
    team_unlock();
}

static void help(Worker *worker) {
    Marker marker = {.roots = {visit_root, visit_root_ref}};
    drain_in_team(&marker, worker);
    free((void *)marker.objects.items);
    free((void *)marker.array_rests.items);
}

static Object *reached(Object *object) {
    return regions_contain(object) && !marks_test(object) ? NULL : object;
}

static void trace(Ref *slot) {
    reach_slot(slot, NULL);
    drain();
}

void full_mark(void) {
    leader = (Marker){.roots = {visit_root, visit_root_ref}, leader.objects, leader.array_rests};
    roots_begin_marking(&leader.roots);
    slots_for_each_in_image(reach_slot, NULL);
    Worker *worker = full_wants_helpers() ? team_recruit(help) : NULL;
    if (worker) {
        drain_in_team(&leader, worker);
        team_dismiss();
    } else {
        drain();
    }
    references_process(&(ReferenceTracer){reached, trace});
    roots_end_marking();
    worklist_reset(&leader.objects);
    worklist_reset(&leader.array_rests);
}
