/* Preloaded, this moves a process's time of day and leaves its other clocks alone, as `date -s`
 * would. The offset in seconds is the target of the symbolic link $CLOCK_OFFSET.
 *
 * libfaketime 0.9.10 can't stand in: with the monotonic clock left alone, it breaks `time.sleep`.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <semaphore.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static long offset(void) {
    const char *link = getenv("CLOCK_OFFSET");
    char text[32] = {0};
    int saved = errno;
    long seconds = link && readlink(link, text, sizeof text - 1) > 0 ? atol(text) : 0;
    errno = saved;
    return seconds;
}

int clock_gettime(clockid_t clock, struct timespec *now) {
    int result = syscall(SYS_clock_gettime, clock, now);
    if (result == 0 && (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE))
        now->tv_sec += offset();
    return result;
}

int gettimeofday(struct timeval *now, void *zone) {
    int result = syscall(SYS_gettimeofday, now, zone);
    now->tv_sec += offset();
    return result;
}

/* A Python built without sem_clockwait gives its deadlines by the moved clock, and the kernel
 * judges them by the real one. */
int sem_timedwait(sem_t *semaphore, const struct timespec *deadline) {
    int (*real)(sem_t *, const struct timespec *) = dlsym(RTLD_NEXT, "sem_timedwait");
    struct timespec unmoved = {deadline->tv_sec - offset(), deadline->tv_nsec};
    return real(semaphore, &unmoved);
}

time_t time(time_t *copy) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return copy ? (*copy = now.tv_sec) : now.tv_sec;
}
