#include "screens/my_levels/packing.h"

static bool read_step(void *packer) {
    return packer_read_step(packer);
}

static bool zip_step(void *data) {
    Packing *packing = data;
    packer_write(&packing->packer, &packing->zip);
    return true;
}

void packing_start(Packing *packing, const Course *course, Path path) {
    *packing = (Packing){.packer = packer_make(course), .path = path};
    packing->job = job_start_steps(read_step, &packing->packer);
}

bool packing_work(Packing *packing) {
    if (!job_is_done(packing->job))
        return false;
    if (!packing->is_zipping) {
        job_end(packing->job);
        packing->is_zipping = true;
        packing->job = job_start_search(zip_step, packing);
        return false;
    }
    packing->error = packing->packer.error;
    packing->is_packed = !packing->packer.has_failed &&
                         file_write(packing->path.text, packing->zip.bytes, packing->zip.length, &packing->error);
    packing_stop(packing);
    return true;
}

void packing_stop(Packing *packing) {
    job_end(packing->job);
    packing->job = NULL;
    packer_free(&packing->packer);
    text_free(&packing->zip);
}
