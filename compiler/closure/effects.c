// Applies the rules of closure/effects.def.
#include "closure/effects.h"

#include "analysis/findings.h"
#include "base/fatal.h"
#include "classfile/descriptor.h"
#include "image/known_members.h"

typedef enum EffectKind {
    EFFECT_END,
    EFFECT_CALLS,
    EFFECT_CALLS_STATICS,
    EFFECT_THROWS,
    EFFECT_MAKES,
    EFFECT_INITIALIZES,
    EFFECT_NAMES,
    EFFECT_SETS,
    EFFECT_ALSO,
    EFFECT_DYNAMIC,
    EFFECT_SKIPS,

    NAMES_PRIMITIVES,
    CALLS_ENUM_VALUES, // of every enum whose Class object the program can get
    READS_NESTING,     // the attributes that relate a class to those around it
    IS_PART_OF_BOOT,
    PASSES_CHARSET_OF_RUN, // which is held to those of sun.nio.cs.ListedCharsets

    // These depend on the call.
    EFFECT_DYNAMIC_OUTSIDE_BOOT,
    LOOKS_UP_CHARSET, // by the name that is its first argument
    EXPOSES_FIELD,    // to Unsafe, by a class and a name
    INITIALIZES_ARGUMENT,
    INSTANTIATES_ARGUMENT,
    RETURNS_RECEIVER,
    RETURNS_TRUE,
    RETURNS_KEEPS_TRACES,
    TESTS_SEPARATOR, // true if its argument is one character that means nothing in a regular expression
} EffectKind;

typedef struct Effect {
    EffectKind kind;
    KnownMethod method;
    const char *text;
    const char *field;
} Effect;

typedef enum Subject { OF_EVENT, OF_NATIVE, OF_METHOD } Subject;

struct Rule {
    Subject subject;
    const char *const *prefixes;
    const Effect *effects;
};

// clang-format off
#define CALLS(id) {EFFECT_CALLS, .method = KNOWN_METHOD_##id}
#define CALLS_STATICS(name) {EFFECT_CALLS_STATICS, .text = (name)}
#define THROWS(name) {EFFECT_THROWS, .text = (name)}
#define MAKES(name) {EFFECT_MAKES, .text = (name)}
#define INITIALIZES(name) {EFFECT_INITIALIZES, .text = (name)}
#define NAMES(name) {EFFECT_NAMES, .text = (name)}
#define SETS(name, field_name) {EFFECT_SETS, .text = (name), .field = (field_name)}
#define ALSO(event) {EFFECT_ALSO, .text = (event)}
#define DYNAMIC(reason) {EFFECT_DYNAMIC, .text = (reason)}
#define DYNAMIC_OUTSIDE_BOOT(reason) {EFFECT_DYNAMIC_OUTSIDE_BOOT, .text = (reason)}
#define SKIPS(prefix) {EFFECT_SKIPS, .text = (prefix)}
#define DOES(what) {.kind = (what)}
#define NOTHING DOES(EFFECT_END)
#define LIST(...) (const char *const[]){__VA_ARGS__, NULL}
#define EVENT(names, ...) {OF_EVENT, LIST names, (const Effect[]){__VA_ARGS__, NOTHING}},
#define NATIVES(prefixes, ...) {OF_NATIVE, LIST prefixes, (const Effect[]){__VA_ARGS__, NOTHING}},
#define METHODS(prefixes, ...) {OF_METHOD, LIST prefixes, (const Effect[]){__VA_ARGS__, NOTHING}},
// clang-format on

// A rule without prefixes ends each list.
static const Rule linux_rules[] = {
#include "closure/effects.def"
    {0}};
static const Rule bare_metal_rules[] = {
#include "closure/bare_metal.def"
    {0}};

static const Rule *first_rule(const Closure *closure) {
    return closure->program->target->bare_metal ? bare_metal_rules : linux_rules;
}

// A program may name these. ListedCharsets has more, for the sake of the run's locale.
static const char *const common_charsets[] = {"UTF-8",  "UTF8",       "US-ASCII", "ASCII",    "ISO-8859-1", "ISO8859_1",
                                              "8859_1", "ISO_8859_1", "UTF-16",   "UTF-16BE", "UTF-16LE"};

// These baked-in options need more than any closure holds.
static const char *const dynamic_options[] = {"-Djava.system.class.loader", "-Djava.util.secureRandomSeed", "--add-",
                                              "-esa", "-enablesystemassertions"};
static const char *const charset_options[] = {"-Dfile.encoding=", "-Dsun.stdout.encoding=", "-Dsun.stderr.encoding="};

const Rule *effects_rule(const Closure *closure, const Method *method) {
    if (!class_is_library(method->owner)) {
        return NULL;
    }
    g_autofree char *name = g_strconcat(method->owner->name, ".", method->name, method->descriptor, NULL);
    for (const Rule *rule = first_rule(closure); rule->prefixes; rule++) {
        bool applies = rule->subject == OF_METHOD || (rule->subject == OF_NATIVE && (method->access & ACC_NATIVE));
        for (const char *const *prefix = rule->prefixes; applies && *prefix; prefix++) {
            if (g_str_has_prefix(name, *prefix)) {
                return rule;
            }
        }
    }
    return NULL;
}

static bool current_method_does(const Closure *closure, EffectKind kind) {
    const Rule *rule = closure->current ? closure->current->rule : NULL;
    return rule && rule->effects[0].kind == kind;
}

static Class *used_class(Closure *closure, const char *name) {
    Failure failure;
    Class *class = class_load(closure->program->boot_loader, name, &failure);
    if (!class) {
        fatal("the JDK lacks %s", name);
    }
    g_hash_table_add(closure->runtime_uses, class);
    return class;
}

static void expose_field(Closure *closure, Field *field) {
    g_hash_table_add(closure->runtime_uses, field);
    solver_write(closure, solver_field(closure, field), solver_any_value(field->owner, field->descriptor));
}

static void expose_fields(Closure *closure, Class *class, const char *name) {
    for (Field *field = class->fields; field < class->fields + class->field_count; field++) {
        if (!*name || strcmp(field->name, name) == 0) {
            expose_field(closure, field);
        }
    }
}

void effects_throw(Closure *closure, const char *class_name) {
    static const char *const descriptors[] = {"()V", "(Ljava/lang/String;)V"};
    Class *class = used_class(closure, class_name);
    g_ptr_array_add(closure->thrown, class);
    for (size_t i = 0; i < G_N_ELEMENTS(descriptors); i++) {
        Method *constructor = class_declared_method(class, "<init>", descriptors[i]);
        if (constructor) {
            solver_upcall(closure, constructor);
        }
    }
}

void effects_of_mirror(Closure *closure, Class *class) {
    if (!(class->access & ACC_ENUM)) {
        return;
    }
    g_autofree char *descriptor = g_strconcat("()[L", class->name, ";", NULL);
    Method *values = class_declared_method(class, "values", descriptor);
    if (values && closure->reads_enums) {
        solver_upcall(closure, values);
    } else if (values && !g_ptr_array_find(closure->enums, class, NULL)) {
        g_ptr_array_add(closure->enums, class);
    }
}

static void read_enums(Closure *closure) {
    closure->reads_enums = true;
    for (guint i = 0; i < closure->enums->len; i++) {
        effects_of_mirror(closure, closure->enums->pdata[i]);
    }
}

static void call_statics(Closure *closure, Class *class) {
    for (Method *method = class->methods; method < class->methods + class->method_count; method++) {
        if (method_is_static(method)) {
            solver_upcall(closure, method);
        }
    }
}

static void apply(Closure *closure, const Effect *effect) {
    switch (effect->kind) {
    case EFFECT_CALLS_STATICS:
        call_statics(closure, used_class(closure, effect->text));
        break;
    case EFFECT_CALLS:
        solver_upcall(closure, known_members_method(effect->method));
        break;
    case EFFECT_THROWS:
        effects_throw(closure, effect->text);
        break;
    case EFFECT_MAKES:
        solver_instantiate(closure, used_class(closure, effect->text));
        break;
    case EFFECT_INITIALIZES:
        solver_initialize(closure, used_class(closure, effect->text));
        break;
    case EFFECT_NAMES:
        used_class(closure, effect->text);
        break;
    case EFFECT_SETS:
        expose_fields(closure, used_class(closure, effect->text), effect->field);
        break;
    case EFFECT_ALSO:
        effects_of_event(closure, effect->text);
        break;
    case EFFECT_DYNAMIC:
        solver_obstruct(closure, "%s", effect->text);
        break;
    case NAMES_PRIMITIVES:
        for (const char *letter = "ZBCSIJFDV"; *letter; letter++) {
            g_hash_table_add(closure->runtime_uses, class_primitive(*letter));
        }
        break;
    case CALLS_ENUM_VALUES:
        read_enums(closure);
        break;
    case READS_NESTING:
        closure->reads_nesting = true;
        break;
    default:
        break;
    }
}

static void apply_rule(Closure *closure, const Rule *rule) {
    for (const Effect *effect = rule->effects; effect->kind != EFFECT_END; effect++) {
        apply(closure, effect);
    }
}

void effects_of_event(Closure *closure, const char *name) {
    for (const Rule *rule = first_rule(closure); rule->prefixes; rule++) {
        if (rule->subject == OF_EVENT && g_strv_contains(rule->prefixes, name)) {
            apply_rule(closure, rule);
        }
    }
}

void effects_of_instruction(Closure *closure, Opcode opcode) {
    if (!closure->seen_opcodes[opcode]) {
        closure->seen_opcodes[opcode] = true;
        effects_of_event(closure, opcode_info[opcode].name);
    }
}

static void obstruct_outside_boot(Closure *closure, const char *reason) {
    if (!current_method_does(closure, IS_PART_OF_BOOT)) {
        solver_obstruct(closure, "%s", reason);
    }
}

bool effects_skip_call(const Closure *closure, const Method *callee) {
    if (!current_method_does(closure, EFFECT_SKIPS)) {
        return false;
    }
    g_autofree char *name = g_strconcat(callee->owner->name, ".", callee->name, NULL);
    return g_str_has_prefix(name, closure->current->rule->effects[0].text);
}

void effects_of_literal(Closure *closure, const char *text) {
    bool names_files = strcmp(text, "java.home") == 0 || strcmp(text, "java.class.path") == 0;
    if (names_files && !closure->program->target->bare_metal) {
        obstruct_outside_boot(closure, "asks for the files of the JDK or of the class path");
    }
}

void effects_of_method(Closure *closure, const Activity *activity) {
    const Method *method = activity->method;
    // In a closed world the program's own native methods are C functions that are bound at link time.
    bool is_bound = closure->program->closed_world && !class_is_library(method->owner);
    if (activity->rule) {
        apply_rule(closure, activity->rule);
    } else if ((method->access & ACC_NATIVE) && !is_bound) {
        solver_obstruct(closure, "calls a native method that may use any class");
    } else if (method->access & ACC_NATIVE) {
        effects_of_event(closure, "bound native");
    }
}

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
    if (!current_method_does(closure, PASSES_CHARSET_OF_RUN)) {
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
            expose_fields(closure, class, atom->kind == ATOM_LITERAL ? atom->text : "");
        }
    }
}

// The class is the first argument of a method of Unsafe.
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

static bool are_plain_separators(const ValueSet *texts) {
    FOR_EACH_ATOM(atom, texts) {
        if (atom->kind != ATOM_LITERAL || strlen(atom->text) != 1 || strchr(".$|()[{^?*+\\", *atom->text)) {
            return false;
        }
    }
    return true;
}

const ValueSet *effects_of_call(Closure *closure, const Rule *rule, const ValueSet *const *arguments,
                                const ValueSet *results) {
    EffectKind kind = rule->effects[0].kind;
    switch (kind) {
    case EFFECT_DYNAMIC_OUTSIDE_BOOT:
        obstruct_outside_boot(closure, rule->effects[0].text);
        return results;
    case LOOKS_UP_CHARSET:
        look_up_charsets(closure, arguments[0]);
        return results;
    case EXPOSES_FIELD:
    case INITIALIZES_ARGUMENT:
    case INSTANTIATES_ARGUMENT:
        use_mirrors(closure, kind, arguments);
        return results;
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

static bool is_dynamic_option(const char *option) {
    bool result = false;
    for (size_t i = 0; i < G_N_ELEMENTS(dynamic_options); i++) {
        result |= g_str_has_prefix(option, dynamic_options[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(charset_options); i++) {
        result |= g_str_has_prefix(option, charset_options[i]) && !is_common_charset(strchr(option, '=') + 1);
    }
    return result;
}

// C code may read or write a known field at any time.
static void use_known_members(Closure *closure) {
    for (KnownField id = 0; id < KNOWN_FIELD_COUNT; id++) {
        expose_field(closure, known_members_field(id));
    }
    for (KnownClass id = 0; id < KNOWN_CLASS_COUNT; id++) {
        g_hash_table_add(closure->runtime_uses, known_members_class(id));
    }
    for (KnownMethod id = 0; id < KNOWN_METHOD_COUNT; id++) {
        g_hash_table_add(closure->runtime_uses, known_members_method(id));
    }
}

void effects_of_start(Closure *closure, const char *const *options) {
    for (; *options; options++) {
        if (is_dynamic_option(*options)) {
            solver_obstruct(closure, "is built with %s", *options);
        }
    }
    if (closure->program->target->bare_metal) {
#define KNOWN_FIELD(id, class_name, name) expose_field(closure, known_members_find_field(class_name, name));
#define KNOWN_ON_BARE_METAL
#include "vm/known.def"
    } else {
        use_known_members(closure);
    }
    effects_of_event(closure, "start");
}
