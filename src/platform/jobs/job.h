// Long work that a frame never waits for. A job is a step function, called again and again until it has finished.
#pragma once

#include <stdbool.h>

typedef struct Job Job;

// Does a few milliseconds of the work, and returns true once all is done.
typedef bool JobStep(void *data);

// Runs the steps on a thread. Where there are none, or TERRAPUTT_NO_THREADS is set, job_is_done runs them instead.
// `data` belongs to the job until job_is_done is true or job_end has returned.
Job *job_start_steps(JobStep *step, void *data);
// The same for steps that touch no file, which a browser runs in a Worker. All that they change must be on the heap.
Job *job_start_search(JobStep *step, void *data);
// Ask once a frame: a job with no thread takes its share of the frame here.
bool job_is_done(Job *job);
// Cancels it if it still runs, waits for it and frees it. Safe on NULL.
void job_end(Job *job);

// Calls work(index, data) for each index below `count`, each on its own thread, and returns when all have.
void jobs_together(int count, void (*work)(int index, void *data), void *data);
int processor_count(void);
