// A thread's frames and locks, in the form of HotSpot's thread dumps. Call at a safepoint.
#pragma once

#include <inttypes.h>
#include <stdio.h>

#include "threads/thread.h"

#define ADDRESS_FORMAT "0x%016" PRIxPTR

void stack_report_write(FILE *out, Thread *thread);

// "\t- locked <0x...> (a java.lang.Object)", where `relation` is "locked ".
void stack_report_lock(FILE *out, const char *relation, const Object *object);
