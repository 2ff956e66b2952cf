// Compresses a container into a volume of the archive: see archive/format.h.
#pragma once

#include "classpath/container.h"

// The caller frees the result. Equal files give equal bytes, on any number of threads.
GBytes *volume_encode(const Container *container, bool compresses, unsigned threads);

// Changes whenever volume_encode could give other bytes for the same files.
const char *volume_encoder_version(bool compresses);
