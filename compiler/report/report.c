// Every table of sizes adds up to the file's size.
#include "report/report.h"

#include <inttypes.h>
#include <llvm-c/Core.h>
#include <llvm-c/Object.h>

#include "base/fatal.h"
#include "host/whole_file.h"
#include "image/ledger.h"
#include "image/objects.h"
#include "names/symbols.h"

typedef struct Executable {
    LLVMMemoryBufferRef buffer;
    LLVMBinaryRef binary;
} Executable;

// What belongs to no class.
typedef enum Rest { REST_C_CODE, REST_OBJECTS, REST_DATA, REST_SYMBOLS, REST_HEADERS, REST_COUNT } Rest;

static const char *const part_names[] = {"compiled Java code", "class metadata", "bytecode and resources"};
static const char *const rest_names[] = {"the runtime and other C code", "string literals and Class objects",
                                         "call-site tables and other data", "symbols and debugging information",
                                         "ELF headers and padding"};

static Executable open_executable(const char *path) {
    Executable executable = {0};
    char *message = NULL;
    if (!LLVMCreateMemoryBufferWithContentsOfFile(path, &executable.buffer, &message)) {
        executable.binary = LLVMCreateBinary(executable.buffer, NULL, &message);
    }
    if (!executable.binary) {
        fatal("--report: cannot measure the output: %s", message);
    }
    return executable;
}

static void close_executable(Executable executable) {
    LLVMDisposeBinary(executable.binary);
    LLVMDisposeMemoryBuffer(executable.buffer);
}

void report_measure_code(const Program *program, const char *path) {
    g_autoptr(GHashTable) owners = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < program->methods->len; i++) {
        const Method *method = program->methods->pdata[i];
        g_hash_table_insert(owners, (void *)symbol_code(method), method->owner);
    }
    Executable executable = open_executable(path);
    LLVMSymbolIteratorRef symbol = LLVMObjectFileCopySymbolIterator(executable.binary);
    for (; !LLVMObjectFileIsSymbolIteratorAtEnd(executable.binary, symbol); LLVMMoveToNextSymbol(symbol)) {
        const Class *owner = g_hash_table_lookup(owners, LLVMGetSymbolName(symbol));
        if (owner) {
            ledger_add_class(program, owner, PART_CODE, LLVMGetSymbolSize(symbol));
        }
    }
    LLVMDisposeSymbolIterator(symbol);
    close_executable(executable);
}

static Rest rest_of_section(const char *name) {
    if (g_str_has_prefix(name, ".text")) {
        return REST_C_CODE;
    }
    if (g_str_has_prefix(name, OBJECTS_SECTION)) {
        return REST_OBJECTS;
    }
    bool is_symbolic = strcmp(name, ".symtab") == 0 || strcmp(name, ".strtab") == 0 || g_str_has_prefix(name, ".debug");
    return is_symbolic ? REST_SYMBOLS : REST_DATA;
}

// Returns the file's size. LLVM gives the start of the file for the contents of a section that takes no room in it.
static uint64_t measure_sections(const char *path, uint64_t *rest) {
    Executable executable = open_executable(path);
    uint64_t size = rest[REST_HEADERS] = LLVMGetBufferSize(executable.buffer);
    LLVMSectionIteratorRef section = LLVMObjectFileCopySectionIterator(executable.binary);
    for (; !LLVMObjectFileIsSectionIteratorAtEnd(executable.binary, section); LLVMMoveToNextSection(section)) {
        const char *name = LLVMGetSectionName(section);
        if (name && LLVMGetSectionContents(section) != LLVMGetBufferStart(executable.buffer)) {
            rest[rest_of_section(name)] += LLVMGetSectionSize(section);
            rest[REST_HEADERS] -= LLVMGetSectionSize(section);
        }
    }
    LLVMDisposeSectionIterator(section);
    close_executable(executable);
    return size;
}

static uint64_t total_of(const Account *account) {
    return account->sizes[PART_CODE] + account->sizes[PART_METADATA] + account->sizes[PART_ARCHIVE];
}

static int compare_accounts(const void *left_pointer, const void *right_pointer) {
    const Account *left = *(const Account *const *)left_pointer;
    const Account *right = *(const Account *const *)right_pointer;
    if (total_of(left) != total_of(right)) {
        return total_of(left) < total_of(right) ? 1 : -1;
    }
    return strcmp(left->name, right->name);
}

typedef char *Grouping(const Account *account);

static char *by_module(const Account *account) {
    return g_strdup(account->module);
}

static char *by_package(const Account *account) {
    return strchr(account->name, '/') ? g_strdelimit(g_path_get_dirname(account->name), "/", '.')
                                      : g_strdup("(no package)");
}

static char *by_class(const Account *account) {
    return g_strdelimit(g_strdup(account->name), account->is_class ? "/" : "", '.');
}

static void append_table(GString *out, const char *title, const GPtrArray *accounts, Grouping *group, uint64_t shared) {
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    for (guint i = 0; i < accounts->len; i++) {
        const Account *account = accounts->pdata[i];
        g_autofree char *name = group(account);
        Account *row = g_hash_table_lookup(by_name, name);
        if (!row) {
            row = g_new0(Account, 1);
            row->name = name;
            g_hash_table_insert(by_name, g_steal_pointer(&name), row);
            g_ptr_array_add(rows, row);
        }
        for (Part part = 0; part < PART_COUNT; part++) {
            row->sizes[part] += account->sizes[part];
        }
    }
    g_ptr_array_sort(rows, compare_accounts);
    g_string_append_printf(out, "\n# %s\n%10s %10s %10s %10s\n", title, "bytes", "code", "metadata", "archive");
    g_string_append_printf(out, "%10" PRIu64 " %10s %10s %10s  (shared)\n", shared, "-", "-", "-");
    for (guint i = 0; i < rows->len; i++) {
        const Account *row = rows->pdata[i];
        g_string_append_printf(out, "%10" PRIu64 " %10" PRIu64 " %10" PRIu64 " %10" PRIu64 "  %s\n", total_of(row),
                               row->sizes[PART_CODE], row->sizes[PART_METADATA], row->sizes[PART_ARCHIVE], row->name);
    }
}

void report_write(const Program *program, const char *executable, const char *path) {
    g_autoptr(GPtrArray) accounts = ledger_accounts();
    Account all = {0};
    for (guint i = 0; i < accounts->len; i++) {
        for (Part part = 0; part < PART_COUNT; part++) {
            all.sizes[part] += ((const Account *)accounts->pdata[i])->sizes[part];
        }
    }
    uint64_t rest[REST_COUNT] = {0};
    uint64_t size = measure_sections(executable, rest);
    rest[REST_C_CODE] -= all.sizes[PART_CODE];
    rest[REST_DATA] -= all.sizes[PART_METADATA] + all.sizes[PART_ARCHIVE];

    g_autoptr(GString) out = g_string_new(NULL);
    g_string_append_printf(out, "# File\n%10" PRIu64 "  bytes in all\n\n# Parts\n", size);
    for (Part part = 0; part < PART_COUNT; part++) {
        g_string_append_printf(out, "%10" PRIu64 "  %s\n", all.sizes[part], part_names[part]);
    }
    for (Rest part = 0; part < REST_COUNT; part++) {
        g_string_append_printf(out, "%10" PRIu64 "  %s\n", rest[part], rest_names[part]);
    }
    append_table(out, "Modules", accounts, by_module, size - total_of(&all));
    append_table(out, "Packages", accounts, by_package, size - total_of(&all));
    append_table(out, "Classes", accounts, by_class, size - total_of(&all));
    report_append_reasons(program, out);
    whole_file_write(path, out->str, -1);
}
