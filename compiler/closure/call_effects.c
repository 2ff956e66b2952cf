// Applies the rules that depend on who calls a method, or with what.
#include "classfile/descriptor.h"
#include "closure/effects.h"
#include "closure/rules.h"
#include "findings/findings.h"
#include "names/known_members.h"

// A program may name these. ListedCharsets has more, for the sake of the run's locale.
static const char *const common_charsets[] = {"UTF-8",  "UTF8",       "US-ASCII", "ASCII",    "ISO-8859-1", "ISO8859_1",
                                              "8859_1", "ISO_8859_1", "UTF-16",   "UTF-16BE", "UTF-16LE"};

// These baked-in options need more than any closure holds.
static const char *const dynamic_options[] = {"-Djava.system.class.loader",
                                              "-Djava.util.secureRandomSeed",
                                              "-Dorg.openjdk.java.util.stream.tripwire",
                                              "-Djava.util.concurrent.ForkJoinPool.common.threadFactory",
                                              "-Djava.util.concurrent.ForkJoinPool.common.exceptionHandler",
                                              "--add-",
                                              "-esa",
                                              "-enablesystemassertions"};
static const char *const charset_options[] = {"-Dfile.encoding=", "-Dsun.stdout.encoding=", "-Dsun.stderr.encoding="};

static bool is_common_charset(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(common_charsets); i++) {
        if (g_ascii_strcasecmp(name, common_charsets[i]) == 0) {
            return true;
        }
    }
    return false;
}

// Nothing but the rules looks at a literal's text, so a common name can stand for the run's.
void effects_on_arguments(Closure *closure, const Method *callee, const ValueSet **arguments) {
    if (!rules_current_does(closure, PASSES_CHARSET_OF_RUN)) {
        return;
    }
    unsigned slot = !method_is_static(callee);
    for (const char *type = callee->descriptor + 1; *type != ')'; type = descriptor_skip(type)) {
        if (g_str_has_prefix(type, "Ljava/lang/String;")) {
            arguments[slot] = value_set_join(value_set_null(), solver_literal(common_charsets[0]));
        }
        slot += letter_slots(*type);
    }
}

static void look_up_charsets(Closure *closure, const ValueSet *names) {
    FOR_EACH_ATOM(atom, names) {
        if (atom->class && (atom->kind != ATOM_LITERAL || !is_common_charset(atom->text))) {
            solver_obstruct(closure, "looks up a charset by name");
        }
    }
}

static void expose_named_fields(Closure *closure, Class *class, const ValueSet *names) {
    FOR_EACH_ATOM(atom, names) {
        if (atom->class) {
            effects_expose_fields(closure, class, atom->kind == ATOM_LITERAL ? atom->text : "");
        }
    }
}

// The class is the first argument after the receiver.
static void use_mirrors(Closure *closure, EffectKind kind, const ValueSet *const *arguments) {
    FOR_EACH_ATOM(atom, arguments[1]) {
        Class *class = atom->kind == ATOM_MIRROR ? atom->mirrored : NULL;
        if (!class && atom->class) {
            solver_obstruct(closure, "gives Unsafe a class that is not a constant");
        } else if (class && kind == EXPOSES_FIELD) {
            expose_named_fields(closure, class, arguments[2]);
        } else if (class && kind == INITIALIZES_ARGUMENT) {
            solver_initialize(closure, class);
        } else if (class) {
            solver_instantiate(closure, class);
        }
    }
}

static void obstruct_outside_library(Closure *closure, const char *reason) {
    if (!class_is_base(closure->current->method->owner)) {
        solver_obstruct(closure, "%s", reason);
    }
}

static const ValueSet *load_named_classes(Closure *closure, const ValueSet *names) {
    static const char reason[] = "looks up a class by name";
    obstruct_outside_library(closure, reason);
    const ValueSet *mirrors = NULL;
    FOR_EACH_ATOM(atom, names) {
        Failure failure;
        g_autofree char *name = g_strdelimit(g_strdup(atom->kind == ATOM_LITERAL ? atom->text : ""), ".", '/');
        Class *class = class_load(closure->program->boot_loader, name, &failure);
        if (!class) {
            solver_obstruct(closure, reason);
            continue;
        }
        g_hash_table_add(closure->runtime_uses, class);
        solver_initialize(closure, class);
        mirrors =
            value_set_add(mirrors, (Atom){ATOM_MIRROR, known_members_class(KNOWN_CLASS_CLASS), .mirrored = class});
    }
    return mirrors;
}

// Decimal digits depend on the locale, so only the message of an exception may do without it.
static void format_message(Closure *closure, const ValueSet *formats) {
    bool is_message = closure->is_cold || rules_current_does(closure, IS_VETTED);
    const char *supported = is_message ? "^([^%]|%n|%<?([sd]|[0-9]*[xX]))*$" : "^([^%]|%n|%<?(s|[0-9]*[xX]))*$";
    FOR_EACH_ATOM(atom, formats) {
        if (!class_is_base(closure->current->method->owner) || atom->kind != ATOM_LITERAL ||
            !g_regex_match_simple(supported, atom->text, G_REGEX_RAW, 0)) {
            solver_obstruct(closure, "formats text, which needs locale data");
        }
    }
}

static bool are_plain_separators(const ValueSet *texts) {
    FOR_EACH_ATOM(atom, texts) {
        const char *text = atom->kind == ATOM_LITERAL ? atom->text : "";
        bool is_escaped = *text == '\\';
        if (strlen(text) != 1U + is_escaped || (strchr(".$|()[{^?*+\\", text[is_escaped]) != NULL) != is_escaped) {
            return false;
        }
    }
    return true;
}

const ValueSet *effects_of_call(Closure *closure, const Rule *rule, const ValueSet *const *arguments,
                                const ValueSet *results) {
    EffectKind kind = rule->effects[0].kind;
    switch (kind) {
    case EFFECT_DYNAMIC_UNLESS_VETTED:
        effects_obstruct_unless_vetted(closure, rule->effects[0].text);
        return results;
    case LOOKS_UP_CHARSET:
        look_up_charsets(closure, arguments[0]);
        return results;
    case EXPOSES_FIELD:
    case INITIALIZES_ARGUMENT:
    case INSTANTIATES_ARGUMENT:
        use_mirrors(closure, kind, arguments);
        return results;
    case FOLDS_FIELD_HANDLE:
        obstruct_outside_library(closure, "makes a VarHandle");
        use_mirrors(closure, EXPOSES_FIELD, arguments);
        return results;
    case FOLDS_HANDLE:
        obstruct_outside_library(closure, "makes a VarHandle");
        return results;
    case FORMATS_MESSAGE:
        format_message(closure, arguments[0]);
        return results;
    case LOADS_LIBRARY_CLASS:
        return load_named_classes(closure, arguments[0]);
    case RETURNS_RECEIVER:
        return arguments[0];
    case TESTS_SEPARATOR:
        return are_plain_separators(arguments[0]) ? value_set_number(true) : results;
    case RETURNS_KEEPS_TRACES:
        return value_set_number(program_keeps_traces(closure->program));
    case RETURNS_TRUE:
        return value_set_number(true);
    default:
        return results;
    }
}

bool effects_is_dynamic_option(const char *option) {
    bool result = false;
    for (size_t i = 0; i < G_N_ELEMENTS(dynamic_options); i++) {
        result |= g_str_has_prefix(option, dynamic_options[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(charset_options); i++) {
        result |= g_str_has_prefix(option, charset_options[i]) && !is_common_charset(strchr(option, '=') + 1);
    }
    return result;
}
