// IR for the fast paths of the runtime's services, each with its call for when the fast path fails.
#include "classes/environment.h"
#include "classpath/jdk.h"
#include "contract/abi.h"
#include "names/symbols.h"
#include "llvm/emitter.h"

enum { LONGEST_INLINE_ARRAY = 1 << 16 };

static void emit_thread_member(Emitter *emitter, const char *name, int offset) {
    emit(emitter, "$s = getelementptr i8, ptr %thread, i32 $d\n", name, offset);
}

static void emit_check(Emitter *emitter, const char *passes, const char *throw) {
    emit(emitter, "%_passes = $s\nbr i1 %_passes, label %_passed, label %_failed$+\n_failed:\n", passes);
    emit_site(emitter, NULL, throw);
    emit(emitter, "unreachable\n_passed:\n");
}

// Calls the service unless %_fast holds.
static void emit_slow_path(Emitter *emitter, const char *call, const Class *class) {
    emit(emitter, "br i1 %_fast, label %_done, label %_slow$+\n_slow:\n");
    emit_site_start(emitter, NULL);
    emit(emitter, call, class);
    emit_site_end(emitter);
    emit(emitter, "br label %_done\n_done:\n");
}

static void emit_stack_check(Emitter *emitter) {
    emit_thread_member(emitter, "%_slot", THREAD_STACK_LIMIT_OFFSET(word_size(emitter)));
    emit(emitter,
         "%_limit = load volatile $W, ptr %_slot$M\n"
         "%_stack = call $W @llvm.read_register.$W(metadata !4) memory(none)\n"
         "%_fast = icmp uge $W %_stack, %_limit\n",
         "thread");
    emit_slow_path(emitter, "void $@check_stack()", NULL);
}

static void emit_poll(Emitter *emitter) {
    emit_thread_member(emitter, "%_slot", THREAD_POLL_OFFSET(word_size(emitter)));
    emit(emitter, "%_asked = load volatile i32, ptr %_slot$M\n%_fast = icmp eq i32 %_asked, 0\n", "thread");
    emit_slow_path(emitter, "void $@poll()", NULL);
}

// Where the processor keeps loads in order this is a plain one, so that LLVM can take the check out of a loop.
static void emit_initialization(Emitter *emitter, const Class *class) {
    bool is_in_flash = emitter->program->target->bare_metal;
    emit(emitter, "%_slot = getelementptr i8, ptr $G, i32 $d\n",
         is_in_flash ? symbol_state(class) : symbol_class(class), is_in_flash ? 0 : CLASS_STATE_OFFSET);
    emit(emitter, "%_state = load $s$M\n%_fast = icmp eq i8 %_state, $d\n",
         emitter->program->target->weak_ordering ? "atomic i8, ptr %_slot acquire, align 1" : "i8, ptr %_slot", "state",
         CLASS_INITIALIZED);
    emit_slow_path(emitter, "void $@initialize(ptr $K)", class);
}

// The buffer's ends are volatile so that LLVM cannot derive one new object from the last.
static void emit_bump(Emitter *emitter, const Class *class) {
    emit_thread_member(emitter, "%_top", THREAD_BUFFER_TOP_OFFSET(word_size(emitter)));
    emit_thread_member(emitter, "%_end", THREAD_BUFFER_END_OFFSET(word_size(emitter)));
    emit(emitter,
         "%_new = load volatile $R, ptr %_top$M\n"
         "%_limit = load volatile $R, ptr %_end$M\n"
         "%_next = getelementptr i8, $R %_new, i32 %_size\n"
         "%_fits = icmp ule $R %_next, %_limit\n"
         "br i1 %_fits, label %_fast, label %_slow$+\n"
         "_fast:\n"
         "store volatile $R %_next, ptr %_top$M\n"
         "store volatile i32 ptrtoint (ptr $K to i32), $R %_new$M\n",
         "thread", "thread", "thread", class, "class");
}

static void emit_array_bump(Emitter *emitter, const Class *class) {
    emit(emitter,
         "%_short = icmp ule i32 $A, $d\n"
         "br i1 %_short, label %_measure, label %_slow$+\n"
         "_measure:\n"
         "%_bytes = shl i32 $A, $d\n"
         "%_padded = add i32 %_bytes, $d\n"
         "%_size = and i32 %_padded, $d\n",
         LONGEST_INLINE_ARRAY, class->element_shift, ARRAY_ELEMENTS_OFFSET + OBJECT_ALIGNMENT - 1, -OBJECT_ALIGNMENT);
    emit_bump(emitter, class);
    emit(emitter, "%_length = getelementptr i8, $R %_new, i32 $d\nstore volatile i32 $A, $R %_length$M\n",
         ARRAY_LENGTH_OFFSET, "length");
}

static void emit_allocation(Emitter *emitter, const Node *node, const char *result) {
    bool is_array = node->kind == NODE_NEW_ARRAY;
    bool seldom = node->block->cold || (emitter->function->heat == HEAT_IDLE && node->block->frequency <= 1);
    bool bumps = emitter->program->collector->bump_allocation && emitter->function->effort != EFFORT_QUICK && !seldom &&
                 !program_spares_flash(emitter->program);
    if (bumps && is_array) {
        emit_array_bump(emitter, node->class);
    } else if (bumps) {
        emit(emitter, "%_size = bitcast i32 $d to i32\n", (int)node->class->instance_size);
        emit_bump(emitter, node->class);
    }
    if (bumps) {
        emit(emitter, "br label %_done\n_slow:\n");
    }
    emit_site_start(emitter, bumps ? "%_made" : result);
    emit(emitter, is_array ? "$R $@new_array(ptr $K, i32 signext $A)" : "$R $@new_instance(ptr $K)", node->class);
    emit_site_end(emitter);
    if (bumps) {
        g_autofree char *slow = g_strdup(emitter->label);
        emit(emitter, "br label %_done\n_done:\n$s = phi $R [%_new, %_fast], [%_made, %$S]\n", result, slow);
    }
}

static void emit_allocation_unless_given(Emitter *emitter, const Node *node) {
    emit(emitter, "%_lacks = icmp eq $R $A, null\nbr i1 %_lacks, label %_make, label %_given\n"
                  "_given:\nbr label %_either\n_make:\n");
    emit_allocation(emitter, node, "%_object");
    g_autofree char *made = g_strdup(emitter->label);
    emit(emitter, "br label %_either\n_either:\n%_ = phi $R [$A, %_given], [%_object, %$S]\n", made);
}

static void emit_state_word(Emitter *emitter) {
    emit(emitter,
         "%_word = getelementptr inbounds i8, $R $A, i32 $d\n%_state = load atomic i32, $R %_word monotonic, align 4\n",
         OBJECT_STATE_OFFSET);
}

static void emit_thin_lock(Emitter *emitter, const char *change, const char *counting, const char *call) {
    emit_state_word(emitter);
    emit_thread_member(emitter, "%_slot", THREAD_THIN_LOCK_OFFSET(word_size(emitter)));
    emit(emitter,
         "%_free = and i32 %_state, $d\n"
         "%_owner = load i32, ptr %_slot$M\n"
         "%_held = or i32 %_free, %_owner\n"
         "%_pair = cmpxchg $R %_word, $s\n"
         "%_fast = extractvalue {i32, i1} %_pair, 1\n",
         STATE_AGE_MASK, "thread", change);
    // A virtual thread must know whether it holds a monitor. The slow path counts for itself.
    if (jdk_release_of(environment_class_file_version()) >= 21) {
        emit_thread_member(emitter, "%_counter", THREAD_MONITOR_COUNT_OFFSET(word_size(emitter)));
        emit(emitter,
             "%_count = load i32, ptr %_counter$M\n%_step = zext i1 %_fast to i32\n"
             "%_counted = $s i32 %_count, %_step\nstore i32 %_counted, ptr %_counter$M\n",
             "thread", counting, "thread");
    }
    emit_slow_path(emitter, call, NULL);
}

static void emit_identity_hash(Emitter *emitter) {
    emit_state_word(emitter);
    emit(emitter,
         "%_hash = lshr i32 %_state, $d\n"
         "%_tag = and i32 %_state, $d\n"
         "%_unlocked = icmp eq i32 %_tag, $d\n"
         "%_hashed = icmp ne i32 %_hash, 0\n"
         "%_known = and i1 %_unlocked, %_hashed\n"
         "br i1 %_known, label %_fast, label %_slow$+\n"
         "_fast:\nbr label %_done\n_slow:\n",
         STATE_PAYLOAD_SHIFT, STATE_TAG_MASK, STATE_UNLOCKED);
    emit_site(emitter, "%_made", "i32 $@identity_hash($R $A)");
    g_autofree char *slow = g_strdup(emitter->label);
    emit(emitter, "br label %_done\n_done:\n%_ = phi i32 [%_hash, %_fast], [%_made, %$S]\n", slow);
}

static void emit_caught(Emitter *emitter) {
    if (!links_frames(emitter)) {
        emit(emitter, "%_pad = landingpad token cleanup\n");
    }
    emit_thread_member(emitter, "%_slot", THREAD_EXCEPTION_OFFSET(word_size(emitter)));
    emit(emitter, "%_ = load volatile $R, ptr %_slot\nstore volatile $R null, ptr %_slot\n");
}

bool emit_service(Emitter *emitter, const Node *node) {
    switch (node->kind) {
    case NODE_CHECK_NULL:
        emit_check(emitter, "icmp ne $R $A, null", "void $@throw_null_pointer()");
        return true;
    case NODE_CHECK_BOUNDS:
        emit_check(emitter, "icmp ult i32 $A, $B", "void $@throw_array_index(i32 signext $A, i32 signext $B)");
        return true;
    case NODE_CHECK_DIVISOR:
        emit_check(emitter, node_input(node, 0)->type == TYPE_INT ? "icmp ne i32 $A, 0" : "icmp ne i64 $A, 0",
                   "void $@throw_division_by_zero()");
        return true;
    case NODE_CHECK_STACK:
        emit_stack_check(emitter);
        return true;
    case NODE_POLL:
        emit_poll(emitter);
        return true;
    case NODE_INITIALIZE:
        emit_initialization(emitter, node->class);
        return true;
    case NODE_NEW:
    case NODE_NEW_ARRAY:
        if (node->kind == NODE_NEW && node->inputs.count) {
            emit_allocation_unless_given(emitter, node);
        } else {
            emit_allocation(emitter, node, "%_");
        }
        return true;
    case NODE_NEW_IN_FRAME:
        emit_frame_object(emitter, node);
        return true;
    case NODE_MONITOR_ENTER:
        emit_thin_lock(emitter, "i32 %_free, i32 %_held acquire monotonic", "add", "void $@monitor_enter($R $A)");
        return true;
    case NODE_MONITOR_EXIT:
        emit_thin_lock(emitter, "i32 %_held, i32 %_free release monotonic", "sub", "void $@monitor_exit($R $A)");
        return true;
    case NODE_IDENTITY_HASH:
        emit_identity_hash(emitter);
        return true;
    case NODE_CURRENT_THREAD:
        emit_thread_member(emitter, "%_slot", THREAD_OBJECT_OFFSET(word_size(emitter)));
        emit(emitter, "%_ = load $R, ptr %_slot, !nonnull !{}$M\n", "current");
        return true;
    case NODE_CAUGHT:
        emit_caught(emitter);
        return true;
    default:
        return false;
    }
}
