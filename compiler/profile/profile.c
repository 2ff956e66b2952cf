#include "profile/profile.h"

#include <stdio.h>

#include "base/fatal.h"
#include "classfile/bytecode.h"
#include "classpath/input_limits.h"
#include "classpath/text_file.h"
#include "contract/profile_format.h"
#include "names/symbols.h"

enum { BLOCK = INT32_MAX, LOOP = INT32_MAX - 1 }; // in place of an edge's target
enum { LEAST_HOT_COUNT = 100, LEAST_INTERPRETED_BYTECODES = 1000 };
#define HOT_SHARE 0.995

struct Profile {
    GHashTable *methods;     // MethodProfiles by key
    GHashTable *symbols;     // of those methods, and of the interpreted ones
    GHashTable *interpreted; // counts by name
    GArray *busy_interpreted;
    uint64_t work;
    uint64_t hot_count;
};

typedef struct Reader {
    Profile *profile;
    GPtrArray *current; // the latest method's counts over all callers, then under each level of its chain
    bool in_run;
} Reader;

static uint64_t *counter_in(GHashTable *table, const void *key) {
    uint64_t *counter = g_hash_table_lookup(table, key);
    if (!counter) {
        counter = g_new0(uint64_t, 1);
        g_hash_table_insert(table, (void *)key, counter);
    }
    return counter;
}

static void *place_key(uint32_t bci, uint32_t target) {
    return GSIZE_TO_POINTER((size_t)bci << 32 | target);
}

static MethodProfile *method_in(GHashTable *table, const char *key) {
    MethodProfile *counts = g_hash_table_lookup(table, key);
    if (!counts) {
        counts = g_new0(MethodProfile, 1);
        counts->counts = g_hash_table_new(NULL, NULL);
        counts->receivers = g_hash_table_new(NULL, NULL);
        counts->callers = g_hash_table_new(g_str_hash, g_str_equal);
        g_hash_table_insert(table, (void *)g_intern_string(key), counts);
    }
    return counts;
}

static int most_frequent_first(const void *left_item, const void *right_item) {
    const ReceiverCount *left = left_item;
    const ReceiverCount *right = right_item;
    return left->count == right->count ? strcmp(left->class_name, right->class_name)
                                       : (left->count < right->count) - (left->count > right->count);
}

static void add_receiver(MethodProfile *counts, uint32_t bci, ReceiverCount seen) {
    GArray *receivers = g_hash_table_lookup(counts->receivers, GUINT_TO_POINTER(bci));
    if (!receivers) {
        receivers = g_array_new(false, true, sizeof(ReceiverCount));
        g_hash_table_insert(counts->receivers, GUINT_TO_POINTER(bci), receivers);
    }
    guint index = 0;
    while (index < receivers->len && g_array_index(receivers, ReceiverCount, index).class_name != seen.class_name) {
        index++;
    }
    g_array_set_size(receivers, MAX(receivers->len, index + 1));
    seen.count += g_array_index(receivers, ReceiverCount, index).count;
    g_array_index(receivers, ReceiverCount, index) = seen;
    g_array_sort(receivers, most_frequent_first);
}

// Matches a word and `count` numbers. Returns the rest of the line, or NULL.
static const char *match(const char *line, const char *word, uint64_t *numbers, unsigned count) {
    if (!g_str_has_prefix(line, word) || line[strlen(word)] != ' ') {
        return NULL;
    }
    char *next = (char *)line + strlen(word);
    for (unsigned i = 0; i < count; i++) {
        if (next[0] != ' ' || !g_ascii_isdigit(next[1])) {
            return NULL;
        }
        numbers[i] = g_ascii_strtoull(next + 1, &next, 10);
    }
    return next + (*next == ' ');
}

static bool read_count(MethodProfile *counts, const char *line) {
    uint64_t numbers[3];
    if (match(line, "calls", numbers, 1)) {
        counts->calls += numbers[0];
    } else if (match(line, "block", numbers, 2)) {
        uint64_t *count = counter_in(counts->counts, place_key((uint32_t)numbers[0], BLOCK));
        *count += numbers[1];
        counts->work += numbers[1];
        counts->peak = MAX(counts->peak, *count);
    } else if (match(line, "loop", numbers, 2)) {
        *counter_in(counts->counts, place_key((uint32_t)numbers[0], LOOP)) += numbers[1];
    } else if (match(line, "edge", numbers, 3)) {
        *counter_in(counts->counts, place_key((uint32_t)numbers[0], (uint32_t)numbers[1])) += numbers[2];
    } else {
        const char *name = match(line, "class", numbers, 2);
        if (name) {
            add_receiver(counts, (uint32_t)numbers[0], (ReceiverCount){g_intern_string(name), numbers[1]});
        }
        return name != NULL;
    }
    return true;
}

static bool read_line(Reader *reader, const char *line) {
    Profile *profile = reader->profile;
    GPtrArray *current = reader->current;
    uint64_t number = 0;
    const char *symbol = match(line, "method", &number, 1);
    if (symbol) {
        g_ptr_array_set_size(current, 0);
        g_ptr_array_add(current, method_in(profile->methods, match(line, "method", NULL, 0)));
        g_hash_table_add(profile->symbols, (void *)g_intern_string(symbol));
        return true;
    }
    const char *name = match(line, "interpreted", &number, 1);
    if (name) {
        *counter_in(profile->interpreted, g_intern_string(name)) += number;
        g_hash_table_add(profile->symbols, (void *)g_intern_string(name));
        return true;
    }
    const char *caller = match(line, "from", NULL, 0);
    if (caller && current->len) {
        g_ptr_array_add(current, method_in(((MethodProfile *)current->pdata[current->len - 1])->callers, caller));
        return true;
    }
    bool understood = current->len > 0;
    for (guint i = 0; i < current->len && understood; i++) {
        understood = read_count(current->pdata[i], line);
    }
    return understood;
}

static void start_run(Reader *reader, const char *path, const char *line) {
    uint64_t version = 0;
    if (!match(line, PROFILE_TITLE, &version, 1)) {
        fatal("%s: is not a profile; make one with --profile-generate", path);
    }
    if (version != PROFILE_VERSION) {
        fatal("%s: has format %" G_GUINT64_FORMAT ", which needs a later jvmc", path, version);
    }
    g_ptr_array_set_size(reader->current, 0);
    reader->in_run = true;
}

static void read_file(Profile *profile, const char *path) {
    g_autofree char *text = text_file_read(path, LIMIT_FILE_BYTES, "a profile");
    g_autoptr(GPtrArray) current = g_ptr_array_new();
    Reader reader = {profile, current, false};
    g_auto(GStrv) lines = g_strsplit(*text ? text : "?", "\n", -1);
    for (size_t i = 0; lines[i]; i++) {
        const char *line = g_strchomp(lines[i]);
        if (!*line) {
            continue;
        }
        if (!reader.in_run) {
            start_run(&reader, path, line);
        } else if (strcmp(line, PROFILE_END) == 0) {
            reader.in_run = false;
        } else if (!read_line(&reader, line)) {
            fatal("%s:%zu: the profile is damaged here", path, i + 1);
        }
    }
    if (reader.in_run) {
        fatal("%s: the profile is cut short", path);
    }
}

static int largest_first(const void *left, const void *right) {
    return (*(const uint64_t *)left < *(const uint64_t *)right) - (*(const uint64_t *)left > *(const uint64_t *)right);
}

static void gather_block_count(void *key, void *count, void *all) {
    if ((uint32_t)GPOINTER_TO_SIZE(key) == BLOCK) {
        g_array_append_vals(all, count, 1);
    }
}

static void weigh_work(Profile *profile) {
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(uint64_t));
    g_autoptr(GList) methods = g_hash_table_get_values(profile->methods);
    uint64_t total = 0;
    for (const GList *item = methods; item; item = item->next) {
        const MethodProfile *counts = item->data;
        g_hash_table_foreach(counts->counts, gather_block_count, all);
        total += counts->work;
    }
    g_array_sort(all, largest_first);
    uint64_t count = 0;
    for (uint64_t i = 0, sum = 0; i < all->len && (double)sum < (double)total * HOT_SHARE; i++, sum += count) {
        count = g_array_index(all, uint64_t, i);
    }
    profile->work = total;
    profile->hot_count = MAX(count, LEAST_HOT_COUNT);
}

static GArray *list_busy_interpreted(const Profile *profile) {
    GArray *methods = g_array_new(false, false, sizeof(InterpretedMethod));
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(profile->interpreted), (GCompareFunc)strcmp);
    for (const GList *item = names; item; item = item->next) {
        const char *text = item->data;
        const char *descriptor = strrchr(text, '(');
        const char *dot = strrchr(text, '.');
        if (descriptor && dot && dot < descriptor &&
            *counter_in(profile->interpreted, text) >= LEAST_INTERPRETED_BYTECODES) {
            InterpretedMethod method = {g_strndup(text, (size_t)(dot - text)),
                                        g_strndup(dot + 1, (size_t)(descriptor - dot - 1)), descriptor};
            g_array_append_val(methods, method);
        }
    }
    return methods;
}

Profile *profile_read(const GPtrArray *paths) {
    Profile *profile = g_new0(Profile, 1);
    profile->methods = g_hash_table_new(g_str_hash, g_str_equal);
    profile->symbols = g_hash_table_new(NULL, NULL);
    profile->interpreted = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < paths->len; i++) {
        read_file(profile, paths->pdata[i]);
    }
    weigh_work(profile);
    profile->busy_interpreted = list_busy_interpreted(profile);
    return profile;
}

uint64_t profile_work(const Profile *profile) {
    return profile->work;
}

uint64_t profile_hot_count(const Profile *profile) {
    return profile->hot_count;
}

const GArray *profile_interpreted(const Profile *profile) {
    return profile->busy_interpreted;
}

// Operands are left out, since a change to one method can renumber the constants of all.
const char *profile_method_key(Method *method) {
    static GHashTable *keys;
    keys = keys ? keys : g_hash_table_new(NULL, NULL);
    const char *key = g_hash_table_lookup(keys, method);
    if (!key) {
        const Code *code = method_code(method);
        uint32_t digest = code->length;
        for (uint32_t bci = 0; bci < code->length; bci = bytecode_decode(code->bytes, bci).next) {
            digest = digest * 31 + code->bytes[bci];
        }
        g_autofree char *text = g_strdup_printf("%u %s", digest, symbol_code(method));
        key = g_intern_string(text);
        g_hash_table_insert(keys, method, (void *)key);
    }
    return key;
}

static const MethodProfile *unless_empty(const MethodProfile *counts) {
    return counts && counts->calls ? counts : NULL;
}

const MethodProfile *profile_of_method(const Profile *profile, Method *method) {
    return unless_empty(g_hash_table_lookup(profile->methods, profile_method_key(method)));
}

bool profile_says_idle(const Profile *profile, Method *method) {
    return !g_hash_table_contains(profile->symbols, symbol_code(method));
}

const MethodProfile *profile_under_caller(const MethodProfile *counts, const Method *caller, uint32_t bci) {
    g_autofree char *key = g_strdup_printf("%u %s", bci, symbol_code(caller));
    return unless_empty(g_hash_table_lookup(counts->callers, key));
}

uint64_t profile_edge_count(const MethodProfile *counts, uint32_t bci, uint32_t target) {
    const uint64_t *count = g_hash_table_lookup(counts->counts, place_key(bci, target));
    return count ? *count : 0;
}

uint64_t profile_block_count(const MethodProfile *counts, uint32_t start) {
    return profile_edge_count(counts, start, BLOCK);
}

uint64_t profile_loop_count(const MethodProfile *counts, uint32_t start) {
    return profile_edge_count(counts, start, LOOP);
}

const GArray *profile_receivers(const MethodProfile *counts, uint32_t bci) {
    return g_hash_table_lookup(counts->receivers, GUINT_TO_POINTER(bci));
}
