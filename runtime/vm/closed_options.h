// The module options of a closed image, which has no module system.
#pragma once

// Among the archive's data files. Each line is a module of the boot layer and its packages, with a space after each.
#define CLOSED_LAYER_FILE "boot-layer"

// Among the same files, if the compiled code has an access that modules refuse.
#define CLOSED_REFUSAL_FILE "refusal"

// Warns of unknown modules and packages as java does. Nothing else can notice these options in such a program, except
// a refused access, which ends it with an error. Call it only if there is a module option.
void closed_options_check(void);
