// Rewrites a class file in place, at the same size, so that it compresses better: numbers that can be predicted from
// what came before become their distance from the prediction.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef enum FilterDirection { FILTER_ENCODE, FILTER_DECODE } FilterDirection;

// Any bytes may be given, and decoding gives them back exactly. What is not a class file stays as it is.
void delta_filter(uint8_t *bytes, size_t size, FilterDirection direction);
