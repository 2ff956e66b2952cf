// The parts of firmware_write_image. runtime/contract/firmware.h describes what they write.
#pragma once

#include "firmware/contents.h"
#include "firmware/record.h"

typedef struct FirmwareImage {
    const Firmware *firmware;
    const Contents *contents;
    GString *flash;
    GString *texts;
    GHashTable *text_labels;
    GHashTable *table_labels;
    unsigned label_count;
} FirmwareImage;

// These return the symbol of what they put in flash. The first gives NULL for NULL, and the second for an empty record.
const char *image_put_text(FirmwareImage *image, const char *text);
const char *image_put_table(FirmwareImage *image, Record *record);

void image_put_class(FirmwareImage *image, Class *class);
void image_put_method(FirmwareImage *image, const Method *method);
