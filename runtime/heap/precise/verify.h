// -XX:+VerifyBeforeGC and -XX:+VerifyAfterGC.
#pragma once

// Checks every root, reference and card, and aborts with a description of the first that is wrong. Call at a safepoint.
void verify_heap(const char *moment);
