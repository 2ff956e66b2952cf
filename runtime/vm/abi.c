// Holds the structures to the offsets that compiled code uses.
#include "contract/abi.h"

#include "classes/class.h"
#include "threads/thread.h"

#define WORD sizeof(void *)
#define ASSERT_OFFSET(Type, member, offset) _Static_assert(offsetof(Type, member) == (offset), #Type "." #member)

ASSERT_OFFSET(Thread, stack_limit, THREAD_STACK_LIMIT_OFFSET(WORD));
ASSERT_OFFSET(Thread, buffer_top, THREAD_BUFFER_TOP_OFFSET(WORD));
ASSERT_OFFSET(Thread, buffer_end, THREAD_BUFFER_END_OFFSET(WORD));
ASSERT_OFFSET(Thread, exception, THREAD_EXCEPTION_OFFSET(WORD));
ASSERT_OFFSET(Thread, object, THREAD_OBJECT_OFFSET(WORD));
ASSERT_OFFSET(Thread, transition, THREAD_TRANSITION_OFFSET(WORD));
ASSERT_OFFSET(Thread, poll, THREAD_POLL_OFFSET(WORD));
ASSERT_OFFSET(Thread, thin_lock, THREAD_THIN_LOCK_OFFSET(WORD));
ASSERT_OFFSET(Thread, frames, THREAD_FRAMES_OFFSET(WORD));
ASSERT_OFFSET(Thread, monitor_count, THREAD_MONITOR_COUNT_OFFSET(WORD));

ASSERT_OFFSET(Class, state, CLASS_STATE_OFFSET);
ASSERT_OFFSET(Class, kind, CLASS_KIND_OFFSET);
ASSERT_OFFSET(Class, element_shift, CLASS_ELEMENT_SHIFT_OFFSET);
ASSERT_OFFSET(Class, itable_mask, CLASS_ITABLE_MASK_OFFSET);
ASSERT_OFFSET(Class, itable_shift, CLASS_ITABLE_SHIFT_OFFSET);
ASSERT_OFFSET(Class, itable_collides, CLASS_ITABLE_COLLIDES_OFFSET);
ASSERT_OFFSET(Class, mirror, CLASS_MIRROR_OFFSET);
ASSERT_OFFSET(Class, display, CLASS_DISPLAY_OFFSET);
ASSERT_OFFSET(Class, itable, CLASS_ITABLE_OFFSET(WORD));
ASSERT_OFFSET(Class, component, CLASS_COMPONENT_OFFSET(WORD));
ASSERT_OFFSET(Class, vtable, CLASS_VTABLE_OFFSET(WORD));

ASSERT_OFFSET(Method, entry, METHOD_ENTRY_OFFSET);
_Static_assert(sizeof(Method) == METHOD_SIZE(WORD), "Method");
