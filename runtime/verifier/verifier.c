// Takes a class through verification, and words its errors.
#include "verifier/verifier.h"

#include <stdatomic.h>

#include "classes/linking.h"
#include "classes/resolve.h"
#include "classfile/parser.h"
#include "verifier/verification.h"

static const char verify_error[] = "java/lang/VerifyError";
static const char format_error[] = "java/lang/ClassFormatError";

// Many times what the largest real methods take, but a method can be written to take gigabytes.
enum { MOST_METHOD_MEMORY = 128 << 20 };

_Noreturn static void refuse(Verifier *verifier, const char *error, const char *problem, const char *reason) {
    const char *class_name = verifier->file->name;
    const MemberInfo *method = verifier->method;
    verifier->may_infer_instead = true;
    if (verifier->infers) {
        failure_set(verifier->failure, error, "(class: %s, method: %s signature: %s) %s at %u%s%s", class_name,
                    method->name, method->descriptor, problem, (unsigned)verifier->bci, *reason ? ": " : "", reason);
    } else {
        failure_set(verifier->failure, error, "%s\nException Details:\n  Location:\n    %s.%s%s @%u%s%s", problem,
                    class_name, method->name, method->descriptor, (unsigned)verifier->bci,
                    *reason ? "\n  Reason:\n    " : "", reason);
    }
    longjmp(verifier->failed, 1);
}

void verifier_refuse(Verifier *verifier, const char *problem) {
    refuse(verifier, verify_error, problem, "");
}

void verifier_refuse_type(Verifier *verifier, const char *problem, const Type *found, const char *wanted) {
    refuse(verifier, verify_error, problem,
           arena_format(&verifier->method_arena, "Type '%s' is not assignable to '%s'", found->name, wanted));
}

void verifier_refuse_format(Verifier *verifier, const char *problem) {
    refuse(verifier, format_error, problem, "");
}

void verifier_refuse_unreadable(Verifier *verifier, const char *problem) {
    failure_set(verifier->failure, format_error, "StackMapTable format error: %s", problem);
    longjmp(verifier->failed, 1);
}

void *verifier_allocate(Verifier *verifier, size_t count, size_t size) {
    verifier->method_memory += count * size;
    if (verifier->method_memory > MOST_METHOD_MEMORY) {
        failure_set(verifier->failure, "java/lang/OutOfMemoryError", "%s.%s%s is too complex to verify",
                    verifier->file->name, verifier->method->name, verifier->method->descriptor);
        longjmp(verifier->failed, 1);
    }
    return arena_allocate(&verifier->method_arena, count * size);
}

Class *verifier_load(Verifier *verifier, Type *type) {
    if (!type->class) {
        type->class = class_load(verifier->class->loader, type->name, verifier->failure);
    }
    if (!type->class) {
        longjmp(verifier->failed, 1);
    }
    return type->class;
}

static void check_handlers(Verifier *verifier) {
    const Code *code = verifier->code;
    for (const ExceptionHandler *handler = code->handlers; handler < code->handlers + code->handler_count; handler++) {
        if (!handler->catch_type) {
            continue;
        }
        verifier->bci = handler->target;
        Type *caught = verifier_class_type(verifier, code->pool->entries[handler->catch_type].text);
        Type *throwable = verifier_class_type(verifier, "java/lang/Throwable");
        if (!verifier_is_assignable(verifier, caught, throwable)) {
            verifier_refuse_type(verifier, "Catch type is not a subclass of Throwable", caught, throwable->name);
        }
    }
}

static void check_method(Verifier *verifier, const MemberInfo *method) {
    const Code *code = method->code;
    arena_free(&verifier->method_arena);
    verifier->method_memory = 0;
    verifier->method = method;
    verifier->code = code;
    verifier->created = NULL;
    verifier->starts = verifier_allocate(verifier, code->length, sizeof(bool));
    for (uint32_t bci = 0; bci < code->length; bci = bytecode_decode(code->bytes, bci).next) {
        verifier->starts[bci] = true;
    }
    check_handlers(verifier);
    verifier->bci = 0;
    verifier_enter_method(verifier);
    if (verifier->infers) {
        verifier_infer_types(verifier);
    } else {
        verifier_check_types(verifier);
    }
}

static bool check_all_methods(Verifier *verifier) {
    if (setjmp(verifier->failed)) {
        return false;
    }
    for (unsigned i = 0; i < verifier->file->method_count; i++) {
        if (verifier->file->methods[i].code) {
            check_method(verifier, &verifier->file->methods[i]);
        }
    }
    return true;
}

bool class_check_methods(Class *class, Failure *failure) {
    const ClassFile *file = class_file_of(class);
    if (file->code_fault) {
        *failure = *file->code_fault;
        return false;
    }
    Arena scratch = {0};
    Verifier *verifier = ARENA_NEW(&scratch, Verifier, 1);
    verifier->class = class;
    verifier->file = file;
    verifier->failure = failure;
    verifier->infers = file->major_version < VERSION_STACK_MAPS;
    verifier_make_basic_types(verifier);
    bool passed = check_all_methods(verifier);
    // The first version with stack maps may do without them.
    if (!passed && verifier->may_infer_instead && file->major_version == VERSION_STACK_MAPS) {
        verifier->infers = true;
        passed = check_all_methods(verifier);
    }
    arena_free(&verifier->method_arena);
    arena_free(&verifier->class_arena);
    arena_free(&scratch);
    return passed;
}

bool class_verify(Class *class, Failure *failure) {
    if (class->state != CLASS_UNVERIFIED) {
        return true;
    }
    if (class->super && !class_verify(class->super, failure)) {
        return false;
    }
    for (unsigned i = 0; i < class->interface_count; i++) {
        if (!class_verify(class->interfaces[i], failure)) {
            return false;
        }
    }
    if (!(class->flags & CLASS_TRUSTED) && !class_check_methods(class, failure)) {
        return false;
    }
    // Another thread may have verified it too, and gone on to initialise it.
    uint8_t unverified = CLASS_UNVERIFIED;
    atomic_compare_exchange_strong(&class->state, &unverified, (uint8_t)class_state_once_verified(class));
    return true;
}
