// A job's steps in a browser's Worker, for job.c alone.
#pragma once

#include "platform/jobs/job.h"

typedef struct Worker Worker;

typedef enum WorkerState {
    WORKER_RUNNING,
    WORKER_DONE,
    WORKER_FAILED, // the data is as some step left it, so the rest can be run elsewhere
} WorkerState;

// NULL on a desktop.
Worker *worker_start(JobStep *step, void *data);
WorkerState worker_state(const Worker *worker);
// Stops it and frees it. Safe on NULL.
void worker_end(Worker *worker);
