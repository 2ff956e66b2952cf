// Makes routines: where a method's arguments travel, and what runs when it is called.
#include "interpreter/routine.h"

#include "classes/environment.h"
#include "classes/messages.h"
#include "classfile/descriptor.h"
#include "vm/closed_image.h"

static void add_parameter(Routine *routine, PlacesTaken *taken, char letter) {
    routine->argument_slots += letter_slots(letter);
    routine->parameters[routine->parameter_count++] = (Parameter){
        .place = (uint16_t)places_take(taken, letter),
        .depth = (uint8_t)(routine->method->argument_slots - routine->argument_slots),
        .letter = letter,
    };
}

static void describe_signature(Routine *routine) {
    PlacesTaken taken = {0};
    if (!method_is_static(routine->method)) {
        add_parameter(routine, &taken, 'L');
    }
    const char *type = routine->method->descriptor + 1;
    for (; *type != ')'; type = descriptor_skip(type)) {
        add_parameter(routine, &taken, descriptor_letter(type));
    }
    routine->result_letter = descriptor_letter(type + 1);
    routine->result_slots = (uint8_t)letter_slots(routine->result_letter);
    routine->result_place = (uint8_t)place_of_result(routine->result_letter);
    routine->stack_words = (uint16_t)taken.stack_words;
}

static void describe_body(Routine *routine, Arena *arena) {
    const Method *method = routine->method;
    if (method->entry != (const void *)jvmc_call_interpreted) {
        routine->kind = ROUTINE_COMPILED;
    } else if (method->access & ACC_ABSTRACT) {
        routine->kind = ROUTINE_ABSTRACT;
    } else if (method->flags & METHOD_LEFT_OUT) {
        closed_image_lacks("method", text_of_method(method).text);
    } else if (method->access & ACC_NATIVE) {
        routine->kind = ROUTINE_NATIVE;
        routine->native = native_find(method);
    } else {
        routine->kind = ROUTINE_BYTECODE;
        routine->code = method_code(method);
        routine->local_count = routine->code->max_locals;
        routine->room = routine_room_for(routine->code->max_stack);
        operations_translate(routine, arena);
    }
}

Routine *routine_create(Method *method) {
    environment_lock();
    Routine *routine = method->attachment;
    if (!routine) {
        Arena *arena = class_arena(method->owner);
        routine = arena_allocate(arena, sizeof(Routine) + method->argument_slots * sizeof(Parameter));
        routine->method = method;
        describe_signature(routine);
        describe_body(routine, arena);
        atomic_store_explicit(&method->attachment, routine, memory_order_release);
    }
    environment_unlock();
    return routine;
}

const ReferenceMaps *routine_reference_maps(Routine *routine) {
    if (!routine->reference_maps) {
        const Method *method = routine->method;
        environment_lock();
        routine->reference_maps = reference_maps_compute(class_arena(method->owner), routine->code, method->descriptor,
                                                         method_is_static(method));
        environment_unlock();
    }
    return routine->reference_maps;
}
