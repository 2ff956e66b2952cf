// Keeps results between builds. Any thread of any number of builds may use one cache at once, and a cache that is
// damaged, full or unwritable only costs time. When it outgrows JVMC_CACHE_SIZE, the values that have gone unused for
// longest are removed. A NULL folder keeps nothing.
#pragma once

#include <glib.h>

// $XDG_CACHE_HOME/jvmc, which is made if need be; NULL if it cannot be written, or if its size is to be 0.
const char *cache_open(void);

// `key` must cover everything that the value depends on. Returns NULL if there is no intact value.
GBytes *cache_load(const char *folder, const char *key);
void cache_store(const char *folder, const char *key, GBytes *value);
