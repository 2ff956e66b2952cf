// In an executable, C code runs only while the VM does, and cannot end it.
#include "jni/owner.h"

bool jni_vm_is_running(void) {
    return true;
}

jint jni_destroy_vm(__attribute__((unused)) JavaVM *vm) {
    return JNI_ERR;
}
