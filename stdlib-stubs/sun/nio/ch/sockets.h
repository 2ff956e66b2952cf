// What the native methods of internet and Unix-domain sockets share. These can collect.
#pragma once

#include "java/net/socket_address.h"
#include "sun/nio/ch/io_status.h"

// These return 1, or an IOStatus code with an exception pending if it is IO_THROWN.
int sockets_connect(int number, const struct sockaddr *address, socklen_t size);
// `descriptors` are the FileDescriptors of the listener and of the new socket.
int sockets_accept(const Value *descriptors, struct sockaddr *peer, socklen_t *size);
