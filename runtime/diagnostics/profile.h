// Counts receivers for an executable built with --profile-generate, and saves its profile. Nothing here collects.
#pragma once

#include "classes/class.h"

// Compiled code calls this. Threads race for the counters, which loses only precision.
void profile_count_receiver(uint64_t *counters, const Class *class);

// Adds this run to the file of -XX:ProfileFile.
void profile_save(void);

// profile_save in an executable that counts, and NULL in any other, which then need not link it.
extern void (*const jvmc_profile_saver)(void);
