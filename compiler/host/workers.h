// Does one kind of work on all cores, and hands the items back in the order that they came in. So a build's output does
// not depend on the number of threads, provided that the work keeps this rule:
//
// It changes only its own item, and reads only what no longer changes: classes that are loaded, their members and code,
// and the Program's settings. It loads and resolves nothing, and asks for no findings (findings/findings.h), since
// those are made on demand. Whatever goes into a shared table is put there by the thread that takes the item back.
//
// One thread owns a Workers, and makes all these calls.
#pragma once

#include <glib.h>

typedef struct Workers Workers;

// The owner counts as one of the `threads`: it works whenever it would otherwise wait.
Workers *workers_new(unsigned threads, GFunc work, void *context);

void workers_add(Workers *workers, void *item);

// Waits for the oldest item and returns it. Returns NULL if no more than `backlog` items are still to be taken.
void *workers_take(Workers *workers, unsigned backlog);

// Every item must have been taken.
void workers_free(Workers *workers);
