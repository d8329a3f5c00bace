// Work on another thread, so that a frame never waits for it.
#pragma once

#include <stdbool.h>

typedef struct Job Job;

// `data` belongs to `work` until job_is_done is true or job_end has returned.
Job *job_start(void (*work)(Job *job, void *data), void *data);
bool job_is_done(Job *job);
// For `work` to ask often: whether its result is no longer wanted.
bool job_is_cancelled(Job *job);
// Cancels it if it still runs, waits for it and frees it. Safe on NULL.
void job_end(Job *job);

// Calls work(index, data) for each index below `count`, each on its own thread, and returns when all have.
void jobs_together(int count, void (*work)(int index, void *data), void *data);
int processor_count(void);
