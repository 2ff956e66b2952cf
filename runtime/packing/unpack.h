// Reads a packed class file: see packing/format.h. Any thread may, at any time.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// `model` and `stream` are offsets in the volume. Returns false if the stream is damaged.
bool packing_unpack(const uint8_t *volume, uint32_t model, uint32_t stream, uint8_t *bytes, uint32_t size);
