// Runs LLVM: from IR text to an object file.
#pragma once

#include "llvm/function.h"

typedef struct Backend Backend;

Backend *backend_new(const Program *program);

// Everything but the IR that decides the bytes of an object, for the cache's key.
const char *backend_identity(const Backend *backend, Effort effort);

// Any thread may call this.
GByteArray *backend_compile(const Backend *backend, Effort effort, const GString *text);

typedef struct ModuleText {
    Effort effort;
    const GString *text;
} ModuleText;

// Optimises each ModuleText as backend_compile does, and gives them all as one file.
GByteArray *backend_merge(const Backend *backend, const GArray *modules, Emit form);
