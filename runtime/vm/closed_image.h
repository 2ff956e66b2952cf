// An executable whose image holds all that it can run: see Image.closed.
#pragma once

// Ends the program, because it needs something after all that the compiler found it could not.
_Noreturn void closed_image_lacks(const char *kind, const char *name);
