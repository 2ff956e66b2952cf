// Tests the splitting of @files.
// Links: compiler
#include "driver/argument_file.h"

#include <stdbool.h>

#include "unit.h"

// `expected` has a bar between words.
static bool splits(const char *text, const char *expected) {
    g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    argument_file_split(text, words);
    g_autofree char *joined = g_strjoinv("|", (char **)words->pdata);
    return g_str_equal(joined, expected);
}

TEST(blanks_and_comments_separate_words) {
    CU_ASSERT(splits(" a\tb\r\n# c d\r\n\fe # f\ng", "a|b|e|g"));
    CU_ASSERT(splits("# nothing", ""));
}

TEST(quotes_keep_blanks_until_the_line_ends) {
    CU_ASSERT(splits("a\"b #c\"d 'e\"f' \"\" g", "ab #cd|e\"f||g"));
    CU_ASSERT(splits("\"a b\nc", "a b|c"));
}

TEST(backslashes_escape_only_inside_quotes) {
    CU_ASSERT(splits("a\\tb \"c\\td\\\\\\\"\"", "a\\tb|c\td\\\""));
    CU_ASSERT(splits("\"a:\\\r\n    b\"", "a:b"));
    CU_ASSERT(splits("\"a\\", "a"));
}
