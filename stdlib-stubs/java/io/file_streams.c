// The native methods of FileInputStream, FileOutputStream and RandomAccessFile.
//
// Bytes pass through C memory, because an array can move while the system call blocks.
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "java/io/file_descriptor.h"
#include "jdk/internal/jvmc/files.h"
#include "jdk/internal/jvmc/platform_text.h"
#include "vm/strings.h"

#define INPUT "java/io/FileInputStream"
#define OUTPUT "java/io/FileOutputStream"
#define RANDOM "java/io/RandomAccessFile"
#define INPUT_FD KNOWN_FIELD_FILE_INPUT_STREAM_FD
#define OUTPUT_FD KNOWN_FIELD_FILE_OUTPUT_STREAM_FD
#define RANDOM_FD KNOWN_FIELD_RANDOM_ACCESS_FILE_FD

enum { STACK_BUFFER_SIZE = 8192 };
enum { MODE_READ_ONLY = 1, MODE_SYNC = 4, MODE_DATA_SYNC = 8 }; // RandomAccessFile's

static Object *descriptor_of(Object *stream, KnownField field) {
    return heap_load(field_slot(stream, known_offset(field)));
}

// Returns -1 with an exception pending if the stream is closed.
static int number_of(Object *stream, KnownField field) {
    Object *descriptor = descriptor_of(stream, field);
    int number = descriptor != NULL ? file_descriptor_number(descriptor) : -1;
    if (number == -1) {
        throw_new("java/io/IOException", "Stream Closed");
    }
    return number;
}

static int open_unless_directory(const char *path, int flags) {
    int number = files_open(path, flags, 0666);
    struct stat status;
    if (number >= 0 && files_stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        close(number);
        errno = EISDIR;
        return -1;
    }
    return number;
}

// The arguments are the stream and the path.
static Value open_stream(const Value *arguments, KnownField field, int flags) {
    OWNED_TEXT path = platform_text_encode(arguments[1].ref);
    if (path == NULL) {
        return void_value();
    }
    int number = RESTARTING(open_unless_directory(path, flags));
    if (number < 0) {
        int error = errno;
        OWNED_TEXT shown = string_to_utf8(arguments[1].ref);
        errno = error;
        throw_errno("java/io/FileNotFoundException", shown);
        return void_value();
    }
    Object *descriptor = descriptor_of(arguments[0].ref, field);
    file_descriptor_set_number(descriptor, number);
    FIELD(bool, descriptor, known_offset(KNOWN_FIELD_FILE_DESCRIPTOR_APPEND)) = flags & O_APPEND;
    return void_value();
}

// Returns the count, or -1 at the end of the file or with an exception pending.
static int32_t read_some(Object *stream, KnownField field, char *buffer, size_t size) {
    int number = number_of(stream, field);
    if (number == -1) {
        return -1;
    }
    int64_t count = check_io(RESTARTING(read(number, buffer, size)));
    return count > 0 ? (int32_t)count : -1;
}

static void write_all(const Value *stream, KnownField field, const char *bytes, size_t size) {
    while (size > 0) {
        int number = number_of(stream->ref, field);
        int64_t count = number != -1 ? check_io(RESTARTING(write(number, bytes, size))) : -1;
        if (count < 0) {
            return;
        }
        bytes += count;
        size -= (size_t)count;
    }
}

static Value read_byte(const Value *arguments, KnownField field) {
    char byte = 0;
    return int_value(read_some(arguments[0].ref, field, &byte, 1) < 0 ? -1 : (unsigned char)byte);
}

static Value write_byte(const Value *arguments, KnownField field) {
    char byte = (char)arguments[1].i;
    write_all(arguments, field, &byte, 1);
    return void_value();
}

// The arguments of these three are the stream, the array, the offset and the length.
static int32_t write_through(const Value *arguments, KnownField field, char *buffer) {
    memcpy(buffer, (char *)array_elements(arguments[1].ref) + arguments[2].i, (size_t)arguments[3].i);
    write_all(arguments, field, buffer, (size_t)arguments[3].i);
    return 0;
}

static int32_t read_through(const Value *arguments, KnownField field, char *buffer) {
    int32_t count = read_some(arguments[0].ref, field, buffer, (size_t)arguments[3].i);
    if (count > 0) {
        memcpy((char *)array_elements(arguments[1].ref) + arguments[2].i, buffer, (size_t)count);
    }
    return count;
}

static Value with_buffer(const Value *arguments, KnownField field,
                         int32_t (*transfer)(const Value *, KnownField, char *)) {
    int32_t size = arguments[3].i;
    if (!native_check_range(arguments[1].ref, arguments[2].i, size) || size == 0) {
        return int_value(0);
    }
    if (size <= STACK_BUFFER_SIZE) {
        char small[STACK_BUFFER_SIZE];
        return int_value(transfer(arguments, field, small));
    }
    char *large = malloc((size_t)size);
    if (large == NULL) {
        throw_out_of_memory("no native memory for an I/O buffer");
        return void_value();
    }
    int32_t count = transfer(arguments, field, large);
    free(large);
    return int_value(count);
}

static int64_t seek(Object *stream, KnownField field, int64_t offset, int whence) {
    int number = number_of(stream, field);
    return number != -1 ? check_io(lseek(number, offset, whence)) : -1;
}

static Value length_of(Object *stream, KnownField field) {
    int number = number_of(stream, field);
    struct stat status;
    if (number == -1 || check_io(fstat(number, &status)) < 0) {
        return void_value();
    }
    return long_value(status.st_size);
}

// Returns -1 with errno set on failure.
static int64_t bytes_available(int number) {
    struct stat status;
    if (fstat(number, &status) != 0) {
        return -1;
    }
    int waiting = 0;
    bool streams = S_ISCHR(status.st_mode) || S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode);
    if (streams && ioctl(number, FIONREAD, &waiting) == 0) {
        return waiting;
    }
    int64_t position = lseek(number, 0, SEEK_CUR);
    if (position < 0) {
        return -1;
    }
    return status.st_size > position ? status.st_size - position : 0;
}

NATIVE(input_open, INPUT, "open0", "(Ljava/lang/String;)V") {
    return open_stream(arguments, INPUT_FD, O_RDONLY);
}

NATIVE(input_read, INPUT, "read0", "()I") {
    return read_byte(arguments, INPUT_FD);
}

NATIVE(input_read_bytes, INPUT, "readBytes", "([BII)I") {
    return with_buffer(arguments, INPUT_FD, read_through);
}

NATIVE(input_length, INPUT, "length0", "()J") {
    return length_of(arguments[0].ref, INPUT_FD);
}

NATIVE(input_position, INPUT, "position0", "()J") {
    return long_value(seek(arguments[0].ref, INPUT_FD, 0, SEEK_CUR));
}

NATIVE(input_skip, INPUT, "skip0", "(J)J") {
    int64_t start = seek(arguments[0].ref, INPUT_FD, 0, SEEK_CUR);
    return long_value(start < 0 ? 0 : seek(arguments[0].ref, INPUT_FD, arguments[1].j, SEEK_CUR) - start);
}

NATIVE(input_available, INPUT, "available0", "()I") {
    int number = number_of(arguments[0].ref, INPUT_FD);
    int64_t count = number != -1 ? check_io(bytes_available(number)) : 0;
    return int_value(count > INT32_MAX ? INT32_MAX : (int32_t)count);
}

NATIVE(output_open, OUTPUT, "open0", "(Ljava/lang/String;Z)V") {
    return open_stream(arguments, OUTPUT_FD, O_WRONLY | O_CREAT | (arguments[2].i ? O_APPEND : O_TRUNC));
}

NATIVE(output_write, OUTPUT, "write", "(IZ)V") {
    return write_byte(arguments, OUTPUT_FD);
}

NATIVE(output_write_bytes, OUTPUT, "writeBytes", "([BIIZ)V") {
    return with_buffer(arguments, OUTPUT_FD, write_through);
}

NATIVE(random_open, RANDOM, "open0", "(Ljava/lang/String;I)V") {
    int mode = arguments[2].i;
    int syncing = (mode & MODE_SYNC ? O_SYNC : 0) | (mode & MODE_DATA_SYNC ? O_DSYNC : 0);
    return open_stream(arguments, RANDOM_FD, mode & MODE_READ_ONLY ? O_RDONLY : O_RDWR | O_CREAT | syncing);
}

NATIVE(random_read, RANDOM, "read0", "()I") {
    return read_byte(arguments, RANDOM_FD);
}

NATIVE(random_read_bytes, RANDOM, "readBytes", "([BII)I") {
    return with_buffer(arguments, RANDOM_FD, read_through);
}

NATIVE(random_write, RANDOM, "write0", "(I)V") {
    return write_byte(arguments, RANDOM_FD);
}

NATIVE(random_write_bytes, RANDOM, "writeBytes", "([BII)V") {
    return with_buffer(arguments, RANDOM_FD, write_through);
}

NATIVE(random_get_pointer, RANDOM, "getFilePointer", "()J") {
    return long_value(seek(arguments[0].ref, RANDOM_FD, 0, SEEK_CUR));
}

NATIVE(random_seek, RANDOM, "seek0", "(J)V") {
    seek(arguments[0].ref, RANDOM_FD, arguments[1].j, SEEK_SET);
    return void_value();
}

NATIVE(random_length, RANDOM, "length", "()J") {
    return length_of(arguments[0].ref, RANDOM_FD);
}

NATIVE(random_set_length, RANDOM, "setLength", "(J)V") {
    int64_t length = arguments[1].j;
    int number = number_of(arguments[0].ref, RANDOM_FD);
    bool resized = number != -1 && check_io(RESTARTING(ftruncate(number, length))) == 0;
    if (resized && lseek(number, 0, SEEK_CUR) > length) {
        check_io(lseek(number, 0, SEEK_END));
    }
    return void_value();
}

RENAMED_NATIVE(random_read_bytes, RANDOM, "readBytes0", "([BII)I")
RENAMED_NATIVE(random_write_bytes, RANDOM, "writeBytes0", "([BII)V")
RENAMED_NATIVE(random_length, RANDOM, "length0", "()J")
RENAMED_NATIVE(random_set_length, RANDOM, "setLength0", "(J)V")
