// A desktop has threads instead.
#include "platform/jobs/worker.h"

#include <stddef.h>

Worker *worker_start(JobStep *step, void *data) {
    (void)step;
    (void)data;
    return NULL;
}

WorkerState worker_state(const Worker *worker) {
    (void)worker;
    return WORKER_FAILED;
}

void worker_end(Worker *worker) {
    (void)worker;
}
