// Merges an overlay into the class file that it is for.
#include "classfile/overlay.h"

#include <string.h>

typedef struct Renaming {
    Arena *arena;
    const char *from;
    const char *to;
} Renaming;

// The overlay's name is the longer one, and starts with the class's.
static const char *rename_text(const Renaming *renaming, const char *text) {
    static const char lambda[] = "lambda$";
    if (strncmp(text, lambda, strlen(lambda)) == 0) {
        // javac numbers the lambda bodies of both files from zero.
        return arena_format(renaming->arena, "%s$overlay", text);
    }
    size_t length = strlen(renaming->from);
    for (const char *found = strstr(text, renaming->from); found; found = strstr(found + 1, renaming->from)) {
        if (found[length] == '\0' || found[length] == ';') {
            return arena_format(renaming->arena, "%.*s%s%s", (int)(found - text), text, renaming->to,
                                rename_text(renaming, found + length));
        }
    }
    return text;
}

static void rename_constants(const Renaming *renaming, ConstantPool *pool) {
    for (unsigned i = 1; i < pool->count; i++) {
        Constant *constant = &pool->entries[i];
        if (constant->tag == CONSTANT_UTF8 || constant->tag == CONSTANT_CLASS ||
            constant->tag == CONSTANT_METHOD_TYPE) {
            constant->text = rename_text(renaming, constant->text);
        }
    }
}

static MemberInfo *find_member(MemberInfo *members, unsigned count, const MemberInfo *wanted) {
    for (MemberInfo *member = members; member < members + count; member++) {
        if (strcmp(member->name, wanted->name) == 0 && strcmp(member->descriptor, wanted->descriptor) == 0) {
            return member;
        }
    }
    return NULL;
}

static MemberInfo *merge_members(const Renaming *renaming, const MemberInfo *own, uint16_t *count,
                                 const MemberInfo *extra, unsigned extra_count) {
    MemberInfo *merged = ARENA_NEW(renaming->arena, MemberInfo, *count + extra_count);
    memcpy(merged, own, *count * sizeof *own);
    for (unsigned i = 0; i < extra_count; i++) {
        MemberInfo member = extra[i];
        if (strcmp(member.name, "<init>") == 0) {
            continue;
        }
        member.name = rename_text(renaming, member.name);
        member.descriptor = rename_text(renaming, member.descriptor);
        MemberInfo *existing = find_member(merged, *count, &member);
        if (!existing) {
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
    Renaming renaming = {arena, overlay->name, file->name};
    rename_constants(&renaming, overlay->pool);
    file->fields = merge_members(&renaming, file->fields, &file->field_count, overlay->fields, overlay->field_count);
    file->methods =
        merge_members(&renaming, file->methods, &file->method_count, overlay->methods, overlay->method_count);
}
