#include "analysis/subsystems.h"

#include "findings/findings.h"

typedef enum Opener { NOBODY, CALLER, FACADE } Opener;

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

// What the prefix asks of the names of the class's members, or NULL if it is for other classes.
static const char *member_part(const char *prefix, const char *class_name) {
    if (g_str_has_prefix(class_name, prefix)) {
        return "";
    }
    bool is_named = g_str_has_prefix(prefix, class_name) && prefix[strlen(class_name)] == '.';
    return is_named ? prefix + strlen(class_name) + 1 : NULL;
}

bool member_prefix_within(const char *prefix, const char *class_name, const char *member) {
    const char *part = member_part(prefix, class_name);
    return part && g_str_has_prefix(member, part);
}

// The rules that can match a member of the class. The last one matches any.
static GArray *find_rules(const Class *class) {
    GArray *rules = g_array_new(false, false, sizeof(Rule));
    for (size_t i = 0; i < G_N_ELEMENTS(memberships); i++) {
        if (memberships[i].subsystem == SUBSYSTEM_NEVER ? !class_is_library(class) : !class_is_base(class)) {
            continue;
        }
        for (const char *const *prefix = memberships[i].prefixes; *prefix; prefix++) {
            Rule rule = {member_part(*prefix, class->name), memberships[i].subsystem};
            if (rule.member_prefix) {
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

// The XML parser names networks, jars, ciphers and locale data, and a document that it reads needs none of them.
bool subsystems_open_for(const Class *user) {
    return !class_is_base(user) && g_strcmp0(user->module, "java.xml") != 0;
}
