// The module options of a closed image, which has no module system.
#pragma once

// Warns of unknown modules and packages as java does. Nothing else can notice these options in such a program, except
// a refused access, which ends it with an error. Call it only if there is a module option.
void closed_options_check(void);
