// Tests that symbols are distinct, and safe between double quotes.
// Links: compiler
#include "names/symbols.h"

#include <glib.h>
#include <string.h>

#include "unit.h"

TEST(names_read_as_in_java) {
    Class string = {.name = "java/lang/String"};
    Method method = {.owner = &string, .name = "<init>", .descriptor = "([C)V"};
    CU_ASSERT_STRING_EQUAL(symbol_class(&string), "class:java/lang/String");
    CU_ASSERT_STRING_EQUAL(symbol_code(&method), "java/lang/String.<init>([C)V");
}

TEST(a_primitive_differs_from_a_class_of_its_name) {
    Class primitive = {.name = "int", .kind = CLASS_PRIMITIVE};
    Class namesake = {.name = "int"};
    CU_ASSERT_STRING_NOT_EQUAL(symbol_class(&primitive), symbol_class(&namesake));
}

TEST(literals_are_distinct_and_need_no_escape) {
    static const char *const texts[] = {"",
                                        "\"",
                                        "~22",
                                        "\\",
                                        "a@b",
                                        "\n",
                                        "\xc3\xa9",
                                        "a long text that differs at the end: 1",
                                        "a long text that differs at the end: 2"};
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const char *symbol = symbol_literal(texts[i]);
        CU_ASSERT(g_str_is_ascii(symbol) && !strpbrk(symbol, "\"\\@\n"));
        CU_ASSERT(g_hash_table_add(seen, (char *)symbol));
    }
}
