// Signals from outside the process, as jdk.internal.misc.Signal offers them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// What a signal does: one of these, or the address of a C handler.
enum { SIGNAL_REFUSED = -1, SIGNAL_DEFAULT = 0, SIGNAL_IGNORED = 1, SIGNAL_QUEUED = 2 };

// Makes a write to a closed pipe, or past the limit on file sizes, fail rather than end the process.
void signals_survive_failed_writes(void);

// The same for a process that is not ours: only where it has left the default in place, and only for the writes during
// which `is_ours` holds. That runs in a signal handler.
void signals_survive_failed_writes_of(bool (*is_ours)(void));

// The number for a name such as "TERM", or -1.
int signal_number(const char *name);

// Returns the former action, or SIGNAL_REFUSED for a signal that is not the program's to handle. A signal that asks
// the process to end stays ignored if it was, as under `nohup`.
intptr_t signal_set_action(int number, intptr_t action);

// Sets SIGQUIT's handler, and unblocks it for the calling thread. If `interrupts`, it makes system calls fail.
void signals_handle_quit(void (*handler)(int number), bool interrupts);

// If set, a handler calls this before a queued signal ends the process.
extern void (*signals_before_exit)(void);

void signal_raise(int number);

// Until this is called, a queued signal ends the process with 128 plus its number as the status.
void signals_open_queue(void);

// Waits for a queued signal and returns its number. Only one thread may call this.
int signals_take(void);
