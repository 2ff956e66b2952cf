#include "analysis/subsystems.h"

#include "findings/findings.h"

typedef enum Opener { NOBODY, CALLER, FACADE } Opener;

#define WITH(name) ((SubsystemSet)1 << SUBSYSTEM_##name)

static const struct {
    Opener opener;
    SubsystemSet opens;
} subsystems[] = {
#define SUBSYSTEM(name, opener, companions) {opener, WITH(name) | (companions)},
#define MEMBERS(name, ...)
#include "analysis/subsystems.def"
#undef SUBSYSTEM
#undef MEMBERS
};

static const struct {
    Subsystem subsystem;
    const char *const *prefixes;
} memberships[] = {
#define SUBSYSTEM(name, opener, companions)
#define MEMBERS(name, ...) {SUBSYSTEM_##name, (const char *const[]){__VA_ARGS__, NULL}},
#include "analysis/subsystems.def"
#undef SUBSYSTEM
#undef MEMBERS
};

typedef struct Rule {
    const char *member_prefix;
    Subsystem subsystem;
} Rule;

// The rules that can match a member of the class. The last one matches any.
static GArray *find_rules(const Class *class) {
    GArray *rules = g_array_new(false, false, sizeof(Rule));
    size_t length = strlen(class->name);
    for (size_t i = 0; i < G_N_ELEMENTS(memberships); i++) {
        if (memberships[i].subsystem == SUBSYSTEM_NEVER ? !class_is_library(class) : !class_is_base(class)) {
            continue;
        }
        for (const char *const *prefix = memberships[i].prefixes; *prefix; prefix++) {
            bool whole = g_str_has_prefix(class->name, *prefix);
            if (whole || (g_str_has_prefix(*prefix, class->name) && (*prefix)[length] == '.')) {
                Rule rule = {whole ? "" : *prefix + length + 1, memberships[i].subsystem};
                g_array_append_val(rules, rule);
            }
        }
    }
    Rule otherwise = {"", SUBSYSTEM_CORE};
    return g_array_append_val(rules, otherwise);
}

Subsystem subsystem_of(Class *class, const char *member) {
    ClassFindings *findings = class_findings(class);
    if (!findings->subsystem_rules) {
        findings->subsystem_rules = find_rules(class);
    }
    const Rule *rule = &g_array_index(findings->subsystem_rules, Rule, 0);
    while (!g_str_has_prefix(member, rule->member_prefix)) {
        rule++;
    }
    return rule->subsystem;
}

SubsystemSet subsystem_opened_by_use(Subsystem subsystem, bool through_facade) {
    return subsystems[subsystem].opener >= (through_facade ? FACADE : CALLER) ? subsystems[subsystem].opens : 0;
}
