// Tests that work is done once, on no more threads than were asked for, and handed back in order.
// Links: compiler
#include "host/workers.h"

#include "unit.h"

enum { ITEM_COUNT = 2000 };

typedef struct Item {
    unsigned runs;
    GThread *thread;
} Item;

static void note_run(void *item, G_GNUC_UNUSED void *context) {
    ((Item *)item)->runs++;
    ((Item *)item)->thread = g_thread_self();
}

static void check_workers(unsigned threads, unsigned backlog) {
    g_autofree Item *items = g_new0(Item, ITEM_COUNT);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_hash_table_add(seen, g_thread_self());
    Workers *workers = workers_new(threads, note_run, NULL);
    unsigned taken = 0;
    for (unsigned added = 1; added <= ITEM_COUNT; added++) {
        workers_add(workers, &items[added - 1]);
        unsigned allowed = added < ITEM_COUNT ? backlog : 0;
        for (Item *item; (item = workers_take(workers, allowed)); taken++) {
            CU_ASSERT(item == &items[taken] && item->runs == 1);
            g_hash_table_add(seen, item->thread);
        }
        CU_ASSERT_EQUAL(added - taken, MIN(added, allowed));
    }
    workers_free(workers);
    CU_ASSERT(g_hash_table_size(seen) <= threads);
}

TEST(items_come_back_in_order) {
    for (unsigned threads = 1; threads <= 4; threads++) {
        check_workers(threads, 0);
        check_workers(threads, 16);
        check_workers(threads, ITEM_COUNT);
    }
}

// Neither item can finish until the other has started.
static void meet(G_GNUC_UNUSED void *item, void *arrived) {
    g_atomic_int_inc((int *)arrived);
    while (g_atomic_int_get((int *)arrived) < 2) {
        g_thread_yield();
    }
}

TEST(two_threads_work_at_once) {
    int arrived = 0;
    Workers *workers = workers_new(2, meet, &arrived);
    char items[2];
    workers_add(workers, &items[0]);
    workers_add(workers, &items[1]);
    CU_ASSERT_PTR_EQUAL(workers_take(workers, 0), &items[0]);
    CU_ASSERT_PTR_EQUAL(workers_take(workers, 0), &items[1]);
    workers_free(workers);
}
