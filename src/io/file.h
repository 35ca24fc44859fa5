/* Files and folders. Paths are UTF-8, may lead into a zip (archive.h), and "/" separates their
 * parts on every system. */
#ifndef IO_FILE_H
#define IO_FILE_H

#include <stdint.h>

#include "io/names.h"
#include "io/path.h"
#include "io/problems.h"

enum { MEBIBYTE = 1024 * 1024 };

typedef struct {
    uint8_t *data; /* Release with free. */
    size_t size;
} Bytes;

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_OTHER } FileType;

typedef struct {
    FileType type;
    int64_t size;
    uint64_t stamp; /* Differs after the file is saved or replaced. */
} FileInfo;

/* Folders that are not on the disk, as in a zip. Each function returns false for a path that is not
 * in one, and otherwise answers as its namesake below does. */
typedef struct {
    bool (*info)(const char *path, FileInfo *info);
    bool (*list)(Arena *arena, const char *path, Names *names);
    bool (*resolve)(Arena *arena, const char *path, char **real);
    bool (*read)(const char *path, size_t most, Bytes *bytes, Problems *problems); /* Its start. */
} FileMounts;

void file_set_mounts(const FileMounts *functions);

FileInfo file_info(const char *path);

/* Reads a whole file. One of more than `limit` bytes is refused unread. */
bool file_read(const char *path, size_t limit, Bytes *bytes, Problems *problems);

/* Reads the first `size` bytes. False if there are not so many, or they cannot be read. */
bool file_read_start(const char *path, void *start, size_t size);

/* True if the file can be read, and begins with these bytes; at most 16 of them. */
bool file_starts_with(const char *path, const void *bytes, size_t size);

/* Writes a new file, flushes it to the disk, then puts it in the old one's
 * place: whatever happens, `path` holds all of the old or all of the new. */
bool file_write(const char *path, const void *data, size_t size, Problems *problems);

/* As file_read and then file_write. */
bool file_copy(const char *from, const char *to, size_t limit, Problems *problems);

/* True if both files can be read, and hold the same bytes, at most `limit` of them. */
bool file_same_content(const char *a, const char *b, size_t limit);

/* Renames, replacing `to` if it exists. */
bool file_move(const char *from, const char *to);

enum { LOCK_FAILED = -1, LOCK_BUSY = -2 };

/* Takes the lock file, and returns a handle for file_unlock. Returns LOCK_BUSY if another process
 * still holds it after `wait_ms`, or LOCK_FAILED for any other cause. One that dies lets go. */
int file_lock(const char *path, int wait_ms);
void file_unlock(int handle);

/* Lets other threads and programs run, for at least this long. */
void file_wait_ms(int ms);

/* Makes a folder and any missing parents. True if it exists afterwards. */
bool folder_make(const char *path, Problems *problems);

/* The names in a folder, sorted, without hidden files and the clutter that editors and systems
 * leave. Empty if the folder cannot be read. */
Names folder_list(Arena *arena, const char *path);

/* The absolute path with links followed, or NULL if there is no such file. */
char *path_resolve(Arena *arena, const char *path);

/* True if `path`, with links followed, is in `folder` or is that folder. */
bool path_is_inside(Arena *arena, const char *path, const char *folder);

#endif
