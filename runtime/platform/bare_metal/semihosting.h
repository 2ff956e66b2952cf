// Requests to a debugger or an emulator, as Arm's semihosting specification has them. RISC-V shares the operations.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Set during a request. With nobody to answer, a request is a processor fault, which then cannot be reported.
extern volatile bool semihosting_is_waiting;
