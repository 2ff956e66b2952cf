// Writes the ready-made data of contract/image.h and contract/known.h, for what image/selection.h has chosen.
#pragma once

#include "program.h"

// `options` are the baked-in VM options, ended by NULL. Adds the object file to Program.objects.
void image_write(Program *program, const char *const *options);
