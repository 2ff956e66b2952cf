// What jvmc says about its options, on standard output.
#pragma once

#include <stdbool.h>

// The common options on one screen, or all of them under headings.
void help_print(bool is_full);

// One line for each option or value that may complete `word`. "OPTION=PREFIX" asks for a value, however the option is
// typed. The lines ":files" and ":folders" leave the work to the shell, and ":inputs" says that OPTION takes no value.
void help_print_completions(const char *word);
