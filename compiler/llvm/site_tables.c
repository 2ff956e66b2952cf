#include "llvm/site_tables.h"

#include "base/fatal.h"
#include "base/varint.h"
#include "contract/abi.h"
#include "contract/site_format.h"
#include "names/symbols.h"
#include "llvm/frame_linking.h"

typedef struct Record {
    const uint8_t *bytes;
    uint32_t size;
    uint32_t offset;
} Record;

struct SiteTables {
    const Target *target;
    GByteArray *data;
    GByteArray *shapes;
    GHashTable *shape_records; // a set of Records, as are the next two
    GHashTable *scopes;        // of one function; the key is a method and its caller
    GHashTable *positions;     // likewise; the key is a scope and a bytecode index
    GByteArray *draft;         // the key being written
    Arena arena;
    GPtrArray *methods;
    GHashTable *method_numbers;
    GString *groups;
    unsigned group_count;
    GString *linked;
};

static guint hash_record(const void *key) {
    const Record *record = key;
    uint32_t hash = 0;
    for (uint32_t i = 0; i < record->size; i++) {
        hash = hash * 16777619 + record->bytes[i] + 1;
    }
    return hash;
}

static gboolean records_equal(const void *left_key, const void *right_key) {
    const Record *left = left_key;
    const Record *right = right_key;
    return left->size == right->size && memcmp(left->bytes, right->bytes, left->size) == 0;
}

SiteTables *site_tables_new(const Target *target) {
    SiteTables *tables = g_new(SiteTables, 1);
    *tables = (SiteTables){.target = target,
                           .data = g_byte_array_new(),
                           .shapes = g_byte_array_new(),
                           .shape_records = g_hash_table_new(hash_record, records_equal),
                           .scopes = g_hash_table_new(hash_record, records_equal),
                           .positions = g_hash_table_new(hash_record, records_equal),
                           .draft = g_byte_array_new(),
                           .methods = g_ptr_array_new(),
                           .method_numbers = g_hash_table_new(NULL, NULL),
                           .groups = g_string_new(NULL),
                           .linked = g_string_new(NULL)};
    // No position has offset 0.
    g_byte_array_append(tables->data, (const guint8 *)"", 1);
    return tables;
}

static void put(GByteArray *bytes, uint32_t value) {
    uint8_t encoded[VARINT_LONGEST];
    g_byte_array_append(bytes, encoded, varint_write(encoded, value));
}

static GByteArray *start_record(const SiteTables *tables) {
    return g_byte_array_set_size(tables->draft, 0);
}

// Tells whether the draft is in the set already. If not, the caller writes its record at the end of `out`.
static bool find_or_place(SiteTables *tables, GHashTable *set, const GByteArray *out, uint32_t *offset) {
    Record record = {tables->draft->data, tables->draft->len, out->len};
    const Record *known = g_hash_table_lookup(set, &record);
    *offset = known ? known->offset : record.offset;
    if (!known) {
        record.bytes = arena_copy(&tables->arena, record.bytes, record.size);
        g_hash_table_add(set, arena_copy(&tables->arena, &record, sizeof record));
    }
    return known != NULL;
}

static uint32_t share_shape(SiteTables *tables) {
    uint32_t offset = 0;
    if (!find_or_place(tables, tables->shape_records, tables->shapes, &offset)) {
        g_byte_array_append(tables->shapes, tables->draft->data, tables->draft->len);
    }
    return offset;
}

static uint32_t method_number(SiteTables *tables, Method *method) {
    void *number = GUINT_TO_POINTER(tables->methods->len);
    if (!g_hash_table_lookup_extended(tables->method_numbers, method, NULL, &number)) {
        g_hash_table_insert(tables->method_numbers, method, GUINT_TO_POINTER(tables->methods->len));
        number = GUINT_TO_POINTER(tables->methods->len);
        g_ptr_array_add(tables->methods, method);
    }
    return GPOINTER_TO_UINT(number);
}

static int32_t line_of(Method *method, uint32_t bci) {
    const Code *code = method_code(method);
    return code ? code_line(code, bci) : SITE_NATIVE_LINE;
}

static uint32_t add_scope(SiteTables *tables, Method *method, uint32_t caller) {
    uint32_t number = method_number(tables, method);
    uint32_t scope = 0;
    put(start_record(tables), number);
    put(tables->draft, caller);
    if (!find_or_place(tables, tables->scopes, tables->data, &scope)) {
        put(tables->data, number);
        put(tables->data, (uint32_t)(line_of(method, 0) - SITE_NATIVE_LINE));
        put(tables->data, caller ? scope - caller : 0);
    }
    return scope;
}

static uint32_t add_position(SiteTables *tables, const Position *position) {
    if (!position || position->record) {
        return position ? position->record : 0;
    }
    Method *method = position->method;
    uint32_t scope = add_scope(tables, method, add_position(tables, position->caller));
    uint32_t *offset = &((Position *)position)->record;
    put(start_record(tables), scope);
    put(tables->draft, position->bci);
    if (!find_or_place(tables, tables->positions, tables->data, offset)) {
        put(tables->data, *offset - scope);
        put(tables->data, position->bci);
        put(tables->data, zigzag_encode(line_of(method, position->bci) - line_of(method, 0)));
    }
    return *offset;
}

void site_tables_add_positions(SiteTables *tables, Function *function) {
    g_autoptr(GPtrArray) sites = g_steal_pointer(&function->sites);
    function->positions = g_array_sized_new(false, false, sizeof(uint32_t), sites->len);
    for (guint i = 0; i < sites->len; i++) {
        uint32_t position = add_position(tables, sites->pdata[i]);
        g_array_append_val(function->positions, position);
    }
    g_hash_table_remove_all(tables->scopes);
    g_hash_table_remove_all(tables->positions);
}

static uint32_t add_frame(SiteTables *tables, const MappedFunction *mapped) {
    const Target *target = tables->target;
    const UnwindInfo *unwind = &mapped->unwind;
    GByteArray *record = start_record(tables);
    uint32_t return_distance = target->return_address_size;
    for (uint32_t i = 0; i < unwind->saved_count; i++) {
        if (unwind->saved[i].number == target->link_register) {
            return_distance = unwind->saved[i].distance;
        }
    }
    if (!return_distance) {
        panic("%s does not save its return address", mapped->symbol);
    }
    put(record, mapped->stack_size + target->return_address_size);
    put(record, return_distance);
    put(record, unwind->saved_count);
    for (uint32_t i = 0; i < unwind->saved_count; i++) {
        put(record, unwind->saved[i].number);
        put(record, unwind->saved[i].distance);
    }
    return share_shape(tables);
}

static uint32_t add_roots(SiteTables *tables, const GArray *roots) {
    const RootPair *pairs = &g_array_index(roots, RootPair, 0);
    uint32_t derived_count = 0;
    for (guint i = 0; i < roots->len; i++) {
        derived_count += pairs[i].base != pairs[i].derived;
    }
    GByteArray *record = start_record(tables);
    put(record, derived_count);
    for (guint i = 0; i < roots->len; i++) {
        if (pairs[i].base != pairs[i].derived) {
            put(record, pairs[i].derived);
            put(record, pairs[i].base);
        }
    }
    put(record, roots->len - derived_count);
    for (guint i = 0; i < roots->len; i++) {
        if (pairs[i].base == pairs[i].derived) {
            put(record, pairs[i].base);
        }
    }
    return share_shape(tables);
}

static void add_group(SiteTables *tables, const Function *function, uint32_t frame, const MappedSite *sites,
                      uint32_t count) {
    g_autoptr(GByteArray) group = g_byte_array_new();
    put(group, frame);
    put(group, count);
    uint32_t last_position = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t position = g_array_index(function->positions, uint32_t, sites[i].id);
        uint32_t landing = sites[i].landing_offset;
        uint32_t distance = i ? sites[i].return_offset - sites[i - 1].return_offset : 0;
        put(group, distance << 1 | (landing != 0));
        if (landing) {
            put(group, zigzag_encode((int32_t)(landing - sites[i].return_offset)));
        }
        put(group, add_roots(tables, sites[i].roots));
        put(group, zigzag_encode((int32_t)(position - last_position)));
        last_position = position;
    }
    g_string_append_printf(tables->groups, "\t.long \"%s\"+%u-jvmc_site_groups, %u\n", function->symbol,
                           sites[0].return_offset, tables->data->len);
    tables->group_count++;
    g_byte_array_append(tables->data, group->data, group->len);
}

void site_tables_add_function(SiteTables *tables, const Function *function, const MappedFunction *mapped) {
    uint32_t frame = add_frame(tables, mapped);
    for (guint first = 0; first < mapped->sites->len; first += SITES_PER_GROUP) {
        add_group(tables, function, frame, &g_array_index(mapped->sites, MappedSite, first),
                  MIN(mapped->sites->len - first, (guint)SITES_PER_GROUP));
    }
}

static void start_table(GString *assembly, const char *name) {
    g_string_append_printf(assembly, "\t.balign 4\n\t.globl \"%s\"\n\"%s\":\n", name, name);
}

void site_tables_add_linked_function(SiteTables *tables, const Function *function) {
    g_autofree char *name = symbol_sites(function->symbol);
    start_table(tables->linked, name);
    for (guint i = 0; i < function->positions->len; i++) {
        g_string_append_printf(tables->linked, "\t.long %u\n", g_array_index(function->positions, uint32_t, i));
    }
}

static void write_bytes(GString *assembly, const char *name, const GByteArray *bytes) {
    enum { BYTES_PER_LINE = 256 };
    start_table(assembly, name);
    for (guint start = 0; start < bytes->len; start += BYTES_PER_LINE) {
        g_string_append(assembly, "\t.ascii \"");
        for (guint i = start; i < MIN(start + BYTES_PER_LINE, bytes->len); i++) {
            uint8_t byte = bytes->data[i];
            const char octal[] = {'\\', (char)('0' + (byte >> 6)), (char)('0' + (byte >> 3 & 7)),
                                  (char)('0' + (byte & 7))};
            g_string_append_len(assembly, octal, sizeof octal);
        }
        g_string_append(assembly, "\"\n");
    }
}

void site_tables_write(const SiteTables *tables, GString *assembly) {
    g_string_append(assembly, "\t.section .rodata\n");
    g_string_append(assembly, tables->linked->str);
    start_table(assembly, "jvmc_site_group_count");
    g_string_append_printf(assembly, "\t.long %u\n", tables->group_count);
    start_table(assembly, "jvmc_site_groups");
    g_string_append(assembly, tables->groups->str);
    start_table(assembly, "jvmc_site_methods");
    for (guint i = 0; i < tables->methods->len; i++) {
        const Method *method = tables->methods->pdata[i];
        g_string_append_printf(assembly, "\t.long \"%s\"-jvmc_site_methods\n", symbol_method(method));
    }
    write_bytes(assembly, "jvmc_site_shapes", tables->shapes);
    write_bytes(assembly, "jvmc_site_data", tables->data);
}
