#include "closure/rules.h"

#include "findings/findings.h"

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
#define DYNAMIC_UNLESS_VETTED(reason) {EFFECT_DYNAMIC_UNLESS_VETTED, .text = (reason)}
#define SKIPS(prefix) {EFFECT_SKIPS, .text = (prefix)}
#define CARRIES(prefix) {EFFECT_CARRIES, .text = (prefix)}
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

const Rule *rules_first(const Closure *closure) {
    return closure->program->target->bare_metal ? bare_metal_rules : linux_rules;
}

const Rule *rules_find(const Closure *closure, const Method *method) {
    if (!class_is_library(method->owner)) {
        return NULL;
    }
    g_autofree char *name = g_strconcat(method->owner->name, ".", method->name, method->descriptor, NULL);
    for (const Rule *rule = rules_first(closure); rule->prefixes; rule++) {
        bool applies = rule->subject == OF_METHOD || (rule->subject == OF_NATIVE && (method->access & ACC_NATIVE));
        for (const char *const *prefix = rule->prefixes; applies && *prefix; prefix++) {
            if (g_str_has_prefix(name, *prefix)) {
                return rule;
            }
        }
    }
    return NULL;
}

bool rules_current_does(const Closure *closure, EffectKind kind) {
    const Rule *rule = closure->current ? closure->current->rule : NULL;
    for (const Effect *effect = rule ? rule->effects : NULL; effect && effect->kind != EFFECT_END; effect++) {
        if (effect->kind == kind) {
            return true;
        }
    }
    return false;
}
