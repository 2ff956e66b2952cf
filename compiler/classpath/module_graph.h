// How the JDK's modules relate: which loader defines each, which are in the boot layer, and what each requires.
#pragma once

#include "classpath/jdk.h"

// Fills in each Module's `info` and `loader`, and resolves the modules that `java` does for a class-path program.
void module_graph_read(Jdk *jdk);

// These mark the module and all that it requires.
void module_graph_resolve(const Jdk *jdk, Module *module);
void module_graph_carry(const Jdk *jdk, Module *module, const char *reason);

// Hides every module but these, and those that they require, as if the JDK had no others.
void module_graph_limit(Jdk *jdk, const GPtrArray *modules);
