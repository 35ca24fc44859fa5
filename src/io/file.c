#include "io/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"

#ifdef _WIN32
#include <io.h>
#include <windows.h>

#define fsync _commit
#define mkdir(path, mode) mkdir(path)
#define realpath(path, buffer) final_path(path)

/* Follows links and junctions, which _fullpath does not. Release the result with free. */
static char *final_path(const char *path)
{
    enum { LONGEST_PATH = 4096 };
    char final[LONGEST_PATH];
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    DWORD length = 0;

    if (file != INVALID_HANDLE_VALUE) {
        length = GetFinalPathNameByHandleA(file, final, sizeof final, 0);
        CloseHandle(file);
    }
    if (length == 0 || length >= sizeof final) { /* Some virtual drives cannot say. */
        return _fullpath(NULL, path, 0);
    }
    /* It begins with \\?\, after which Windows would take neither "/" nor "..". */
    if (strncmp(final, "\\\\?\\UNC\\", 8) == 0) {
        final[6] = '\\';
        return strdup(final + 6);
    }
    return strdup(final + 4);
}

/* stat() counts whole seconds here, which would miss a quick second save. */
static int64_t fine_time(const char *path, const struct stat *status)
{
    WIN32_FILE_ATTRIBUTE_DATA data;

    (void)status;
    return GetFileAttributesExA(path, GetFileExInfoStandard, &data)
               ? data.ftLastWriteTime.dwLowDateTime
               : 0;
}

bool file_move(const char *from, const char *to)
{
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

/* Returns the handle, LOCK_BUSY or LOCK_FAILED, without waiting. */
static int try_lock(int handle)
{
    OVERLAPPED start = {0};

    if (LockFileEx((HANDLE)_get_osfhandle(handle),
                   LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start)) {
        return handle;
    }
    return GetLastError() == ERROR_LOCK_VIOLATION ? LOCK_BUSY : LOCK_FAILED;
}

void file_wait_ms(int ms)
{
    Sleep((DWORD)ms);
}
#else
#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static int64_t fine_time(const char *path, const struct stat *status)
{
    (void)path;
    return status->st_mtim.tv_nsec;
}

bool file_move(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

/* Returns the handle, LOCK_BUSY or LOCK_FAILED, without waiting. */
static int try_lock(int handle)
{
    if (lockf(handle, F_TLOCK, 0) == 0) {
        return handle;
    }
    return errno == EACCES || errno == EAGAIN ? LOCK_BUSY : LOCK_FAILED;
}

void file_wait_ms(int ms)
{
    usleep((useconds_t)ms * 1000);
}
#endif

static _Atomic(const FileMounts *) mounts;

void file_set_mounts(const FileMounts *functions)
{
    mounts = functions;
}

FileInfo file_info(const char *path)
{
    struct stat status;
    FileInfo info;

    if (mounts && mounts->info(path, &info)) {
        return info;
    }
    if (stat(path, &status) != 0) {
        return (FileInfo){FILE_MISSING};
    }
    info = (FileInfo){S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_OTHER, status.st_size};
    if (S_ISREG(status.st_mode)) {
        info.type = FILE_REGULAR;
    }
    info.stamp = hash_number(hash_number(HASH_START, status.st_size), (int64_t)status.st_ino);
    info.stamp = hash_number(hash_number(info.stamp, status.st_mtime), fine_time(path, &status));
    return info;
}

bool file_read(const char *path, size_t limit, Bytes *bytes, Problems *problems)
{
    FileInfo info = file_info(path);

    *bytes = (Bytes){0};
    if (info.type == FILE_FOLDER || info.type == FILE_OTHER) {
        problems_add(problems, path, 0, "is a %s, where an ordinary file is needed",
                     info.type == FILE_FOLDER ? "folder" : "device or a pipe");
        return false;
    }
    if (info.size > (int64_t)limit) {
        problems_add(problems, path, 0, "is too large: the limit is %d MiB",
                     (int)(limit / MEBIBYTE));
        return false;
    }
    if (mounts && mounts->read(path, limit, bytes, problems)) {
        return bytes->data != NULL;
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        problems_add(problems, path, 0, "cannot be read: %s", strerror(errno));
        return false;
    }
    bytes->data = memory_new((size_t)info.size + 1, 1);
    bytes->size = fread(bytes->data, 1, (size_t)info.size, file);
    bool good = !ferror(file);
    if (!good) {
        problems_add(problems, path, 0, "cannot be read: %s", strerror(errno));
        free(bytes->data);
        *bytes = (Bytes){0};
    }
    fclose(file);
    return good;
}

bool file_read_start(const char *path, void *start, size_t size)
{
    Bytes packed;
    Problems ignored = {0};

    if (mounts && mounts->read(path, size, &packed, &ignored)) {
        bool whole = packed.data && packed.size == size;

        if (whole) {
            memcpy(start, packed.data, size);
        }
        free(packed.data);
        problems_clear(&ignored);
        return whole;
    }
    FILE *file = file_info(path).type == FILE_REGULAR ? fopen(path, "rb") : NULL;
    bool whole = file && fread(start, 1, size, file) == size;

    if (file) {
        fclose(file);
    }
    return whole;
}

bool file_starts_with(const char *path, const void *bytes, size_t size)
{
    char start[16];

    return file_read_start(path, start, size) && memcmp(start, bytes, size) == 0;
}

static bool write_and_close(FILE *file, const void *data, size_t size, bool sync)
{
    if (!file) {
        return false;
    }
    bool good = fwrite(data, 1, size, file) == size && fflush(file) == 0 &&
                (!sync || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && good;
}

bool file_write(const char *path, const void *data, size_t size, Problems *problems)
{
    Arena scratch = {0};
    const char *real = path_resolve(&scratch, path); /* Saving through a link keeps the link. */
    const char *target = real ? real : path;
    const char *draft = arena_format(&scratch, "%s.%d~", target, (int)getpid());

    /* A device or a pipe is written to, never replaced. */
    bool good =
        file_info(path).type == FILE_OTHER
            ? write_and_close(fopen(path, "wb"), data, size, false)
            : write_and_close(fopen(draft, "wb"), data, size, true) && file_move(draft, target);
    if (!good) {
        problems_add(problems, path, 0, "cannot be written: %s", strerror(errno));
        remove(draft);
    }
    arena_free(&scratch);
    return good;
}

bool file_copy(const char *from, const char *to, size_t limit, Problems *problems)
{
    Bytes bytes;
    bool good = file_read(from, limit, &bytes, problems) &&
                file_write(to, bytes.data, bytes.size, problems);

    free(bytes.data);
    return good;
}

bool file_same_content(const char *a, const char *b, size_t limit)
{
    Problems ignored = {0};
    Bytes first = {0};
    Bytes second = {0};
    bool same = file_info(a).size == file_info(b).size && file_read(a, limit, &first, &ignored) &&
                file_read(b, limit, &second, &ignored) && first.size == second.size &&
                memcmp(first.data, second.data, first.size) == 0;

    free(first.data);
    free(second.data);
    problems_clear(&ignored);
    return same;
}

int file_lock(const char *path, int wait_ms)
{
    enum { RETRY_MS = 10 };
    int handle = open(path, O_RDWR | O_CREAT, 0666);

    if (handle < 0) {
        return LOCK_FAILED;
    }
    int result = try_lock(handle);
    for (int waited_ms = 0; result == LOCK_BUSY && waited_ms < wait_ms; waited_ms += RETRY_MS) {
        file_wait_ms(RETRY_MS);
        result = try_lock(handle);
    }
    if (result != handle) {
        close(handle);
    }
    return result;
}

void file_unlock(int handle)
{
    if (handle >= 0) {
        close(handle);
    }
}

bool folder_make(const char *path, Problems *problems)
{
    Arena scratch = {0};
    char *partial = arena_text(&scratch, path, strlen(path));

    for (char *end = partial; *end; end++) {
        if (end > partial && strchr(PATH_SEPARATORS, *end)) {
            *end = '\0';
            mkdir(partial, 0777);
            *end = '/';
        }
    }
    arena_free(&scratch);

    int cause = mkdir(path, 0777) == 0 ? 0 : errno;
    if (cause != 0 && file_info(path).type != FILE_FOLDER) {
        problems_add(problems, path, 0, "the folder cannot be made: %s", strerror(cause));
        return false;
    }
    return true;
}

static bool is_clutter(const char *name)
{
    return name[0] == '.' || name[0] == '#' || name[strlen(name) - 1] == '~' ||
           strcasecmp(name, "Thumbs.db") == 0 || strcasecmp(name, "desktop.ini") == 0 ||
           strcmp(name, "__MACOSX") == 0;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static Names all_names(Arena *arena, const char *path)
{
    Names names = {0};

    if (mounts && mounts->list(arena, path, &names)) {
        return names;
    }
    DIR *folder = opendir(path);

    if (!folder) {
        return names;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        names_add(arena, &names, arena_text(arena, entry->d_name, strlen(entry->d_name)));
    }
    closedir(folder);
    return names;
}

Names folder_list(Arena *arena, const char *path)
{
    Names all = all_names(arena, path);
    Names names = {all.items};

    for (int i = 0; i < all.count; i++) {
        if (!is_clutter(all.items[i])) {
            names.items[names.count++] = all.items[i];
        }
    }
    if (names.count > 0) {
        qsort(names.items, (size_t)names.count, sizeof(char *), compare_names);
    }
    return names;
}

char *path_resolve(Arena *arena, const char *path)
{
    char *copy = NULL;

    if (mounts && mounts->resolve(arena, path, &copy)) {
        return copy;
    }
    char *real = file_info(path).type == FILE_MISSING ? NULL : realpath(path, NULL);

    copy = real ? path_trim(arena, real) : NULL;
    free(real);
    return copy;
}

bool path_is_inside(Arena *arena, const char *path, const char *folder)
{
    const char *real = path_resolve(arena, path);
    const char *top = path_resolve(arena, folder);

    return real && top && strncmp(real, top, strlen(top)) == 0 &&
           strchr(PATH_SEPARATORS, real[strlen(top)]);
}
