// Merges an overlay into the class file that it is for.
#include "classfile/overlay.h"

#include <limits.h>
#include <string.h>

enum { VERSION_21 = 65, VERSION_25 = 69 };

typedef struct OverlayKind {
    const char *suffix;
    unsigned since;
    unsigned before;
} OverlayKind;

static const OverlayKind kinds[OVERLAY_KIND_COUNT] = {
    {"_Overlay", 0, UINT_MAX},          {"_Before25", 0, VERSION_25},       {"_Before21", 0, VERSION_21},
    {"_Since21", VERSION_21, UINT_MAX}, {"_Since25", VERSION_25, UINT_MAX},
};

const char *overlay_suffix(unsigned kind, unsigned class_file_version) {
    bool applies = class_file_version >= kinds[kind].since && class_file_version < kinds[kind].before;
    return applies ? kinds[kind].suffix : NULL;
}

// The kind whose suffix begins the text and ends a class's name, or NULL.
static const OverlayKind *kind_at(const char *text) {
    for (const OverlayKind *kind = kinds; text && kind < kinds + OVERLAY_KIND_COUNT; kind++) {
        size_t length = strlen(kind->suffix);
        if (strncmp(text, kind->suffix, length) == 0 && (text[length] == '\0' || text[length] == ';')) {
            return kind;
        }
    }
    return NULL;
}

static const char *rename_text(Arena *arena, const ConstantPool *pool, const char *text) {
    static const char lambda[] = "lambda$";
    if (strncmp(text, lambda, strlen(lambda)) == 0) {
        // javac numbers the lambda bodies of each file from zero.
        return arena_format(arena, "%s$overlay%u", text, pool->layer);
    }
    for (const char *found = strchr(text, '_'); found; found = strchr(found + 1, '_')) {
        const OverlayKind *kind = kind_at(found);
        if (kind) {
            return arena_format(arena, "%.*s%s", (int)(found - text), text,
                                rename_text(arena, pool, found + strlen(kind->suffix)));
        }
    }
    return text;
}

static void rename_constants(Arena *arena, ConstantPool *pool) {
    for (unsigned i = 1; i < pool->count; i++) {
        Constant *constant = &pool->entries[i];
        if (constant->tag == CONSTANT_UTF8 || constant->tag == CONSTANT_CLASS ||
            constant->tag == CONSTANT_METHOD_TYPE) {
            constant->text = rename_text(arena, pool, constant->text);
        }
    }
}

static MemberInfo *find_member(MemberInfo *members, unsigned count, const char *name, const char *descriptor) {
    for (MemberInfo *member = members; member < members + count; member++) {
        if (strcmp(member->name, name) == 0 && strcmp(member->descriptor, descriptor) == 0) {
            return member;
        }
    }
    return NULL;
}

// The member that one named NAME and then `suffix` is about, or NULL.
static MemberInfo *find_subject(Arena *arena, const MemberInfo *member, const char *suffix, MemberInfo *members,
                                unsigned count) {
    const char *end = strrchr(member->name, '$');
    if (!end || strcmp(end, suffix) != 0) {
        return NULL;
    }
    return find_member(members, count, arena_format(arena, "%.*s", (int)(end - member->name), member->name),
                       member->descriptor);
}

static MemberInfo *merge_members(Arena *arena, MemberInfo *own, uint16_t *count, const MemberInfo *extra,
                                 unsigned extra_count) {
    unsigned own_count = *count;
    MemberInfo *merged = ARENA_NEW(arena, MemberInfo, own_count + extra_count);
    memcpy(merged, own, own_count * sizeof *own);
    for (unsigned i = 0; i < extra_count; i++) {
        MemberInfo member = extra[i];
        bool replaces_constructor = (member.access & ACC_PRIVATE) && strcmp(member.descriptor, "()V") != 0;
        if (strcmp(member.name, "<init>") == 0 && !replaces_constructor) {
            continue;
        }
        member.name = rename_text(arena, member.pool, member.name);
        member.descriptor = rename_text(arena, member.pool, member.descriptor);
        MemberInfo *existing = find_member(merged, *count, member.name, member.descriptor);
        MemberInfo *made_native = find_subject(arena, &member, "$native", merged, own_count);
        if (made_native) {
            made_native->code = NULL;
            made_native->access |= ACC_NATIVE;
        } else if (!existing) {
            const MemberInfo *original = find_subject(arena, &member, "$original", own, own_count);
            if (original && original->code) {
                member.code = original->code;
                member.access &= (uint16_t)~ACC_NATIVE;
            }
            member.added = true;
            merged[(*count)++] = member;
        } else if (member.code) {
            existing->code = member.code;
            existing->access &= (uint16_t)~(ACC_NATIVE | ACC_ABSTRACT);
            existing->hints |= member.hints;
        }
    }
    return merged;
}

void overlay_merge(Arena *arena, ClassFile *file, ClassFile *overlay) {
    overlay->pool->layer = (uint8_t)(kind_at(strrchr(overlay->name, '_')) - kinds + 1);
    rename_constants(arena, overlay->pool);
    file->fields = merge_members(arena, file->fields, &file->field_count, overlay->fields, overlay->field_count);
    file->methods = merge_members(arena, file->methods, &file->method_count, overlay->methods, overlay->method_count);
}
