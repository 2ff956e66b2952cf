// Compacts the regions on all workers.
#pragma once

#include <stdbool.h>

// No large object may be planned to move. Returns false, with nothing done, if there are no helpers.
bool compaction_run_on_team(void);
