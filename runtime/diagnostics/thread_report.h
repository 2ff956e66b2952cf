// The thread dump that SIGQUIT asks for, in HotSpot's format.
#pragma once

// Stops the other threads while it looks at them, and then writes to standard output. Can collect.
void thread_report_print(void);
