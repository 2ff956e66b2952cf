// Keeps the analysis out of the parts of java.base that a program does not use itself. Plain reachability finds
// nearly all of the library behind any one method; calls into a subsystem that stays closed run interpreted.
#pragma once

#include <stdint.h>

#include "classes/class.h"

typedef enum Subsystem {
#define SUBSYSTEM(name, opener, companions) SUBSYSTEM_##name,
#define MEMBERS(name, ...)
#include "analysis/subsystems.def"
#undef SUBSYSTEM
#undef MEMBERS
    SUBSYSTEM_COUNT
} Subsystem;

// A bit for each Subsystem.
typedef uint64_t SubsystemSet;

#define WITH(name) ((SubsystemSet)1 << SUBSYSTEM_##name)

// Whether "class.member" starts with the prefix.
bool member_prefix_within(const char *prefix, const char *class_name, const char *member);

Subsystem subsystem_of(Class *class, const char *member);

// What a use of the subsystem opens, by the program itself or else by a facade.
SubsystemSet subsystem_opened_by_use(Subsystem subsystem, bool through_facade);

// Whether a use by this class counts as the program's.
bool subsystems_open_for(const Class *user);
