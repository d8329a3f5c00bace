#include "platform/jobs/job.h"

#include "base/memory.h"
#include "platform/jobs/worker.h"
#include "platform/window.h"

#include <SDL.h>

// Threads get as much stack as the main one; some systems give them far less.
enum { STACK_BYTES = 8 << 20 };
#define FRAME_SHARE 0.005 // seconds

struct Job {
    void (*work)(Job *job, void *data);
    JobStep *step;
    void *data;
    SDL_Thread *thread;
    Worker *worker;
    SDL_atomic_t done, cancelled;
};

static int run(void *self) {
    Job *job = self;
    job->work(job, job->data);
    SDL_MemoryBarrierRelease();
    SDL_AtomicSet(&job->done, 1);
    return 0;
}

static Job *job_start(void (*work)(Job *job, void *data), void *data) {
    Job *job = NEW(Job, 1);
    job->work = work;
    job->data = data;
    job->thread = SDL_CreateThreadWithStackSize(run, "job", STACK_BYTES, job);
    if (!job->thread)
        run(job);
    return job;
}

static void run_steps(Job *job, void *data) {
    bool finished = false;
    while (!finished && !SDL_AtomicGet(&job->cancelled))
        finished = job->step(data);
}

Job *job_start_steps(JobStep *step, void *data) {
    Job *job = NEW(Job, 1);
    *job = (Job){.work = run_steps, .step = step, .data = data};
    if (!SDL_getenv("TERRAPUTT_NO_THREADS"))
        job->thread = SDL_CreateThreadWithStackSize(run, "job", STACK_BYTES, job);
    return job;
}

Job *job_start_search(JobStep *step, void *data) {
    Job *job = job_start_steps(step, data);
    job->worker = worker_start(step, data);
    return job;
}

bool job_is_done(Job *job) {
    if (job->worker && worker_state(job->worker) != WORKER_FAILED)
        return worker_state(job->worker) == WORKER_DONE;
    double deadline = clock_seconds() + FRAME_SHARE;
    while (!job->thread && !SDL_AtomicGet(&job->done)) {
        SDL_AtomicSet(&job->done, job->step(job->data));
        if (clock_seconds() >= deadline)
            break;
    }
    return SDL_AtomicGet(&job->done);
}

void job_end(Job *job) {
    if (!job)
        return;
    SDL_AtomicSet(&job->cancelled, 1);
    SDL_WaitThread(job->thread, NULL);
    worker_end(job->worker);
    free(job);
}

typedef struct Part {
    void (*work)(int index, void *data);
    void *data;
    int index;
    Job *job;
} Part;

static void run_part(Job *job, void *self) {
    (void)job;
    Part *part = self;
    part->work(part->index, part->data);
}

void jobs_together(int count, void (*work)(int index, void *data), void *data) {
    Part *parts = NEW(Part, count);
    for (int i = 1; i < count; i++) {
        parts[i] = (Part){work, data, i, NULL};
        parts[i].job = job_start(run_part, &parts[i]);
    }
    if (count > 0)
        work(0, data);
    for (int i = 1; i < count; i++)
        job_end(parts[i].job);
    free(parts);
}

int processor_count(void) {
    return SDL_GetCPUCount();
}
