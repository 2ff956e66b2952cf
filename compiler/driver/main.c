// The compiler's entry point.
#include "base/fatal.h"

int main(void) {
    fatal("the driver is not implemented");
}
