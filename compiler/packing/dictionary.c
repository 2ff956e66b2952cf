// A text is shared if that costs less than spelling it out in each file that uses it.
#include "packing/dictionary.h"

#include <string.h>

#include "classfile/reader.h"

enum { POOL_COUNT_OFFSET = 8, LONGEST_OFFSET = (1 << 24) - 1 };

typedef struct Text Text;
struct Text {
    const uint8_t *bytes;
    uint32_t length;
    uint32_t number; // in the order of first use
    uint32_t uses;
    uint32_t offset; // in the volume, or 0
    uint32_t votes;  // for `follower`
    uint16_t id;
    uint16_t follower;
    TextRole role;
    bool is_class; // a descriptor names it
};

// What the walk needs to know of a constant.
typedef struct Entry {
    Text *text;
    uint16_t parts[2];
    uint8_t tag;
    bool is_named;
} Entry;

struct Dictionary {
    GHashTable *set;  // of Texts
    GPtrArray *texts; // the same
    GPtrArray *pools; // a GArray of Entries for each file
    uint8_t buckets[NO_SHARED_TEXT];
};

static guint hash_text(const void *key) {
    const Text *text = key;
    guint hash = text->length;
    for (uint32_t i = 0; i < MIN(text->length, UINT8_MAX); i++) {
        hash = hash * 33 + text->bytes[i];
    }
    return hash;
}

static gboolean equal_texts(const void *left, const void *right) {
    const Text *first = left;
    const Text *second = right;
    return first->length == second->length && memcmp(first->bytes, second->bytes, first->length) == 0;
}

Dictionary *dictionary_new(void) {
    Dictionary *dictionary = g_new0(Dictionary, 1);
    dictionary->set = g_hash_table_new(hash_text, equal_texts);
    dictionary->texts = g_ptr_array_new_with_free_func(g_free);
    dictionary->pools = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    return dictionary;
}

void dictionary_free(Dictionary *dictionary) {
    g_hash_table_unref(dictionary->set);
    g_ptr_array_unref(dictionary->texts);
    g_ptr_array_unref(dictionary->pools);
    g_free(dictionary);
}

static Text *find(const Dictionary *dictionary, const uint8_t *bytes, size_t length) {
    return g_hash_table_lookup(dictionary->set, &(Text){.bytes = bytes, .length = (uint32_t)length});
}

// The length of the class's name in a text that starts with "L", that name and then ";" or "<"; else 0.
static size_t class_name_length(const uint8_t *text, size_t length) {
    bool has_package = false;
    for (size_t i = 1; *text == 'L' && i < MIN(length, UINT8_MAX) && text[i] > ' '; i++) {
        if (text[i] == ';' || text[i] == '<') {
            return has_package && i > 2 ? i - 1 : 0;
        }
        has_package |= text[i] == '/';
    }
    return 0;
}

static Text *use_text(Dictionary *dictionary, const uint8_t *bytes, size_t length, bool is_class) {
    Text *text = find(dictionary, bytes, length);
    if (!text) {
        text = g_new(Text, 1);
        *text = (Text){bytes,
                       (uint32_t)length,
                       dictionary->texts->len,
                       .id = NO_SHARED_TEXT,
                       .follower = NO_SHARED_TEXT,
                       .role = is_class ? ROLE_CLASS : ROLE_OTHER};
        g_hash_table_add(dictionary->set, text);
        g_ptr_array_add(dictionary->texts, text);
    }
    text->is_class |= is_class;
    // A text that proves common is stored once, and so names its classes once.
    for (size_t i = 0; !is_class && text->uses < 3 && i < length; i++) {
        size_t name_length = class_name_length(bytes + i, length - i);
        if (name_length) {
            use_text(dictionary, bytes + i + 1, name_length, true);
            i += name_length;
        }
    }
    text->uses++;
    return text;
}

static bool read_entry(Dictionary *dictionary, Reader *reader, Entry *entry) {
    static const uint8_t sizes[] = {
        [CONSTANT_INTEGER] = 4,          [CONSTANT_FLOAT] = 4,         [CONSTANT_LONG] = 8,
        [CONSTANT_DOUBLE] = 8,           [CONSTANT_FIELD] = 4,         [CONSTANT_METHOD] = 4,
        [CONSTANT_INTERFACE_METHOD] = 4, [CONSTANT_METHOD_HANDLE] = 3, [CONSTANT_DYNAMIC] = 4,
        [CONSTANT_INVOKE_DYNAMIC] = 4};
    entry->tag = reader_u1(reader);
    if (entry->tag == CONSTANT_UTF8) {
        uint16_t length = reader_u2(reader);
        const uint8_t *bytes = reader_take(reader, length);
        entry->text = bytes ? use_text(dictionary, bytes, length, false) : NULL;
    } else if (entry->tag == CONSTANT_CLASS || entry->tag == CONSTANT_STRING || entry->tag == CONSTANT_METHOD_TYPE ||
               entry->tag == CONSTANT_NAME_AND_TYPE) {
        entry->parts[0] = reader_u2(reader);
        entry->parts[1] = entry->tag == CONSTANT_NAME_AND_TYPE ? reader_u2(reader) : 0;
    } else if (entry->tag >= sizeof sizes || !sizes[entry->tag] || !reader_take(reader, sizes[entry->tag])) {
        return false;
    }
    return !reader->overrun;
}

static TextRole role_of_part(unsigned tag, unsigned part) {
    if (tag == CONSTANT_CLASS || tag == CONSTANT_STRING) {
        return tag == CONSTANT_CLASS ? ROLE_CLASS : ROLE_STRING;
    }
    return tag == CONSTANT_NAME_AND_TYPE && part == 0 ? ROLE_NAME : ROLE_DESCRIPTOR;
}

bool dictionary_count(Dictionary *dictionary, GBytes *file) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(file, &size);
    if (size < POOL_COUNT_OFFSET) {
        return false;
    }
    Reader reader = {bytes + POOL_COUNT_OFFSET, bytes + size, false};
    g_autoptr(GArray) pool = g_array_new(false, true, sizeof(Entry));
    g_array_set_size(pool, reader_u2(&reader));
    Entry *entries = (Entry *)pool->data;
    bool is_sound = !reader.overrun;
    for (unsigned i = 1; i < pool->len && is_sound; i++) {
        is_sound = read_entry(dictionary, &reader, &entries[i]);
        i += entries[i].tag == CONSTANT_LONG || entries[i].tag == CONSTANT_DOUBLE;
    }
    for (unsigned i = 0; i < 2 * pool->len && is_sound; i++) {
        unsigned part = entries[i / 2].parts[i % 2];
        is_sound = part == 0 || (part < pool->len && entries[part].text);
        if (part && is_sound) {
            entries[part].is_named = true;
            entries[part].text->role = MIN(entries[part].text->role, role_of_part(entries[i / 2].tag, i % 2));
        }
    }
    if (is_sound) {
        g_ptr_array_add(dictionary->pools, g_steal_pointer(&pool));
    }
    return is_sound;
}

unsigned dictionary_offer(Dictionary *dictionary, const char *text, size_t length, uint32_t offset) {
    Text *known = find(dictionary, (const uint8_t *)text, length);
    if (known && offset <= LONGEST_OFFSET) {
        known->offset = offset;
    }
    return known ? known->uses : 0;
}

unsigned dictionary_find(const Dictionary *dictionary, const uint8_t *text, size_t length) {
    const Text *known = find(dictionary, text, length);
    return known ? known->id : NO_SHARED_TEXT;
}

unsigned dictionary_find_class(const Dictionary *dictionary, const uint8_t *text, size_t length, size_t *name_length) {
    *name_length = class_name_length(text, length);
    return *name_length ? dictionary_find(dictionary, text + 1, *name_length) : NO_SHARED_TEXT;
}

// In tenths of a byte, storing a byte costs 10, and naming it saves about 3 over spelling it.
static bool is_worth_sharing(const Text *text) {
    int64_t length = text->length;
    for (size_t i = 0; !text->is_class && i < text->length; i++) {
        size_t name_length = class_name_length(text->bytes + i, text->length - i);
        length -= name_length ? (int64_t)name_length - 3 : 0;
        i += name_length;
    }
    int64_t stored = 10 * ((int64_t)sizeof(SharedText) + (text->offset ? 0 : length));
    bool fits = text->length <= UINT8_MAX && !memchr(text->bytes, SHARED_TEXT_CLASS, text->length);
    return fits && text->uses * MAX(3 * length, 10) > stored;
}

static int by_use(const void *left, const void *right) {
    const Text *first = *(Text *const *)left;
    const Text *second = *(Text *const *)right;
    return first->uses != second->uses ? (first->uses < second->uses ? 1 : -1) : (int)(first->number - second->number);
}

static int by_role_and_use(const void *left, const void *right) {
    int order = (int)(*(Text *const *)left)->role - (int)(*(Text *const *)right)->role;
    return order ? order : by_use(left, right);
}

static GPtrArray *choose_texts(const Dictionary *dictionary, size_t volume_size) {
    GPtrArray *chosen = g_ptr_array_new();
    for (unsigned i = 0; i < dictionary->texts->len; i++) {
        if (is_worth_sharing(dictionary->texts->pdata[i])) {
            g_ptr_array_add(chosen, dictionary->texts->pdata[i]);
        }
    }
    g_ptr_array_sort(chosen, by_use);
    unsigned count = 0;
    for (; count < MIN(chosen->len, NO_SHARED_TEXT) && volume_size <= LONGEST_OFFSET; count++) {
        volume_size += ((Text *)chosen->pdata[count])->length;
    }
    g_ptr_array_set_size(chosen, (int)count);
    g_ptr_array_sort(chosen, by_role_and_use);
    for (unsigned id = 0; id < count; id++) {
        ((Text *)chosen->pdata[id])->id = (uint16_t)id;
    }
    return chosen;
}

// A vote that keeps one candidate finds the majority's, if there is one.
static Text *vote(Text *last, Text *next) {
    if (!next || next->id == NO_SHARED_TEXT) {
        return last;
    }
    if (last) {
        last->follower = last->votes ? last->follower : next->id;
        last->votes += last->follower == next->id ? 1 : UINT32_MAX;
    }
    return next;
}

// The texts come in the order in which packing/pool.c meets them.
static void choose_followers(const Dictionary *dictionary) {
    for (unsigned i = 0; i < dictionary->pools->len; i++) {
        const GArray *pool = dictionary->pools->pdata[i];
        const Entry *entries = (const Entry *)pool->data;
        Text *last = NULL;
        for (unsigned j = 0; j < pool->len; j++) {
            const Entry *entry = &entries[j];
            last = vote(last, entry->is_named ? NULL : entry->text);
            last = vote(last, entries[entry->parts[0]].text);
            last = vote(last, entries[entry->parts[1]].text);
        }
    }
}

static SharedText write_text(const Dictionary *dictionary, const Text *text, GByteArray *volume) {
    uint32_t offset = text->offset ? text->offset : volume->len;
    for (size_t i = 0, name_length = 0; !text->offset && i < text->length; i++) {
        unsigned id = dictionary_find_class(dictionary, text->bytes + i, text->length - i, &name_length);
        if (id == NO_SHARED_TEXT) {
            g_byte_array_append(volume, text->bytes + i, 1);
        } else {
            g_byte_array_append(volume, (uint8_t[]){SHARED_TEXT_CLASS, (uint8_t)id, (uint8_t)(id >> 8)}, 3);
            i += name_length;
        }
    }
    return (SharedText){text->follower,
                        (uint8_t)(text->offset ? text->length : volume->len - offset),
                        {(uint8_t)offset, (uint8_t)(offset >> 8), (uint8_t)(offset >> 16)}};
}

static uint32_t append_table(GByteArray *volume, const GArray *table) {
    g_byte_array_append(volume, (const uint8_t[1]){0}, volume->len % 2);
    uint32_t offset = volume->len;
    g_byte_array_append(volume, (const uint8_t *)table->data, table->len * g_array_get_element_size((GArray *)table));
    return offset;
}

// Within each role, buckets double in size after every second one.
static uint32_t write_buckets(Dictionary *dictionary, const GPtrArray *chosen, GByteArray *volume) {
    g_autoptr(GArray) buckets = g_array_new(false, false, sizeof(TextBucket));
    for (unsigned id = 0, rank = 0; id < chosen->len; rank++) {
        TextRole role = ((const Text *)chosen->pdata[id])->role;
        rank = id > 0 && ((const Text *)chosen->pdata[id - 1])->role == role ? rank : 0;
        TextBucket bucket = {(uint16_t)id, (uint16_t)(rank / 2)};
        for (; id < MIN(chosen->len, bucket.first + (1U << bucket.bits)) && ((Text *)chosen->pdata[id])->role == role;
             id++) {
            dictionary->buckets[id] = (uint8_t)buckets->len;
        }
        bucket.bits = (uint16_t)(id - bucket.first > 1 ? g_bit_storage(id - bucket.first - 1) : 0);
        g_array_append_val(buckets, bucket);
    }
    return append_table(volume, buckets);
}

void dictionary_write(Dictionary *dictionary, GByteArray *volume, PackingModel *model) {
    g_autoptr(GPtrArray) chosen = choose_texts(dictionary, volume->len);
    choose_followers(dictionary);
    g_autoptr(GArray) table = g_array_new(false, false, sizeof(SharedText));
    for (unsigned id = 0; id < chosen->len; id++) {
        SharedText shared = write_text(dictionary, chosen->pdata[id], volume);
        g_array_append_val(table, shared);
    }
    model->texts = append_table(volume, table);
    model->buckets = write_buckets(dictionary, chosen, volume);
}

PoolSlot *dictionary_pool(const Dictionary *dictionary, unsigned number) {
    const GArray *pool = dictionary->pools->pdata[number];
    PoolSlot *slots = g_new(PoolSlot, pool->len);
    for (unsigned i = 0; i < pool->len; i++) {
        const Entry *entry = &g_array_index(pool, Entry, i);
        slots[i] = (PoolSlot){.tag = entry->tag, .text = entry->text ? entry->text->id : NO_SHARED_TEXT};
    }
    return slots;
}

const uint8_t *dictionary_buckets(const Dictionary *dictionary) {
    return dictionary->buckets;
}
