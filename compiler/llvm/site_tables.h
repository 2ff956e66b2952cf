// Encodes the tables of contract/site_format.h. Main thread only.
#pragma once

#include "llvm/function.h"
#include "llvm/stack_maps.h"

typedef struct SiteTables SiteTables;

SiteTables *site_tables_new(const Target *target);

// Turns the function's `sites` into its `positions`.
void site_tables_add_positions(SiteTables *tables, Function *function);

// Functions must come in the order in which they are linked.
void site_tables_add_function(SiteTables *tables, const Function *function, const MappedFunction *mapped);

// Defines the table that the function's linked frame points to.
void site_tables_add_linked_function(SiteTables *tables, const Function *function);

void site_tables_write(const SiteTables *tables, GString *assembly);
