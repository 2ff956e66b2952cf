// Writes string concatenation. The code measures the pieces, allocates the result's bytes once and fills them from the
// end, with the helpers that the library's own StringConcatFactory uses.
#include "classes/lowering.h"
#include "classfile/descriptor.h"

#define STRING "Ljava/lang/String;"

enum { RECIPE_ARGUMENT = 1, RECIPE_CONSTANT = 2, FIRST_WIDE_LEAD_BYTE = 0xc4 };

// The helpers keep a length in the low half of a long, and above it whether any character is past Latin-1.
#define WIDE_CODER ((uint64_t)1 << 32)

static const char helper[] = "java/lang/StringConcatHelper";

static uint64_t measure_text(const Piece *pieces, unsigned count) {
    uint64_t measure = 0;
    for (unsigned i = 0; i < count; i++) {
        for (const uint8_t *byte = (const uint8_t *)pieces[i].text; byte && *byte; byte++) {
            measure += (*byte & 0xc0) != 0x80;
            measure |= *byte >= FIRST_WIDE_LEAD_BYTE ? WIDE_CODER : 0;
        }
    }
    return measure;
}

// The type as which the helpers and String.valueOf take a piece.
static const char *passed_type(const Piece *piece) {
    static const char *const types[] = {"Z", "C", "J", "F", "D"};
    if (piece->text || descriptor_letter(piece->type) == 'L') {
        return STRING;
    }
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if (*types[i] == *piece->type) {
            return types[i];
        }
    }
    return "I";
}

static void emit_piece(ClassWriter *writer, const Piece *piece) {
    if (piece->text) {
        emit_string(writer, piece->text);
    } else {
        emit_load(writer, piece->type, piece->variable);
    }
}

static void emit_value_of(ClassWriter *writer, const char *type) {
    emit_call(writer, OP_INVOKESTATIC, "java/lang/String", "valueOf", arena_format(writer->arena, "(%s)" STRING, type));
}

// Objects and floating-point numbers must be strings before they can be measured.
static void stringify(ClassWriter *writer, Piece *piece, unsigned *locals) {
    if (piece->text || !strchr("LFD", descriptor_letter(piece->type))) {
        return;
    }
    emit_piece(writer, piece);
    if (descriptor_letter(piece->type) == 'L') {
        emit_call(writer, OP_INVOKESTATIC, helper, "stringOf", "(Ljava/lang/Object;)" STRING);
    } else {
        emit_value_of(writer, passed_type(piece));
    }
    *piece = (Piece){.type = STRING, .variable = (*locals)++};
    emit_store(writer, STRING, piece->variable);
}

// Text of one character, as most separators are, is stored rather than copied.
static void emit_prepend(ClassWriter *writer, const Piece *piece) {
    bool is_character = piece->text && strlen(piece->text) == 1;
    if (is_character) {
        emit_int(writer, *piece->text);
    } else {
        emit_piece(writer, piece);
    }
    emit_call(writer, OP_INVOKESTATIC, helper, "prepend",
              arena_format(writer->arena, "(J[B%s)J", is_character ? "C" : passed_type(piece)));
}

static void emit_measured(ClassWriter *writer, Piece *pieces, unsigned count, unsigned *locals) {
    for (unsigned i = 0; i < count; i++) {
        stringify(writer, &pieces[i], locals);
    }
    emit_long(writer, measure_text(pieces, count));
    for (unsigned i = 0; i < count; i++) {
        if (!pieces[i].text) {
            emit_piece(writer, &pieces[i]);
            emit_call(writer, OP_INVOKESTATIC, helper, "mix",
                      arena_format(writer->arena, "(J%s)J", passed_type(&pieces[i])));
        }
    }
    unsigned bytes = (*locals)++;
    emit_op(writer, OP_DUP2);
    emit_call(writer, OP_INVOKESTATIC, helper, "newArray", "(J)[B");
    emit_op(writer, OP_DUP_X2);
    emit_store(writer, "[B", bytes);
    for (unsigned i = count; i-- > 0;) {
        emit_load(writer, "[B", bytes);
        emit_prepend(writer, &pieces[i]);
    }
    emit_call(writer, OP_INVOKESTATIC, helper, "newString", "([BJ)" STRING);
}

void emit_concatenation(ClassWriter *writer, Piece *pieces, unsigned count, unsigned *locals) {
    if (count == 1 && *passed_type(pieces) != 'L') {
        emit_piece(writer, pieces);
        emit_value_of(writer, passed_type(pieces));
    } else if (count == 2 && *passed_type(&pieces[0]) == 'L' && *passed_type(&pieces[1]) == 'L') {
        emit_piece(writer, &pieces[0]);
        emit_piece(writer, &pieces[1]);
        emit_call(writer, OP_INVOKESTATIC, helper, "simpleConcat", "(Ljava/lang/Object;Ljava/lang/Object;)" STRING);
    } else {
        emit_measured(writer, pieces, count, locals);
    }
    emit_op(writer, OP_ARETURN);
}

static bool follow_recipe(DynamicSite *site, const char *recipe) {
    Arena *arena = site->writer.arena;
    Piece *pieces = ARENA_NEW(arena, Piece, strlen(recipe));
    unsigned count = 0;
    unsigned locals = 0;
    unsigned next_constant = 1;
    const char *type = site->descriptor + 1;
    while (*recipe) {
        size_t length = strcspn(recipe, (const char[]){RECIPE_ARGUMENT, RECIPE_CONSTANT, 0});
        if (length > 0) {
            pieces[count++].text = arena_format(arena, "%.*s", (int)length, recipe);
        } else if (*recipe == RECIPE_CONSTANT) {
            const Constant *constant = site_argument(site, next_constant++, CONSTANT_STRING);
            if (!constant) {
                return false;
            }
            pieces[count++].text = constant->text;
        } else if (*type != ')') {
            pieces[count++] = (Piece){.type = type, .variable = locals};
            locals += letter_slots(*type);
            type = descriptor_skip(type);
        } else {
            return site_decline(site);
        }
        recipe += length > 0 ? length : 1;
    }
    if (*type != ')' || type[1] != 'L') {
        return site_decline(site);
    }
    emit_concatenation(&site->writer, pieces, count, &locals);
    site_add_entry(site, CONCATENATION_STACK, locals);
    return true;
}

bool lower_recipe(DynamicSite *site) {
    const Constant *recipe = site_argument(site, 0, CONSTANT_STRING);
    return recipe && follow_recipe(site, recipe->text);
}

bool lower_concatenation(DynamicSite *site) {
    size_t count = descriptor_parameter_count(site->descriptor);
    return follow_recipe(site, memset(arena_allocate(site->writer.arena, count + 1), RECIPE_ARGUMENT, count));
}
