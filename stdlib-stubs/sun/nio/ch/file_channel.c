// The native methods of FileChannelImpl: mappings and transfers.
#include <sys/mman.h>
#include <sys/sendfile.h>

#include "platform/memory.h"
#include "sun/nio/ch/io_status.h"

#define CHANNEL "sun/nio/ch/FileChannelImpl"
#define DISPATCHER "sun/nio/ch/UnixFileDispatcherImpl" // which has the mappings from JDK 21 on

enum { MODE_READ_ONLY, MODE_READ_WRITE, MODE_PRIVATE }; // FileChannelImpl's
enum { LARGEST_TRANSFER = 0x7ffff000 };                 // sendfile's

// The result is the granularity of mappings.
NATIVE(channel_init_ids, CHANNEL, "initIDs", "()J") {
    return long_value((int64_t)memory_page_size());
}

NATIVE(dispatcher_map, DISPATCHER, "map0", "(" FILE_DESCRIPTOR "IJJZ)J") {
    int number = file_descriptor_number(arguments[0].ref);
    int mode = arguments[1].i;
    int protection = mode == MODE_READ_ONLY ? PROT_READ : PROT_READ | PROT_WRITE;
    int flags = mode == MODE_PRIVATE ? MAP_PRIVATE : MAP_SHARED;
    if (arguments[4].i) {
        flags = MAP_SYNC | MAP_SHARED_VALIDATE;
    }
    void *address = BLOCKING(mmap(NULL, (size_t)arguments[3].j, protection, flags, number, arguments[2].j));
    if (address != MAP_FAILED) {
        return pointer_value(address);
    }
    if (errno == ENOMEM) {
        throw_out_of_memory("Map failed");
        return void_value();
    }
    return long_value(check_io(-1));
}

NATIVE(channel_map, CHANNEL, "map0", "(IJJZ)J") {
    arguments[0].ref = heap_load(field_slot(arguments[0].ref, known_offset(KNOWN_FIELD_FILE_CHANNEL_FD)));
    return dispatcher_map(arguments);
}

NATIVE(channel_unmap, CHANNEL, "unmap0", "(JJ)I") {
    return int_value((int32_t)io_status(BLOCKING(munmap(native_pointer(arguments[0]), (size_t)arguments[1].j))));
}

NATIVE(channel_transfer_to, CHANNEL, "transferTo0", "(" FILE_DESCRIPTOR "JJ" FILE_DESCRIPTOR ")J") {
    int from = file_descriptor_number(arguments[1].ref);
    int to = file_descriptor_number(arguments[4].ref);
    off_t position = arguments[2].j;
    ssize_t count = BLOCKING(sendfile(to, from, &position, (size_t)arguments[3].j));
    return long_value(count < 0 && errno == EINVAL ? IO_UNSUPPORTED_CASE : io_status(count));
}

CONSTANT_NATIVE(channel_largest_transfer, CHANNEL, "maxDirectTransferSize0", "()I", LARGEST_TRANSFER)

RENAMED_NATIVE(channel_init_ids, DISPATCHER, "allocationGranularity0", "()J")
RENAMED_NATIVE(channel_unmap, DISPATCHER, "unmap0", "(JJ)I")
