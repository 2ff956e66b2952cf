// Each put_ function follows the order of its structure's members.
#include "image/layer_writer.h"

#include <string.h>

#include "classpath/module_path.h"
#include "classpath/sealing.h"

GTree *layer_packages(const Loading *loading, bool is_closed) {
    GTree *packages = g_tree_new((GCompareFunc)strcmp);
    for (GTreeNode *node = g_tree_node_first(loading->jdk->packages); node; node = g_tree_node_next(node)) {
        const Module *module = g_tree_node_value(node);
        if (module->resolved && !is_closed) {
            g_tree_insert(packages, g_tree_node_key(node), module->files);
        }
    }
    GTree *others = loading->class_path->module_packages;
    for (GTreeNode *node = g_tree_node_first(others); node; node = g_tree_node_next(node)) {
        g_tree_insert(packages, g_tree_node_key(node), ((PathModule *)g_tree_node_value(node))->files);
    }
    return packages;
}

static Address start_table(const LayerWriter *writer) {
    return section_align(writer->index, writer->index->target->word_size);
}

Address layer_put_packages(const LayerWriter *writer) {
    Section *out = writer->index;
    Address address = start_table(writer);
    for (GTreeNode *node = g_tree_node_first(writer->packages); node; node = g_tree_node_next(node)) {
        const Container *files = g_tree_node_value(node);
        GHashTable *exported =
            files->module ? files->module->exported : jdk_module(writer->loading->jdk, files->name)->info.exported;
        section_put_pointer(out, section_put_text(writer->names, g_tree_node_key(node)));
        section_put_pointer(out, (Address){out->start, GPOINTER_TO_SIZE(g_hash_table_lookup(writer->volumes, files))});
        section_put_number(out, g_hash_table_contains(exported, g_tree_node_key(node)), out->target->word_size);
    }
    return address;
}

static Address put_seen_packages(const LayerWriter *writer, const PathModule *module) {
    size_t size = (size_t)g_tree_nnodes(writer->packages) / 8 + 1;
    g_autofree uint8_t *bits = g_malloc0(size);
    size_t bit = 0;
    for (GTreeNode *node = g_tree_node_first(writer->packages); node; node = g_tree_node_next(node), bit++) {
        bits[bit / 8] |= g_hash_table_contains(module->seen, g_tree_node_key(node)) << bit % 8;
    }
    bits[bit / 8] |= g_hash_table_contains(module->seen, "") << bit % 8;
    Address address = section_align(writer->names, 1);
    section_put_bytes(writer->names, bits, size);
    return address;
}

static Address put_optional_text(const LayerWriter *writer, const char *text) {
    return text ? section_put_text(writer->names, text) : (Address){0};
}

Address layer_put_path_modules(const LayerWriter *writer) {
    Address address = start_table(writer);
    const GPtrArray *modules = writer->loading->class_path->modules;
    for (unsigned i = 0; i < modules->len; i++) {
        const PathModule *module = modules->pdata[i];
        section_put_pointer(writer->index, section_put_text(writer->names, module->name));
        section_put_pointer(writer->index, put_optional_text(writer, module->version));
        section_put_pointer(writer->index,
                            put_optional_text(writer, writer->is_closed ? NULL : module->declaration->str));
        section_put_pointer(writer->index, put_seen_packages(writer, module));
    }
    return address;
}

Address layer_put_claims(const LayerWriter *writer) {
    Address address = start_table(writer);
    const GArray *claims = writer->loading->class_path->claims;
    for (unsigned i = 0; i < claims->len; i++) {
        const Claim *claim = &g_array_index(claims, Claim, i);
        section_put_number(writer->index, claim->entry, 4);
        section_put_number(writer->index, claim->seals, 2);
        section_put_number(writer->index, claim->has_won, 2);
        section_put_pointer(writer->index, section_put_text(writer->names, claim->package));
    }
    return address;
}

static GPtrArray *list_layer(const Loading *loading) {
    GPtrArray *list = g_ptr_array_new();
    for (GTreeNode *node = g_tree_node_first(loading->jdk->modules); node; node = g_tree_node_next(node)) {
        const Module *module = g_tree_node_value(node);
        if (module->resolved) {
            g_ptr_array_add(list, module->files);
        }
    }
    for (unsigned i = 0; i < loading->class_path->modules->len; i++) {
        g_ptr_array_add(list, ((PathModule *)loading->class_path->modules->pdata[i])->files);
    }
    return list;
}

static const char *name_of(const Container *files) {
    return files->module ? files->module->name : files->name;
}

Address layer_put_roots(const LayerWriter *writer) {
    const Jdk *jdk = writer->loading->jdk;
    if (writer->is_closed || (!jdk->has_other_roots && !jdk->is_limited)) {
        return (Address){0};
    }
    g_autoptr(GString) roots = g_string_new("");
    g_autoptr(GPtrArray) modules = list_layer(writer->loading);
    for (unsigned i = 0; i < modules->len; i++) {
        g_string_append_printf(roots, "%s%s", i ? "," : "", name_of(modules->pdata[i]));
    }
    return section_put_text(writer->names, roots->str);
}

Container *layer_closed_files(const Loading *loading, bool is_closed_world) {
    GString *text = g_string_new("");
    g_autoptr(GTree) packages = layer_packages(loading, false);
    g_autoptr(GPtrArray) modules = list_layer(loading);
    for (unsigned i = 0; i < modules->len; i++) {
        g_string_append_printf(text, "%s ", name_of(modules->pdata[i]));
        for (GTreeNode *node = g_tree_node_first(packages); node; node = g_tree_node_next(node)) {
            if (g_tree_node_value(node) == modules->pdata[i]) {
                g_string_append_printf(text, "%s ", (const char *)g_tree_node_key(node));
            }
        }
        g_string_append_c(text, '\n');
    }
    g_strdelimit(text->str, "/", '.');
    Container *files = container_new(VOLUME_JAVA_HOME, "java.home");
    container_add(files, CLOSED_LAYER_FILE)->bytes = g_string_free_to_bytes(text);
    if (is_closed_world && loading->has_refusal) {
        container_add(files, CLOSED_REFUSAL_FILE);
    }
    return files;
}
