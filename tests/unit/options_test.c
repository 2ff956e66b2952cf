// Tests the parser of VM options.
#include "options/options.h"

#include <string.h>

#include "unit.h"

static VmOptions options;

static const char *parse_more(const char *text) {
    return options_parse(&options, options_split(&options.arena, text));
}

static const char *parse(const char *text) {
    arena_free(&options.arena);
    options = options_defaults();
    return parse_more(text);
}

static bool refuses(const char *text, const char *reason) {
    const char *problem = parse(text);
    return problem && strstr(problem, reason);
}

TEST(sizes_take_units_and_the_last_wins) {
    CU_ASSERT_PTR_NULL(parse("-Xmx1g -Xmx48M -Xss262144 -Xmn512k -XX:MaxDirectMemorySize=1t -XX:InitialHeapSize=4m"));
    CU_ASSERT_EQUAL(options.maximum_heap_size, 48 << 20);
    CU_ASSERT_EQUAL(options.stack_size, 256 << 10);
    CU_ASSERT_EQUAL(options.young_size, 512 << 10);
    CU_ASSERT_EQUAL(options.maximum_direct_memory, (uint64_t)1 << 40);
    CU_ASSERT_EQUAL(options.initial_heap_size, 4 << 20);
}

TEST(numbers_and_flags_override_their_defaults) {
    CU_ASSERT_PTR_NULL(parse("-XX:NewRatio=5 -XX:MaxRAMPercentage=62.5 -XX:+VerifyAfterGC -XX:+PrintGC -XX:-PrintGC"));
    CU_ASSERT_EQUAL(options.new_ratio, 5);
    CU_ASSERT_EQUAL(options.survivor_ratio, 8);
    CU_ASSERT_DOUBLE_EQUAL(options.maximum_ram_percentage, 62.5, 0);
    CU_ASSERT(options.verify_after_gc && !options.verify_before_gc && !options.log_gc);
}

TEST(bad_options_are_named_with_the_cause) {
    CU_ASSERT(refuses("-Xmx", "-Xmx: expected a size"));
    CU_ASSERT(refuses("-Xmx1.5g", "expected a size"));
    CU_ASSERT(refuses("-Xmx64mb", "expected a size"));
    CU_ASSERT(refuses("-Xmx-1", "expected a size"));
    CU_ASSERT(refuses("-Xmx64", "the least is 2m"));
    CU_ASSERT(refuses("-Xmx29g", "32 bits"));
    CU_ASSERT(refuses("-Xmx16777217t", "the most is"));
    CU_ASSERT(refuses("-Xmx99999999999999999999999", "the most is"));
    CU_ASSERT(refuses("-Xms2g -Xmx1g", "larger than the maximum"));
    CU_ASSERT(refuses("-XX:SurvivorRatio=0", "the least is 1"));
    CU_ASSERT(refuses("-XX:MaxRAMPercentage=nan", "percentage"));
    CU_ASSERT(refuses("-XX:+VerifyAfterGCs", "no such option"));
    CU_ASSERT(refuses("-XX:VerifyAfterGC", "no such option"));
    CU_ASSERT(refuses("-eager", "no such option"));
    CU_ASSERT(refuses("''", "no such option"));
    CU_ASSERT(refuses("-Xrs", "not implemented"));
    CU_ASSERT(refuses("-Xint", "build time"));
    CU_ASSERT(refuses("--add-opens", "expected a value"));
    CU_ASSERT(refuses("--add-opens java.base/java.io", "MODULE/PACKAGE=TARGET"));
    CU_ASSERT(refuses("-Xlog:class+load", "only gc"));
}

TEST(a_later_maximum_lowers_a_baked_in_initial_size) {
    CU_ASSERT_PTR_NULL(parse("-Xms256m"));
    CU_ASSERT_PTR_NULL(parse_more("-Xmx32m -server -Xshare:off -XX:-UseTLAB -XX:TieredStopAtLevel=1"));
    CU_ASSERT_EQUAL(options.initial_heap_size, 32 << 20);
}

TEST(unknown_options_are_ignored_on_request) {
    CU_ASSERT(!parse("-XX:Unheard=1 -XX:+IgnoreUnrecognizedVMOptions -XX:+DisableExplicitGC"));
    CU_ASSERT(options.ignores_explicit_gc);
    CU_ASSERT(refuses("-XX:+IgnoreUnrecognizedVMOptions -Xmz1g", "no such option"));
    CU_ASSERT(refuses("-XX:+IgnoreUnrecognizedVMOptions -XX:NewRatio=0", "the least is 1"));
}

TEST(every_spelling_of_the_log_is_understood) {
    CU_ASSERT(!parse("-verbose:gc") && options.log_gc && !options.print_gc_details && !options.gc_log_file);
    CU_ASSERT(!parse("-XX:+PrintGCDetails") && options.log_gc && options.print_gc_details);
    CU_ASSERT(!parse("-Xlog:gc*=info:stdout") && options.print_gc_details && !options.gc_log_file);
    CU_ASSERT(!parse("-Xlog:gc -Xlog:gc=off") && !options.log_gc);
    static const char *const to_file[] = {"-Xlog:gc:a.log", "-Xlog:gc:file=a.log", "-Xloggc:a.log"};
    for (size_t i = 0; i < sizeof to_file / sizeof *to_file; i++) {
        CU_ASSERT(!parse(to_file[i]) && options.log_gc && strcmp(options.gc_log_file, "a.log") == 0);
    }
}

TEST(quotes_join_words_and_keep_backslashes) {
    CU_ASSERT_PTR_NULL_FATAL(parse(" -Da=\"it's \\ \"'x=\"y\"'\t-Db\n--add-opens 'm/p=ALL-UNNAMED' "));
    CU_ASSERT_STRING_EQUAL(options.properties->name, "a");
    CU_ASSERT_STRING_EQUAL(options.properties->value, "it's \\ x=\"y\"");
    CU_ASSERT_STRING_EQUAL(options.properties->next->value, "");
    CU_ASSERT_STRING_EQUAL(options.module_options->name, "--add-opens");
    CU_ASSERT_STRING_EQUAL(options.module_options->value, "m/p=ALL-UNNAMED");
    CU_ASSERT_PTR_NULL(options_split(&options.arena, "-Da='b"));
}

TEST(the_narrowest_assertion_rule_wins) {
    CU_ASSERT_PTR_NULL(parse("-ea:a.b.C -da:a.b... -enableassertions:a... -da -ea:... -ea:x.Y -da:x.Y"));
    CU_ASSERT_TRUE(options_assertions_enabled(&options, "a/b/C", false));
    CU_ASSERT_FALSE(options_assertions_enabled(&options, "a/b/c/D", false));
    CU_ASSERT_TRUE(options_assertions_enabled(&options, "a/bc/D", true));
    CU_ASSERT_FALSE(options_assertions_enabled(&options, "ab/D", false));
    CU_ASSERT_TRUE(options_assertions_enabled(&options, "Unnamed", false));
    CU_ASSERT_FALSE(options_assertions_enabled(&options, "x/Y", false));
    CU_ASSERT(!parse("-ea") && !options_assertions_enabled(&options, "java/util/Map", true));
    CU_ASSERT(!parse("-esa") && options_assertions_enabled(&options, "java/util/Map", true));
}
