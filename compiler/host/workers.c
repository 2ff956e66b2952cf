#include "host/workers.h"

#include <stdbool.h>

#include "base/fatal.h"

typedef struct Job {
    void *item;
    bool done;
} Job;

struct Workers {
    GFunc work;
    void *context;
    unsigned most_helpers;
    GPtrArray *helpers; // GThreads
    GQueue untaken;     // Jobs; only the owner touches it

    GMutex lock; // guards the rest, and Job.done
    GQueue unstarted;
    bool closed;
    GCond job_added;
    GCond job_done;
};

Workers *workers_new(unsigned threads, GFunc work, void *context) {
    Workers *workers = g_new(Workers, 1);
    *workers = (Workers){.work = work, .context = context, .most_helpers = threads - 1, .helpers = g_ptr_array_new()};
    g_mutex_init(&workers->lock);
    g_cond_init(&workers->job_added);
    g_cond_init(&workers->job_done);
    return workers;
}

// Does a job, or else waits for `event`. Call it with the lock.
static void work_or_wait(Workers *workers, GCond *event) {
    Job *job = g_queue_pop_head(&workers->unstarted);
    if (!job) {
        g_cond_wait(event, &workers->lock);
        return;
    }
    g_mutex_unlock(&workers->lock);
    workers->work(job->item, workers->context);
    g_mutex_lock(&workers->lock);
    job->done = true;
    g_cond_signal(&workers->job_done);
}

static void *help(void *argument) {
    Workers *workers = argument;
    g_mutex_lock(&workers->lock);
    while (!workers->closed) {
        work_or_wait(workers, &workers->job_added);
    }
    g_mutex_unlock(&workers->lock);
    return NULL;
}

static void start_helper(Workers *workers) {
    GError *error = NULL;
    GThread *thread = g_thread_try_new("worker", help, workers, &error);
    if (!thread) {
        fatal("%s; ask for fewer threads with -j", error->message);
    }
    g_ptr_array_add(workers->helpers, thread);
}

void workers_add(Workers *workers, void *item) {
    Job *job = g_new(Job, 1);
    *job = (Job){.item = item};
    g_queue_push_tail(&workers->untaken, job);
    g_mutex_lock(&workers->lock);
    g_queue_push_tail(&workers->unstarted, job);
    bool is_behind = workers->unstarted.length > 1;
    g_mutex_unlock(&workers->lock);
    g_cond_signal(&workers->job_added);
    if (is_behind && workers->helpers->len < workers->most_helpers) {
        start_helper(workers);
    }
}

void *workers_take(Workers *workers, unsigned backlog) {
    if (workers->untaken.length <= backlog) {
        return NULL;
    }
    g_autofree Job *job = g_queue_pop_head(&workers->untaken);
    g_mutex_lock(&workers->lock);
    while (!job->done) {
        work_or_wait(workers, &workers->job_done);
    }
    g_mutex_unlock(&workers->lock);
    return job->item;
}

void workers_free(Workers *workers) {
    g_mutex_lock(&workers->lock);
    workers->closed = true;
    g_cond_broadcast(&workers->job_added);
    g_mutex_unlock(&workers->lock);
    for (guint i = 0; i < workers->helpers->len; i++) {
        g_thread_join(workers->helpers->pdata[i]);
    }
    g_ptr_array_unref(workers->helpers);
    g_cond_clear(&workers->job_done);
    g_cond_clear(&workers->job_added);
    g_mutex_clear(&workers->lock);
    g_free(workers);
}
