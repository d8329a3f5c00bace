// A page can share memory with a Worker only if its host sends special headers. So the Worker runs on a copy, and
// between steps sends back the bytes that it has changed. A job's data is its own, so this has the effect of a thread.
// The two must not share the allocator, though: the Worker allocates from a pool that the page has set aside.
#include "platform/jobs/worker.h"

#include <unistd.h>

#include "base/memory.h"
#include "platform/browser.h"
#include "platform/jobs/pools_web.h"
#include "platform/window.h"

// The first is enough for the solver and the generator. A job that outgrows its pool starts again from its last step.
enum { FIRST_POOL_BYTES = 16 << 20, LARGEST_POOL_BYTES = 64 << 20 };
#define SENDING_INTERVAL 0.3 // seconds

struct Worker {
    JobStep *step;
    void *data;
    WorkerState state;
    Pool *pool;
    size_t pool_bytes;
};

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's name for the end of the globals and the stack
extern char __heap_base;

static void launch(Worker *worker, size_t pool_bytes) {
    pool_release(worker->pool);
    worker->pool = pool_create(pool_bytes);
    worker->pool_bytes = pool_bytes;
    browser_start_worker(worker, &__heap_base, sbrk(0));
}

Worker *worker_start(JobStep *step, void *data) {
    Worker *worker = NEW(Worker, 1);
    *worker = (Worker){.step = step, .data = data};
    launch(worker, FIRST_POOL_BYTES);
    return worker;
}

void worker_run(Worker *worker) {
    pool_serve_all(worker->pool);
    double next_sending = clock_seconds() + SENDING_INTERVAL;
    while (!worker->step(worker->data)) {
        if (clock_seconds() >= next_sending) {
            browser_send_changes();
            next_sending = clock_seconds() + SENDING_INTERVAL;
        }
    }
    worker->state = WORKER_DONE;
    browser_send_changes();
}

void worker_has_stopped(Worker *worker, bool needs_room) {
    if (needs_room && worker->pool_bytes < LARGEST_POOL_BYTES)
        launch(worker, 2 * worker->pool_bytes);
    else
        worker->state = WORKER_FAILED;
}

WorkerState worker_state(const Worker *worker) {
    return worker->state;
}

void worker_end(Worker *worker) {
    if (!worker)
        return;
    browser_stop_worker(worker);
    pool_release(worker->pool);
    free(worker);
}
