/* Preloaded into an SDL2 program, ours or a peer, this notes what it does and when (glibc only).
 * It appends lines to the file that PROBE_LOG names:
 *
 *     KIND  TIME_NS  CPU_NS  ALLOCATIONS
 *
 * KIND is `frame` once a picture has been handed to the display, or `poll` as the program asks
 * for input. The clock is the monotonic one, and CPU time is the whole process's. ALLOCATIONS
 * counts the calls that this thread has made from the program's own code, not from a library. */
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t nmemb, size_t size);
void *__libc_realloc(void *ptr, size_t size);

static int log_file = -1;
static uintptr_t code_start, code_size;
static _Thread_local long allocations __attribute__((tls_model("initial-exec")));

/* The program itself is the first object that the loader lists. */
static int find_code(struct dl_phdr_info *object, size_t size, void *unused)
{
    (void)size;
    (void)unused;
    for (int i = 0; i < object->dlpi_phnum; i++) {
        if (object->dlpi_phdr[i].p_flags & PF_X) {
            code_start = object->dlpi_addr + object->dlpi_phdr[i].p_vaddr;
            code_size = object->dlpi_phdr[i].p_memsz;
        }
    }
    return true;
}

__attribute__((constructor)) static void start(void)
{
    const char *path = getenv("PROBE_LOG");

    log_file = path ? open(path, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
    dl_iterate_phdr(find_code, NULL);
}

#define COUNT_CALLER() \
    (allocations += (uintptr_t)__builtin_return_address(0) - code_start < code_size)

void *malloc(size_t size)
{
    COUNT_CALLER();
    return __libc_malloc(size);
}

void *calloc(size_t nmemb, size_t size)
{
    COUNT_CALLER();
    return __libc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    COUNT_CALLER();
    return __libc_realloc(ptr, size);
}

static long long read_clock(clockid_t clock)
{
    struct timespec time;

    clock_gettime(clock, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static void note(const char *kind)
{
    dprintf(log_file, "%s %lld %lld %ld\n", kind, read_clock(CLOCK_MONOTONIC),
            read_clock(CLOCK_PROCESS_CPUTIME_ID), allocations);
}

/* Declares `real`, SDL's own function. The library is named, since pygame loads it privately. */
#define FIND_REAL(name)                                                        \
    static __typeof__(name) *real;                                             \
    if (!real) {                                                               \
        *(void **)&real = dlsym(dlopen("libSDL2-2.0.so.0", RTLD_LAZY), #name); \
    }

void SDL_PumpEvents(void)
{
    FIND_REAL(SDL_PumpEvents)
    note("poll");
    real();
}

void SDL_RenderPresent(SDL_Renderer *renderer)
{
    FIND_REAL(SDL_RenderPresent)
    real(renderer);
    note("frame");
}

void SDL_GL_SwapWindow(SDL_Window *window)
{
    FIND_REAL(SDL_GL_SwapWindow)
    real(window);
    note("frame");
}

int SDL_UpdateWindowSurface(SDL_Window *window)
{
    FIND_REAL(SDL_UpdateWindowSurface)
    int result = real(window);
    note("frame");
    return result;
}

int SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *rects, int numrects)
{
    FIND_REAL(SDL_UpdateWindowSurfaceRects)
    int result = real(window, rects, numrects);
    note("frame");
    return result;
}
