// Prints the Java stack when the process faults or aborts.
#pragma once

void crash_report_install(void);
