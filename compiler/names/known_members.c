// Loads what the runtime knows by name.
#include "names/known_members.h"

#include <string.h>

#include "base/fatal.h"
#include "classes/resolve.h"
#include "classpath/loading.h"

typedef struct MemberName {
    const char *class_name;
    const char *name;
    const char *descriptor;
} MemberName;

static const char *const class_names[] = {
#define KNOWN_CLASS(id, name, use) name,
#include "contract/known.def"
};

static const MemberName field_names[] = {
#define KNOWN_FIELD(id, class_name, name) {class_name, name, NULL},
#include "contract/known.def"
};

static const MemberName method_names[] = {
#define KNOWN_METHOD(id, class_name, name, descriptor, use) {class_name, name, descriptor},
#include "contract/known.def"
};

static const struct {
    unsigned release;
    MemberName from;
    MemberName to;
} moved_fields[] = {
#define MOVED(release, class_name, name, new_class, new_name)                                                          \
    {release, {class_name, name, NULL}, {new_class, new_name, NULL}},
#include "names/moved_fields.def"
};

static Class *classes[KNOWN_CLASS_COUNT];
static Field *fields[KNOWN_FIELD_COUNT];
static Method *methods[KNOWN_METHOD_COUNT];

_Noreturn static void refuse_jdk(const char *what) {
    const Jdk *jdk = loading_current()->jdk;
    fatal("%s: jvmc's runtime needs %s, which this JDK %u lacks; pass --jdk with another", jdk->home, what,
          jdk_release_of(jdk->class_file_version));
}

static Class *find_class(const char *name) {
    Failure failure;
    Class *class = class_load(&loading_current()->loaders[ARCHIVE_BOOT], name, &failure);
    if (!class) {
        refuse_jdk(g_strdup_printf("the class %s (%s: %s)", name, failure.error, failure.message));
    }
    return class;
}

static Field *find_inherited_field(const char *class_name, const char *name) {
    for (const Class *class = find_class(class_name); class; class = class->super) {
        Field *field = class_declared_field(class, name, NULL);
        if (field) {
            return field;
        }
    }
    refuse_jdk(g_strdup_printf("the field %s.%s", class_name, name));
}

static Field *find_field(const MemberName *name) {
    unsigned release = jdk_release_of(loading_current()->jdk->class_file_version);
    for (size_t i = 0; i < G_N_ELEMENTS(moved_fields); i++) {
        const MemberName *from = &moved_fields[i].from;
        if (release >= moved_fields[i].release && strcmp(from->class_name, name->class_name) == 0 &&
            strcmp(from->name, name->name) == 0) {
            name = &moved_fields[i].to;
        }
    }
    return find_inherited_field(name->class_name, name->name);
}

Field *known_members_find_field(const char *class_name, const char *name) {
    return find_field(&(MemberName){class_name, name, NULL});
}

static Method *find_method(const MemberName *name) {
    Method *method = class_declared_method(find_class(name->class_name), name->name, name->descriptor);
    if (!method) {
        refuse_jdk(g_strdup_printf("the method %s.%s%s", name->class_name, name->name, name->descriptor));
    }
    return method;
}

void known_members_resolve(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        classes[i] = find_class(class_names[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        fields[i] = find_field(&field_names[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(methods); i++) {
        methods[i] = find_method(&method_names[i]);
    }
    for (const char *letter = "ZBCSIJFDV"; *letter; letter++) {
        class_primitive(*letter);
    }
}

// Firmware resolves only what it asks for.
Class *known_members_class(KnownClass id) {
    classes[id] = classes[id] ? classes[id] : find_class(class_names[id]);
    return classes[id];
}

Field *known_members_field(KnownField id) {
    return fields[id];
}

Method *known_members_method(KnownMethod id) {
    return methods[id];
}
