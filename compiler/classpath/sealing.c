// Reads the Sealed headers of manifests.
#include "classpath/sealing.h"

#include <string.h>

#include "classpath/manifest.h"

// The key of the main section, among those of the other sections: "a/b/".
static const char whole_jar[] = "";

// Returns the values of the Sealed headers by section, or NULL if none can seal anything.
static GHashTable *read_seals(const Container *entry) {
    g_autofree char *text = entry->zip && !entry->module ? jar_manifest_text(entry) : NULL;
    if (!text || !g_regex_match_simple("^sealed: true", text, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0)) {
        return NULL;
    }
    GHashTable *seals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_auto(GStrv) sections = g_regex_split_simple("(?>\r\n|\n|\r){2,}", text, G_REGEX_RAW, 0);
    for (char **section = sections; *section; section++) {
        g_autofree char *problem = NULL;
        g_autoptr(GHashTable) headers = manifest_parse(*section, strlen(*section), &problem);
        const char *value = headers ? g_hash_table_lookup(headers, "sealed") : NULL;
        const char *name = value && section != sections ? g_hash_table_lookup(headers, "name") : whole_jar;
        if (value && name) {
            g_hash_table_replace(seals, g_strdup(name), g_strdup(value));
        }
    }
    return seals;
}

static bool seals_package(GHashTable *seals, const char *package) {
    g_autofree char *section = g_strconcat(package, "/", NULL);
    const char *value = g_hash_table_lookup(seals, section);
    value = value ? value : g_hash_table_lookup(seals, whole_jar);
    return value && g_ascii_strcasecmp(value, "true") == 0;
}

// A class that an earlier entry hides makes no claim.
static void add_claims(const ClassPath *class_path, unsigned index, GHashTable *seals, GArray *claims) {
    const Container *entry = class_path->entries->pdata[index];
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) members = container_list(entry);
    for (unsigned i = 0; i < members->len; i++) {
        const char *file = ((const Member *)members->pdata[i])->name;
        if (!g_str_has_suffix(file, ".class") || !strchr(file, '/') || g_str_has_prefix(file, "META-INF/")) {
            continue;
        }
        g_autofree char *name = g_strndup(file, strlen(file) - strlen(".class"));
        g_autofree char *folder = g_path_get_dirname(name);
        const char *package = g_intern_string(folder);
        const Container *holder = NULL;
        if (!g_hash_table_contains(seen, package) && class_path_find(class_path, name, &holder) && holder == entry) {
            g_hash_table_add(seen, (void *)package);
            Claim claim = {.package = package, .entry = index, .seals = seals && seals_package(seals, package)};
            g_array_append_val(claims, claim);
        }
    }
}

static bool is_contested(const GArray *claims, const char *package) {
    unsigned count = 0;
    bool is_sealed = false;
    for (unsigned i = 0; i < claims->len; i++) {
        const Claim *claim = &g_array_index(claims, Claim, i);
        count += claim->package == package;
        is_sealed |= claim->package == package && claim->seals;
    }
    return count > 1 && is_sealed;
}

void sealing_find_claims(ClassPath *class_path) {
    unsigned count = class_path->entries->len - class_path->modules->len;
    g_autofree GHashTable **seals = g_new0(GHashTable *, count);
    bool has_seals = false;
    for (unsigned i = 0; i < count; i++) {
        seals[i] = read_seals(class_path->entries->pdata[i]);
        has_seals |= seals[i] != NULL;
    }
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(Claim));
    for (unsigned i = 0; i < count && has_seals; i++) {
        add_claims(class_path, i, seals[i], all);
        g_clear_pointer(&seals[i], g_hash_table_unref);
    }
    for (unsigned i = 0; i < all->len; i++) {
        if (is_contested(all, g_array_index(all, Claim, i).package)) {
            g_array_append_val(class_path->claims, g_array_index(all, Claim, i));
        }
    }
}

bool sealing_admits(const ClassPath *class_path, const Container *entry, const char *class_name, bool may_win) {
    g_autofree char *package = g_path_get_dirname(class_name);
    Claim *own = NULL;
    const Claim *winner = NULL;
    for (unsigned i = 0; i < class_path->claims->len; i++) {
        Claim *claim = &g_array_index(class_path->claims, Claim, i);
        if (strcmp(claim->package, package) == 0) {
            own = class_path->entries->pdata[claim->entry] == entry ? claim : own;
            winner = claim->has_won ? claim : winner;
        }
    }
    if (own && !winner) {
        own->has_won = may_win;
        return may_win;
    }
    return !own || own == winner || (!own->seals && !winner->seals);
}
