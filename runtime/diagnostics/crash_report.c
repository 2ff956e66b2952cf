// Runs in a signal handler, in a process whose state is suspect, so it takes no lock and allocates nothing.
#include "diagnostics/crash_report.h"

#include <execinfo.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "contract/image.h"
#include "diagnostics/frame_text.h"
#include "diagnostics/perf_file.h"
#include "interpreter/activation.h"
#include "platform/crashes.h"
#include "stack/backtrace.h"

// In words: how far below the top of its frame a function may keep its return address, and how deep C frames may be.
enum { FARTHEST_RETURN_SLOT = 20, LONGEST_SEARCH = 2048 };

extern const char jvmc_personality[]; // follows all compiled code

__attribute__((format(printf, 1, 2))) static void print(const char *format, ...) {
    char text[2 * MESSAGE_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (write(STDERR_FILENO, text, (size_t)length < sizeof text ? (size_t)length : sizeof text - 1) < 0) {
        return; // there is nobody to tell
    }
}

static bool print_frame(const JavaFrame *frame, void *context) {
    unsigned *count = context;
    if (!frame_is_hidden(frame) && ++*count <= BACKTRACE_MOST_FRAMES) {
        print("\tat %s\n", text_of_frame(frame).text);
    }
    return *count < BACKTRACE_MOST_FRAMES;
}

static Method *compiled_method_at(uintptr_t address) {
    Method *found = NULL;
    for (uint32_t i = 0; address && address < (uintptr_t)jvmc_personality && i < jvmc_image.class_count; i++) {
        const Class *class = jvmc_image.classes[i];
        for (Method *method = class->methods; method < class->methods + class->method_count; method++) {
            if ((uintptr_t)method->entry <= address && (!found || method->entry > found->entry)) {
                found = method;
            }
        }
    }
    return found;
}

// Whether compiled frames lead from `point` exactly to `end`.
static bool leads_to(FramePoint point, const char *end) {
    for (CallSite site; point.stack_pointer && point.stack_pointer < end && call_site_find(point.address, &site);) {
        point = frame_point_caller(point, &site);
    }
    return point.stack_pointer == end;
}

// Steps out of a method at an instruction that is no call site. Its frame has the size that its sites give.
static FramePoint step_out(FramePoint point, const char *end) {
    const Method *method = compiled_method_at(point.address);
    uintptr_t first = method ? call_site_first_after((uintptr_t)method->entry) : 0;
    CallSite site;
    bool fits = first && point.stack_pointer && compiled_method_at(first - 1) == method &&
                call_site_find(first, &site) && point.stack_pointer + site.frame_size <= end;
    return fits ? frame_point_caller(point, &site) : (FramePoint){0};
}

static bool is_running_frame(FramePoint point, const char *end) {
    CallSite site;
    return !call_site_find(point.address, &site) && leads_to(step_out(point, end), end);
}

// The innermost compiled frame faulted itself, or else called C code directly. There are no tables for C's frames, so
// this looks among them for a return address that fits.
static FramePoint find_running_frame(const Crash *crash, const char *end) {
    uintptr_t *bottom = (uintptr_t *)crash->stack_pointer;
    if (compiled_method_at(crash->instruction)) {
        return (FramePoint){(char *)bottom, crash->instruction};
    }
    if (is_running_frame((FramePoint){(char *)bottom, crash->link_register}, end)) {
        return (FramePoint){(char *)bottom, crash->link_register};
    }
    for (uintptr_t *slot = bottom; (char *)slot < end && slot < bottom + LONGEST_SEARCH; slot++) {
        for (uintptr_t *top = slot + 1; top <= slot + FARTHEST_RETURN_SLOT && compiled_method_at(*slot); top++) {
            if (is_running_frame((FramePoint){(char *)top, *slot}, end)) {
                return (FramePoint){(char *)top, *slot};
            }
        }
    }
    return (FramePoint){0};
}

// A method that has not made its frame yet still has its return address where the call left it.
static FramePoint frameless_caller(const Crash *crash) {
    uintptr_t *bottom = (uintptr_t *)crash->stack_pointer;
    return crash->link_register ? (FramePoint){(char *)bottom, crash->link_register}
                                : (FramePoint){(char *)(bottom + 1), *bottom};
}

// The walker starts at the latest transition, and so misses compiled frames that were running.
static void print_running_frames(const Thread *thread, const Crash *crash, unsigned *count) {
    const Activation *activation = thread->transition->is_activation ? activation_of(thread->transition) : NULL;
    if (!activation || activation->native || activation->resumption != RESUME_RESULT ||
        crash->stack_pointer < thread->stack_end) {
        return;
    }
    const char *end = (const char *)activation->call_stack;
    FramePoint point = find_running_frame(crash, end);
    Method *method = compiled_method_at(point.address);
    if (!method || !point.stack_pointer) {
        return;
    }
    print_frame(&(JavaFrame){method, 0, -1}, count);
    point = step_out(point, end);
    point = leads_to(point, end) ? point : frameless_caller(crash);
    bool is_whole = leads_to(point, end);
    for (CallSite site; is_whole && point.stack_pointer && call_site_find(point.address, &site);
         point = frame_point_caller(point, &site)) {
        for (SourcePosition position = {.caller = site.position}; position.caller;) {
            position = call_site_position(position.caller);
            print_frame(&(JavaFrame){position.method, position.bci, position.line}, count);
        }
    }
}

static void print_stack(const Crash *crash) {
    Thread *thread = current_thread;
    unsigned count = 0;
    if (thread && thread->transition) {
        if (!FRAMES_ARE_LINKED) {
            print_running_frames(thread, crash, &count);
        }
        stack_for_each_frame(thread, print_frame, &count);
    }
}

__attribute__((used, retain)) void jvmc_print_stack(uintptr_t instruction, uintptr_t stack_pointer) {
    print_stack(&(Crash){.instruction = instruction, .stack_pointer = stack_pointer});
}

static void report(const Crash *crash) {
    perf_file_remove();
    const Thread *thread = current_thread;
    print("jvmc: fatal error: SIG%s", crash->signal);
    if (crash->has_address) {
        print(" at address 0x%" PRIxPTR, crash->address);
    }
    if (thread && thread->object) {
        print(" in thread \"%s\"\n", text_of_thread(thread->object).text);
    } else {
        print(" in a thread that runs no Java code\n");
    }
    print_stack(crash);
    // This comes last because it takes the dynamic linker's lock.
    print("The instruction is in ");
    backtrace_symbols_fd(&(void *){(void *)crash->instruction}, 1, STDERR_FILENO);
}

void crash_report_install(void) {
    crashes_handle(report);
}
