// Looking at other threads.
#pragma once

#include "object/model.h"

// A Thread[] of those that are alive, or NULL with an exception pending. Can collect.
Object *thread_dump_list(void);
