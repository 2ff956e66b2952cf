// Writes the report of --report: what fills the executable, and why it is there. docs/size.md describes it.
#pragma once

#include "program.h"

// Call while the executable has its symbols.
void report_measure_code(const Program *program, const char *path);

void report_write(const Program *program, const char *executable, const char *path);

// In report/reasons.c.
void report_append_reasons(const Program *program, GString *out);
