// -XX:+HeapDumpOnOutOfMemoryError and -XX:+ExitOnOutOfMemoryError.
#pragma once

// Call before an OutOfMemoryError with this message is made. Can collect, and may end the process.
void out_of_memory_react(const char *message);
