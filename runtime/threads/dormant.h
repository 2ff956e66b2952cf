// The reference handler and the finalizer have nothing to do until a collection finds them work, and a short program
// ends sooner. So until then, or until another thread starts, they are alive in Java but unknown to the system.
#pragma once

#include "threads/thread.h"

// Calls `launch`, now or later, for a thread that has its object. False if it was called now and failed.
bool dormant_launch_or_defer(Thread *thread, bool (*launch)(Thread *thread));
