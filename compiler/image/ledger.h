// Says whom each byte of the executable is for. The stages enter what they write, if a report was asked for.
#pragma once

#include "archive/archive.h"
#include "program.h"

typedef enum Part { PART_CODE, PART_METADATA, PART_ARCHIVE, PART_COUNT } Part;

// A class, or a file that is not one.
typedef struct Account {
    const char *module; // or the entry of the class path
    const char *name;   // with slashes
    bool is_class;
    uint64_t sizes[PART_COUNT];
} Account;

void ledger_add_class(const Program *program, const Class *class, Part part, uint64_t size);

// Enters the files of an encoded volume. Each gets a share of its compressed block.
void ledger_add_volume(const Program *program, const Volume *volume, uint64_t size);

// The Accounts, in no order. The caller frees the array.
GPtrArray *ledger_accounts(void);
