#include "driver/near_miss.h"

#include <string.h>

#include "driver/option_table.h"

// One slip is forgiven in so many characters, up to the most.
enum { CHARACTERS_PER_SLIP = 4, MOST_SLIPS = 3 };

const char *const near_miss_vm_options[] = {
#define OPTION_SIZE(field, prefix, minimum, maximum) prefix,
#define OPTION_NUMBER(field, prefix, initial, minimum, maximum) prefix,
#define OPTION_PERCENTAGE(field, prefix, initial) prefix,
#define OPTION_FLAG(field, name, initial) "-XX:+" name, "-XX:-" name,
#define OPTION_ALIAS(prefix, other_prefix) prefix,
#define OPTION_MODULE(name) name "=",
#include "options/options.def"
    "-ea", "-da", "-esa", "-dsa", "-Xlog:gc", "-XX:HeapDumpPath=", NULL,
};

static bool is_same(char left, char right) {
    return g_ascii_tolower(left) == g_ascii_tolower(right);
}

// Whether so many insertions, deletions, changes and swaps of neighbours turn one text into the other.
static bool is_within(const char *left, const char *right, size_t slips) {
    for (; *left && is_same(*left, *right); left++) {
        right++;
    }
    if (!*left || !*right) {
        return strlen(left) + strlen(right) <= slips;
    }
    if (slips-- == 0) {
        return false;
    }
    bool is_swapped = is_same(left[0], right[1]) && is_same(left[1], right[0]);
    return is_within(left + 1, right + 1, slips) || is_within(left + 1, right, slips) ||
           is_within(left, right + 1, slips) || (is_swapped && is_within(left + 2, right + 2, slips));
}

void near_miss_consider(NearMiss *miss, const char *spelling, const char *result) {
    size_t most = MIN(strlen(miss->word) / CHARACTERS_PER_SLIP, MOST_SLIPS);
    for (size_t slips = 0; slips <= most && (!miss->best || slips < miss->distance); slips++) {
        if (is_within(miss->word, spelling, slips)) {
            g_free(miss->best);
            miss->best = g_strdup(result);
            miss->distance = slips;
        }
    }
}

const char *near_miss_advice(const NearMiss *miss, const char *otherwise) {
    return miss->best ? g_strdup_printf("; did you mean %s?", miss->best) : otherwise;
}

// Dashes are not compared, so that -jdk finds --jdk and --jar finds -jar.
static void consider_option(NearMiss *miss, const char *spelling, const char *separator, const char *value) {
    g_autofree char *name = g_strndup(spelling, strcspn(spelling, "="));
    g_autofree char *result = g_strconcat(name, *value ? separator : "", value, NULL);
    near_miss_consider(miss, name + strspn(name, "-"), result);
}

NearMiss near_miss_of_option(const char *word) {
    // A size, as in -Xmx64m, follows its name directly.
    size_t length = strchr(word, '=') ? strcspn(word, "=") : strcspn(word, word[1] == 'O' ? "" : G_CSET_DIGITS);
    const char *value = word + length + (word[length] == '=');
    g_autofree char *name = g_strndup(word, length);
    NearMiss miss = {.word = name + strspn(name, "-")};
    for (const Option *option = option_table; option->summary; option++) {
        g_auto(GStrv) spellings = option_spellings(option, false);
        for (char **spelling = spellings; *spelling; spelling++) {
            consider_option(&miss, *spelling, option_separator(option, *spelling), option->value ? value : "");
        }
    }
    for (const char *const *spelling = near_miss_vm_options; *spelling; spelling++) {
        consider_option(&miss, *spelling, g_str_has_suffix(*spelling, "=") ? "=" : "", value);
    }
    miss.word = word;
    return miss;
}
