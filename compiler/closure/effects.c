// Applies the rules that hold whenever a method runs or an event happens.
#include "closure/effects.h"

#include "base/fatal.h"
#include "closure/rules.h"
#include "findings/findings.h"
#include "names/known_members.h"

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

void effects_expose_fields(Closure *closure, Class *class, const char *name) {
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
        effects_expose_fields(closure, used_class(closure, effect->text), effect->field);
        break;
    case EFFECT_ALSO:
        effects_of_event(closure, effect->text);
        break;
    case EFFECT_DYNAMIC:
        solver_obstruct(closure, "%s", effect->text);
        break;
    case EFFECT_CARRIES:
        g_hash_table_add(closure->resources, (void *)effect->text);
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
    for (const Rule *rule = rules_first(closure); rule->prefixes; rule++) {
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

void effects_obstruct_unless_vetted(Closure *closure, const char *reason) {
    if (!rules_current_does(closure, IS_VETTED)) {
        solver_obstruct(closure, "%s", reason);
    }
}

bool effects_skip_call(const Closure *closure, const Method *callee) {
    const Rule *rule = closure->current->rule;
    for (const Effect *effect = rule ? rule->effects : NULL; effect && effect->kind != EFFECT_END; effect++) {
        g_autofree char *name = g_strconcat(callee->owner->name, ".", callee->name, NULL);
        if (effect->kind == EFFECT_SKIPS && g_str_has_prefix(name, effect->text)) {
            return true;
        }
    }
    return false;
}

void effects_of_literal(Closure *closure, const char *text) {
    bool names_files = strcmp(text, "java.home") == 0 || strcmp(text, "java.class.path") == 0;
    if (names_files && !closure->program->target->bare_metal) {
        effects_obstruct_unless_vetted(closure, "asks for the files of the JDK or of the class path");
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
        if (effects_is_dynamic_option(*options)) {
            solver_obstruct(closure, "is built with %s", *options);
        }
    }
    if (closure->program->target->bare_metal) {
#define KNOWN_FIELD(id, class_name, name) expose_field(closure, known_members_find_field(class_name, name));
#define KNOWN_ON_BARE_METAL
#include "contract/known.def"
    } else {
        use_known_members(closure);
    }
    effects_of_event(closure, "start");
}
