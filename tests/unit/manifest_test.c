// Tests the reading of manifests.
// Links: compiler
#include "classpath/manifest.h"

#include <stdbool.h>
#include <string.h>

#include "unit.h"

static bool has_main_class(const char *text, const char *expected) {
    char *problem = NULL;
    g_autoptr(GHashTable) manifest = manifest_parse(text, strlen(text), &problem);
    return manifest && g_strcmp0(g_hash_table_lookup(manifest, "main-class"), expected) == 0;
}

static bool refuses(const char *text, size_t size, const char *expected) {
    g_autofree char *problem = NULL;
    return !manifest_parse(text, size, &problem) && g_str_has_prefix(problem, expected);
}

TEST(lines_end_in_any_way_and_may_wrap) {
    CU_ASSERT(has_main_class("A: b\nMain-Class: a.B\n", "a.B"));
    CU_ASSERT(has_main_class("A: b\r\nMAIN-CLASS: a\r\n .\r\n B \r\n\r\n", "a.B"));
    CU_ASSERT(has_main_class("A: b\rMain-Class: \r a.B", "a.B"));
    CU_ASSERT(has_main_class("Main-Class: \xc3\n \xa9\n", "\xc3\xa9"));
}

TEST(only_the_main_section_counts) {
    CU_ASSERT(has_main_class("A: b\n\nName: c\nMain-Class: a.B\n", NULL));
    CU_ASSERT(has_main_class("", NULL));
}

TEST(a_bad_line_is_named) {
    CU_ASSERT(refuses("A: b\nC:d\n", 9, "line 2: expected"));
    CU_ASSERT(refuses(" A: b\n", 6, "line 1: it continues no header"));
    CU_ASSERT(refuses("A\0:\0 \0", 6, "line 1: it holds a zero byte"));
}

TEST(words_are_split_at_any_run_of_blanks) {
    static const char text[] = "Class-Path:  a.jar \t b\n .jar \n";
    char *problem = NULL;
    g_autoptr(GHashTable) manifest = manifest_parse(text, strlen(text), &problem);
    g_auto(GStrv) words = manifest_words(manifest, "class-path");
    g_auto(GStrv) none = manifest_words(manifest, "add-opens");
    CU_ASSERT(g_strv_equal((const char *const *)words, (const char *[]){"a.jar", "b.jar", NULL}));
    CU_ASSERT_PTR_NULL(*none);
}
