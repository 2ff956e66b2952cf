// The native methods of LibFallback, the library's way of calling C through libffi.
#include <ffi.h>
#include <pthread.h>
#include <string.h>

#include "base/fatal.h"
#include "diagnostics/quit_signal.h"
#include "heap/collector.h"
#include "jdk/internal/jvmc/native_support.h"
#include "jni/table.h"
#include "loading/runtime_classes.h"
#include "vm/call.h"

#define FALLBACK "jdk/internal/foreign/abi/fallback/LibFallback"
#define OBJECT "Ljava/lang/Object;"

CONSTANT_NATIVE(fallback_init, FALLBACK, "init", "()Z", true)
CONSTANT_NATIVE(fallback_default_abi, FALLBACK, "ffi_default_abi", "()I", FFI_DEFAULT_ABI)
CONSTANT_NATIVE(fallback_struct_tag, FALLBACK, "ffi_type_struct", "()S", FFI_TYPE_STRUCT)
CONSTANT_NATIVE(fallback_short_size, FALLBACK, "ffi_sizeof_short", "()I", sizeof(short))
CONSTANT_NATIVE(fallback_int_size, FALLBACK, "ffi_sizeof_int", "()I", sizeof(int))
CONSTANT_NATIVE(fallback_long_size, FALLBACK, "ffi_sizeof_long", "()I", sizeof(long))
CONSTANT_NATIVE(fallback_wide_size, FALLBACK, "ffi_sizeof_wchar", "()I", sizeof(wchar_t))
CONSTANT_NATIVE(fallback_long_alignment, FALLBACK, "alignof_long_long", "()I", _Alignof(long long))
CONSTANT_NATIVE(fallback_double_alignment, FALLBACK, "alignof_double", "()I", _Alignof(double))

#define TYPE(name)                                                                                                     \
    NATIVE(fallback_type_##name, FALLBACK, "ffi_type_" #name, "()J") {                                                 \
        return pointer_value(&ffi_type_##name);                                                                        \
    }
TYPE(void)
TYPE(uint8)
TYPE(sint8)
TYPE(uint16)
TYPE(sint16)
TYPE(uint32)
TYPE(sint32)
TYPE(uint64)
TYPE(sint64)
TYPE(float)
TYPE(double)
TYPE(pointer)

#define ADDRESS(n) native_pointer(arguments[n])

NATIVE(fallback_interface_size, FALLBACK, "sizeofCif", "()J") {
    return long_value(sizeof(ffi_cif));
}

NATIVE(fallback_prepare, FALLBACK, "ffi_prep_cif", "(JIIJJ)I") {
    quit_signal_prepare();
    return int_value(ffi_prep_cif(ADDRESS(0), arguments[1].i, arguments[2].i, ADDRESS(3), ADDRESS(4)));
}

NATIVE(fallback_prepare_variadic, FALLBACK, "ffi_prep_cif_var", "(JIIIJJ)I") {
    return int_value(
        ffi_prep_cif_var(ADDRESS(0), arguments[1].i, arguments[2].i, arguments[3].i, ADDRESS(4), ADDRESS(5)));
}

NATIVE(fallback_struct_offsets, FALLBACK, "ffi_get_struct_offsets", "(IJJ)I") {
    return int_value(ffi_get_struct_offsets(arguments[0].i, ADDRESS(1), ADDRESS(2)));
}

// An argument that lies in an array comes as an offset, with the array at its index in `arrays`.
static void pin_arrays(const ffi_cif *interface, void **values, Object *arrays, bool pins) {
    for (unsigned i = 0; arrays && i < interface->nargs; i++) {
        Object *array = heap_load(element_slot(arrays, (int32_t)i));
        if (array && pins) {
            collector_pin(array);
            *(uintptr_t *)values[i] += (uintptr_t)array_elements(array);
        } else if (array) {
            collector_unpin(array);
        }
    }
}

NATIVE(fallback_call, FALLBACK, "doDowncall", "(JJJJ" OBJECT "JI[" OBJECT "I)V") {
    enum { INTERFACE, FUNCTION, RESULT, VALUES, STATE_ARRAY, STATE, STATE_MASK, ARRAYS };
    ffi_cif *interface = ADDRESS(INTERFACE);
    // libffi writes a whole word, however small the result.
    ffi_arg word = 0;
    bool is_small = interface->rtype->size < sizeof word;
    pin_arrays(interface, ADDRESS(VALUES), arguments[ARRAYS].ref, true);
    safe_region_enter();
    ffi_call(interface, FFI_FN(ADDRESS(FUNCTION)), is_small ? &word : ADDRESS(RESULT), ADDRESS(VALUES));
    int error = errno;
    safe_region_leave();
    pin_arrays(interface, ADDRESS(VALUES), arguments[ARRAYS].ref, false);
    if (is_small && ADDRESS(RESULT)) {
        memcpy(ADDRESS(RESULT), &word, interface->rtype->size);
    }
    if (arguments[STATE_MASK].i != 0) {
        uintptr_t base = arguments[STATE_ARRAY].ref ? (uintptr_t)array_elements(arguments[STATE_ARRAY].ref) : 0;
        memcpy((void *)(base + (uintptr_t)arguments[STATE].j), &error, sizeof error);
    }
    return void_value();
}

static Method *_Atomic upcall_method;
static pthread_key_t attachment;

static void detach(__attribute__((unused)) void *value) {
    jni_vm->DetachCurrentThread(&jni_vm);
}

static void make_attachment_key(void) {
    pthread_key_create(&attachment, detach);
}

// A thread that C code started stays a Java thread from its first upcall until it ends.
static void attach(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    void *environment = NULL;
    if (jni_vm->AttachCurrentThreadAsDaemon(&jni_vm, &environment, NULL) != JNI_OK) {
        fatal("a thread that C code started cannot be made to run Java code");
    }
    pthread_once(&once, make_attachment_key);
    pthread_setspecific(attachment, environment);
}

// libffi expects a whole word, however small the result.
static void widen_result(const ffi_type *type, void *result) {
    switch (type->type) {
    case FFI_TYPE_UINT8:
        *(ffi_arg *)result = *(uint8_t *)result;
        break;
    case FFI_TYPE_SINT8:
        *(ffi_sarg *)result = (ffi_sarg) * (int8_t *)result;
        break;
    case FFI_TYPE_UINT16:
        *(ffi_arg *)result = *(uint16_t *)result;
        break;
    case FFI_TYPE_SINT16:
        *(ffi_sarg *)result = *(int16_t *)result;
        break;
    case FFI_TYPE_SINT32:
        *(ffi_sarg *)result = *(int32_t *)result;
        break;
    default:
        break;
    }
}

static void run_upcall(ffi_cif *interface, void *result, void **values, void *target) {
    if (!current_thread) {
        attach();
    }
    safe_region_leave();
    java_call(upcall_method,
              (Value[]){pointer_value(result), pointer_value((const void *)values), ref_value(jni_object(target))});
    // The library ends the process when the target throws. This is for a failure before it gets that far.
    if (exception_pending()) {
        fatal("an upcall ended with %s", object_class(current_thread->exception)->name);
    }
    safe_region_enter();
    widen_result(interface->rtype, result);
}

// The array gets the closure, its code and the reference to its target.
NATIVE(fallback_create_closure, FALLBACK, "createClosure", "(J" OBJECT "[J)I") {
    upcall_method = jni_library_method(FALLBACK, "doUpcall", "(JJLjava/lang/invoke/MethodHandle;)V");
    if (!upcall_method) {
        return void_value();
    }
    jni_thread(); // its first call makes global references roots
    void *code = NULL;
    ffi_closure *closure = ffi_closure_alloc(sizeof *closure, &code);
    if (!closure) {
        throw_out_of_memory("no executable memory for an upcall");
        return void_value();
    }
    jobject target = jni_globals_add(JNIGlobalRefType, arguments[1].ref);
    ffi_status status = ffi_prep_closure_loc(closure, ADDRESS(0), run_upcall, target, code);
    if (status != FFI_OK) {
        jni_globals_delete(target);
        ffi_closure_free(closure);
        return int_value(status);
    }
    int64_t *pointers = array_elements(arguments[2].ref);
    pointers[0] = pointer_value(closure).j;
    pointers[1] = pointer_value(code).j;
    pointers[2] = pointer_value(target).j;
    return int_value(FFI_OK);
}

NATIVE(fallback_free_closure, FALLBACK, "freeClosure", "(JJ)V") {
    ffi_closure_free(ADDRESS(0));
    jni_globals_delete(ADDRESS(1));
    return void_value();
}
