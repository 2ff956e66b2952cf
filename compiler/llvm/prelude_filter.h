// Gives a module only those of the prelude's functions that it calls. LLVM then parses, links and expands no others,
// and the cache's keys do not depend on them.
#pragma once

#include <glib.h>

typedef struct PreludeFilter PreludeFilter;

// In `prelude`, each function's declaration is one line.
PreludeFilter *prelude_filter_new(const char *prelude);

// Puts what the module needs in front of it. Any thread may call this.
void prelude_filter_complete(const PreludeFilter *filter, GString *module);
