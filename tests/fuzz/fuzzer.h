// What libFuzzer calls with each input. A fault is a crash, a sanitizer's report or an abort.
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
