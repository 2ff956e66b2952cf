// The IR that all modules share: the runtime's entries, and the accessors that encode references.
//
// An accessor is an opaque call while LLVM optimises and while it makes statepoints explicit. Expanded any earlier, a
// narrow reference or a card's address could be carried across a collection.
#include "contract/abi.h"
#include "llvm/emitter.h"

#define REF REFERENCE_TYPE
#define LEAF "nounwind willreturn nofree \"gc-leaf-function\""
#define DECODE(narrow) "%object = call " REF " @decode(i32 " narrow ")\nret " REF " %object"
#define ENCODE "%narrow = call i32 @encode(" REF " %value)\n"
#define MARK "call void @mark(" REF " %slot)\n"

// A release store publishes the object's header and final fields along with the reference.
static const struct {
    const char *signature;
    const char *attributes;
    const char *body;
} accessors[] = {
    {REF " @load_ref(" REF " nocapture %slot)", "nosync memory(argmem: read)",
     "%narrow = load i32, " REF " %slot\n" DECODE("%narrow")},
    {REF " @load_ref_volatile(" REF " nocapture %slot)", "",
     "%narrow = load atomic i32, " REF " %slot seq_cst, align 4\n" DECODE("%narrow")},
    {"void @store_ref_unbarriered(" REF " nocapture %slot, " REF " readnone %value)", "nosync memory(argmem: write)",
     ENCODE "store atomic i32 %narrow, " REF " %slot release, align 4\nret void"},
    {"void @store_ref(" REF " nocapture %slot, " REF " readnone %value)", "nosync memory(argmem: write)",
     ENCODE "store atomic i32 %narrow, " REF " %slot release, align 4\n" MARK "ret void"},
    {"void @store_ref_release(" REF " nocapture %slot, " REF " %value)", "",
     ENCODE "store atomic i32 %narrow, " REF " %slot release, align 4\n" MARK "ret void"},
    {"void @store_ref_volatile(" REF " nocapture %slot, " REF " %value)", "",
     ENCODE "store atomic i32 %narrow, " REF " %slot seq_cst, align 4\n" MARK "ret void"},
    {REF " @exchange_ref(" REF " nocapture %slot, " REF " %value)", "",
     ENCODE "%old = atomicrmw xchg " REF " %slot, i32 %narrow seq_cst\n" MARK DECODE("%old")},
    {REF " @compare_exchange_ref(" REF " nocapture %slot, " REF " %expected, " REF " %value)", "",
     ENCODE "%wanted = call i32 @encode(" REF " %expected)\n"
            "%pair = cmpxchg " REF " %slot, i32 %wanted, i32 %narrow seq_cst seq_cst\n"
            "%old = extractvalue {i32, i1} %pair, 0\n" MARK DECODE("%old")},
    // These two take the object so that it, and with it its class, lives until the class has been read.
    {"i1 @decided_for(i1 %answer, " REF " %object)", "nosync memory(none)", "ret i1 %answer"},
    {REF " @mirror_of(ptr %class, " REF " %instance)", "nosync memory(none)",
     "%slot = getelementptr i8, ptr %class, i32 " G_STRINGIFY(
         CLASS_MIRROR_OFFSET) "\n"
                              "%narrow = load i32, ptr %slot\n" DECODE("%narrow")},
    // For llvm/frame_objects.c.
    {"i64 @conceal(i64 %value)", "nosync memory(inaccessiblemem: readwrite)",
     "%same = call i64 asm sideeffect \"\", \"=r,0\"(i64 %value)\nret i64 %same"},
    {REF " @object_at(i64 %address)", "nosync memory(inaccessiblemem: readwrite)",
     "%object = inttoptr i64 %address to " REF "\nret " REF " %object"},
    // Keeps LLVM from moving the stores that fill a new object past the store that publishes it.
    {"void @finish_stores()", "nosync memory(read, inaccessiblemem: readwrite)", "ret void"},
    {"void @keep_alive(" REF " %object)", "", "call void asm sideeffect \"\", \"r\"(" REF " %object)\nret void"},
};

#define THROWS "cold memory(read, inaccessiblemem: readwrite)"
#define QUIET "memory(read, inaccessiblemem: readwrite)"
#define ANY ""

static const struct {
    const char *name;
    const char *signature;
    const char *attributes;
} entries[] = {
#define ENTRY(name, signature, effect) {#name, signature, effect},
#include "contract/entries.def"
#undef ENTRY
};

static void declare_entry(const Program *program, GString *text, size_t index) {
    const char *signature = entries[index].signature;
    const Target *target = program->target;
    g_string_append_printf(text, "declare dso_local %s %s%s %s%s(", target->calling_convention,
                           *signature == 'L' ? "nonnull " : "", llvm_type(type_of_letter(*signature)),
                           entry_prefix(target), entries[index].name);
    for (const char *letter = signature + 1; *letter; letter++) {
        g_string_append_printf(text, "%s%s", llvm_type(type_of_letter(*letter)), letter[1] ? ", " : "");
    }
    // Stores may stay in registers across a poll, since the collector reads none but those of the accessors.
    bool is_poll = index == ENTRY_poll;
    bool unwinds = strcmp(entries[index].attributes, THROWS) == 0 && !target_links_frames(target);
    g_string_append_printf(text, ") %s%s\n", unwinds ? "noreturn " : "",
                           is_poll ? "nounwind memory(inaccessiblemem: readwrite)" : entries[index].attributes);
}

static void declare_thread(const Target *target, GString *text) {
    if (target_links_frames(target)) {
        g_string_append_printf(text, "@current_thread = external dso_local %sglobal ptr\n",
                               target->bare_metal ? "" : "thread_local(localexec) ");
    } else {
        g_string_append_printf(text, "!3 = !{!\"%s\"}\n", target->thread_register);
    }
}

static const char *size_attributes(const Program *program) {
    if (program_spares_flash(program)) {
        return "optsize minsize ";
    }
    return program->optimization == OPTIMIZE_SIZE ? "optsize " : "";
}

char *module_prelude(const Program *program) {
    const Target *target = program->target;
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(accessors); i++) {
        g_string_append_printf(text, "declare %s %s " LEAF "\n", accessors[i].signature, accessors[i].attributes);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        declare_entry(program, text, i);
    }
    declare_thread(target, text);
    if (target->weak_ordering) {
        g_string_append_printf(text,
                               "declare dso_local void @heap_copy_numbers(" REF ", " REF
                               ", i%u) nosync memory(argmem: readwrite) " LEAF "\n",
                               target->word_size * 8);
    }
    // Tail calls and inlining by LLVM would lose frames, and a realigned frame has no fixed size.
    g_string_append_printf(
        text,
        "declare dso_local zeroext i1 @class_is_subtype(ptr, ptr) nosync memory(none) " LEAF "\n"
        "declare dso_local ptr @class_find_itable(ptr, ptr) nosync memory(none) " LEAF "\n"
        "declare dso_local void @heap_copy_refs(" REF ", " REF ", i%u) nosync memory(argmem: readwrite) " LEAF "\n"
        "declare dso_local i32 @jvmc_personality(...)\n"
        "declare i1 @is_throwing(ptr) nosync memory(inaccessiblemem: read) " LEAF "\n"
        "attributes #0 = {noinline %s%s%s \"disable-tail-calls\"=\"true\" \"no-realign-stack\"}\n"
        "!0 = !{!\"java\"}\n"
        "!1 = !{!\"branch_weights\", i32 100000, i32 1}\n"
        "!2 = !{!\"branch_weights\", i32 1, i32 100000}\n"
        "!4 = !{!\"%s\"}\n",
        target->word_size * 8, size_attributes(program), target->attributes ? target->attributes : "",
        target_links_frames(target) ? "nounwind" : "uwtable(sync)", target->stack_register);
    if (program->debug_info) {
        g_string_append(text, "!5 = distinct !DICompileUnit(language: DW_LANG_Java, emissionKind: FullDebug, "
                              "file: !DIFile(filename: \"java\", directory: \"\"))\n"
                              "!6 = !{i32 2, !\"Debug Info Version\", i32 3}\n"
                              "!llvm.dbg.cu = !{!5}\n"
                              "!llvm.module.flags = !{!6}\n");
    }
    return g_string_free(text, false);
}

static void define_inline(GString *text, const char *signature, const char *body) {
    g_string_append_printf(text, "define available_externally %s alwaysinline nounwind {\n%s\n}\n", signature, body);
}

char *module_accessors(const Program *program) {
    GString *text = g_string_new("@jvmc_cards = external dso_local global [0 x i8]\n");
    unsigned shift = program->target->ref_shift;
    unsigned bits = program->target->word_size * 8;
    g_autofree char *decode = g_strdup_printf("%%wide = zext i32 %%narrow to i64\n%%address = shl nuw i64 %%wide, %u\n"
                                              "%%object = inttoptr i64 %%address to " REF "\nret " REF " %%object",
                                              shift);
    g_autofree char *encode =
        g_strdup_printf("%%address = ptrtoint " REF " %%object to i64\n%%wide = lshr exact i64 %%address, %u\n"
                        "%%narrow = trunc i64 %%wide to i32\nret i32 %%narrow",
                        shift);
    g_autofree char *mark = g_strdup_printf(
        "%%address = ptrtoint " REF " %%slot to i%u\n%%index = lshr i%u %%address, %d\n"
        "%%cards = %s\n%%card = getelementptr i8, ptr %%cards, i%u %%index\n"
        "store i8 %d, ptr %%card\nret void",
        bits, bits, CARD_SHIFT,
        program->target->bare_metal ? "load ptr, ptr @jvmc_cards, align 4" : "bitcast ptr @jvmc_cards to ptr", bits,
        CARD_DIRTY);
    g_autofree char *is_throwing = g_strdup_printf("%%slot = getelementptr i8, ptr %%thread, i32 %u\n"
                                                   "%%pending = load ptr, ptr %%slot\n"
                                                   "%%is = icmp ne ptr %%pending, null\nret i1 %%is",
                                                   THREAD_EXCEPTION_OFFSET(program->target->word_size));
    define_inline(text, "i1 @is_throwing(ptr %thread)", is_throwing);
    define_inline(text, REF " @decode(i32 %narrow)", decode);
    define_inline(text, "i32 @encode(" REF " %object)", encode);
    define_inline(text, "void @mark(" REF " %slot)", program->collector->card_marking ? mark : "ret void");
    for (size_t i = 0; i < G_N_ELEMENTS(accessors); i++) {
        define_inline(text, accessors[i].signature, accessors[i].body);
    }
    return g_string_free(text, false);
}
