// Spells frames and threads for reports. These allocate nothing, so a signal handler may call them.
#pragma once

#include "classes/messages.h"
#include "stack/walk.h"

// "java.lang.Thread.run(java.base@17/Thread.java:840)"
MessageText text_of_frame(const JavaFrame *frame);

// The name of a java.lang.Thread.
MessageText text_of_thread(Object *thread);
