// Tells the library of --enable-preview.
#include "options/options.h"
#include "vm/native.h"

NATIVE(preview_is_enabled, "jdk/internal/misc/PreviewFeatures", "isPreviewEnabled", "()Z") {
    return int_value(vm_options.enables_preview);
}
