// How C and Java meet on bare metal. Compiled methods follow C's calling convention, so each side calls the other by
// the method's symbol. Types narrower than int travel as int32_t, and an exception is left pending.
#pragma once

#include "contract/firmware.h"
#include "vm/strings.h"

// Defines a method of jdk.internal.jvmc.Natives. A reference that it holds across a collection needs a handle.
#define FIRMWARE_NATIVE(Result, function, member, parameters)                                                          \
    Result function parameters __asm__("jdk/internal/jvmc/Natives." member);                                           \
    Result function parameters

// The compiler compiles every method of jdk.internal.jvmc.Upcalls.
#define UPCALL(member) __asm__("jdk/internal/jvmc/Upcalls." member)

#define CLASS_TYPE "Ljava/lang/Class;"
#define OBJECT_TYPE "Ljava/lang/Object;"
#define STRING_TYPE "Ljava/lang/String;"
#define THROWABLE_TYPE "Ljava/lang/Throwable;"

// Generated code brackets each call from C with these. The first starts the runtime if need be and initialises the
// class; the second reports an uncaught exception. Both return false if there is one.
bool firmware_enter(Class *class);
bool firmware_leave(void);

// Returns the exit status.
int firmware_run_main(Class *class, void (*main)(Object *arguments));

// Whether the latest call from C ended in an exception.
bool jvmc_failed(void);

bool class_initialize(Class *class);

static inline Object *string_or_null(const char *text) {
    return text ? string_from_utf8(text) : NULL;
}

// One of jvmc_throwables, or NULL.
Class *throwable_named(const char *name);

// `message` may be NULL.
void throw_with_message(Class *class, const char *message);

// An int[] of the positions of the innermost frames, or NULL if the firmware keeps none or has no room. Throws nothing.
Object *capture_trace(void) __asm__("jdk/internal/jvmc/Natives.captureTrace()[I");

// The references that native methods hold, among which NULL is a free place.
extern Object **jni_locals;
extern unsigned jni_local_count;
