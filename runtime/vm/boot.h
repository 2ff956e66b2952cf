// Starting the class library, and ending the process.
#pragma once

// Brings the library to where `main` can run. Call on the main thread. A failure ends the process.
void boot_class_library(void);

// Prints the reports that the options ask for, and ends the process without waiting for any thread.
_Noreturn void boot_halt(int status);
