// Temporary folders, which are removed when jvmc exits, fails or is interrupted.
#pragma once

#define SCRATCH_PREFIX ".jvmc-"

// Makes a private folder in `parent`. Returns NULL, with errno set, if it cannot.
const char *scratch_make_folder(const char *parent);
