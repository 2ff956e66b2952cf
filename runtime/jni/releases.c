// The functions that JNI gained after JDK 17.
#include <string.h>

#include "jni/table.h"
#include "vm/strings.h"

_Static_assert(offsetof(JniTable, GetModule) + sizeof(void *) == sizeof(JniTable), "jni.h is that of JDK 17");

// Only the boot loader can define a class in that package.
static jboolean is_virtual_thread(UNUSED_ENV, jobject reference) {
    ENTER_RUNTIME;
    const Object *object = jni_object(reference);
    const Class *super = object ? object_class(object)->super : NULL;
    return super && strcmp(super->name, "java/lang/BaseVirtualThread") == 0;
}

static jlong get_string_utf_length_as_long(UNUSED_ENV, jstring reference) {
    ENTER_RUNTIME;
    Object *string = jni_object(reference);
    return (jlong)string_encode_utf8(string, 0, string_length(string), NULL);
}

void jni_fill_releases(JniWholeTable *table) {
    table->IsVirtualThread = is_virtual_thread;
    table->GetStringUTFLengthAsLong = get_string_utf_length_as_long;
}
