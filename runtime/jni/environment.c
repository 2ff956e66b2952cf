// Makes and frees the threads' environments, and shows their references to the collector.
#include "jni/environment.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/fatal.h"
#include "diagnostics/quit_signal.h"
#include "jni/table.h"
#include "platform/lock.h"
#include "threads/safepoint.h"

static _Thread_local JniThread *own;
static pthread_key_t ending_key;
static JniWholeTable table;

static Lock list_lock; // its holders neither collect nor wait
static JniThread *list;

void *jni_allocate(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) {
        fatal("out of native memory for JNI");
    }
    return memory;
}

static void visit_roots(RootVisitor *visitor) {
    lock_acquire(&list_lock);
    for (JniThread *thread = list; thread; thread = thread->next) {
        jni_locals_visit(&thread->locals, visitor);
    }
    lock_release(&list_lock);
    jni_globals_visit(visitor);
}

void jni_thread_end(void) {
    JniThread *thread = own;
    if (!thread) {
        return;
    }
    lock_acquire(&list_lock);
    *(thread->previous ? &thread->previous->next : &list) = thread->next;
    if (thread->next) {
        thread->next->previous = thread->previous;
    }
    lock_release(&list_lock);
    jni_locals_free(&thread->locals);
    free(thread->monitors.items);
    free(thread);
    own = NULL;
}

// A thread that is still attached may yet detach, from a destructor of its library's.
static void end_with_os_thread(__attribute__((unused)) void *value) {
    if (!current_thread) {
        jni_thread_end();
    }
}

static void initialize(void) {
    static RootSource source = {.visit = visit_roots, .sweep_weak = jni_globals_sweep};
    roots_add_source(&source);
    if (pthread_key_create(&ending_key, end_with_os_thread) != 0) {
        fatal("there is no thread-specific key left for JNI");
    }
    jni_table_fill(&table);
    quit_signal_prepare();
}

JniThread *jni_thread(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (own) {
        return own;
    }
    pthread_once(&once, initialize);
    own = jni_allocate(sizeof *own);
    own->functions = &table.base;
    own->locals.frame = &own->locals.outermost;
    pthread_setspecific(ending_key, own);
    lock_acquire(&list_lock);
    own->next = list;
    if (list) {
        list->previous = own;
    }
    list = own;
    lock_release(&list_lock);
    return own;
}

void jni_enter(JniEntry *entry) {
    Thread *thread = current_thread;
    if (!thread) {
        panic("a JNI function was called by a thread that is not attached; call AttachCurrentThread first");
    }
    safe_region_leave();
    *entry = (JniEntry){{thread->handles, &entry->exception}, exception_take()};
    thread->handles = &entry->handle;
}

void jni_leave(JniEntry *entry) {
    if (!exception_pending()) {
        exception_throw(entry->exception);
    }
    handle_release(&entry->handle);
    safe_region_enter();
}

Method *jni_library_method(const char *class_name, const char *name, const char *descriptor) {
    const Class *class = class_for_name(NULL, class_name);
    Method *method = class ? class_declared_method(class, name, descriptor) : NULL;
    if (class && !method) {
        throw_new("java/lang/NoSuchMethodError", "%s.%s%s", class_name, name, descriptor);
    }
    return method;
}
