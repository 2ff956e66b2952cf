#include "process/diagnostics.h"

#include "diagnostics/crash_report.h"
#include "diagnostics/perf_data.h"
#include "diagnostics/perf_file.h"
#include "diagnostics/quit_signal.h"
#include "options/options.h"
#include "process/boot.h"

void diagnostics_start(const char *const *arguments, size_t count) {
    if (!boot_is_guest()) {
        crash_report_install();
        quit_signal_install();
    }
    if (vm_options.use_perf_data && !vm_options.hides_perf_data) {
        perf_data_start(arguments, count);
    }
}

void diagnostics_stop(void) {
    perf_file_remove();
}
