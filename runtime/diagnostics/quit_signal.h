// Answers SIGQUIT with a thread dump.
//
// The thread that does so would slow down the start and the end of every program, so it starts only with the first
// signal. A handler cannot start one, and leaves that to the thread that it interrupted.
#pragma once

void quit_signal_install(void);

// Starts the thread now. Call this before the program's own C code runs, which may never return to the runtime.
void quit_signal_prepare(void);
