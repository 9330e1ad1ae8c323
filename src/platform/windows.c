/* The platform on Windows. Text goes to the system as UTF-16, since its narrow calls know only the
 * letters of the user's code page. */
#include "platform/platform.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <aclapi.h>
#include <errno.h>
#include <sddl.h>
#include <shellapi.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { MILLISECOND = CLGI_SECOND / 1000, PATH_ROOM = 4352 };

/* Threads. */

_Static_assert(sizeof(clgi_mutex) == sizeof(SRWLOCK), "a mutex is an SRWLOCK");
_Static_assert(sizeof(clgi_condition) == sizeof(CONDITION_VARIABLE), "and so for a condition");

void clgi_mutex_init(clgi_mutex *mutex) {
    InitializeSRWLock((SRWLOCK *)mutex);
}

void clgi_mutex_destroy(clgi_mutex *mutex) {
    (void)mutex; /* it holds nothing of the system's */
}

void clgi_lock(clgi_mutex *mutex) {
    AcquireSRWLockExclusive((SRWLOCK *)mutex);
}

void clgi_unlock(clgi_mutex *mutex) {
    ReleaseSRWLockExclusive((SRWLOCK *)mutex);
}

void clgi_condition_init(clgi_condition *condition) {
    InitializeConditionVariable((CONDITION_VARIABLE *)condition);
}

void clgi_condition_destroy(clgi_condition *condition) {
    (void)condition; /* nor does this */
}

void clgi_wait(clgi_condition *condition, clgi_mutex *held) {
    SleepConditionVariableSRW((CONDITION_VARIABLE *)condition, (SRWLOCK *)held, INFINITE, 0);
}

void clgi_wait_at_most(clgi_condition *condition, clgi_mutex *held, int64_t nanoseconds) {
    SleepConditionVariableSRW((CONDITION_VARIABLE *)condition, (SRWLOCK *)held,
                              (DWORD)(nanoseconds / MILLISECOND), 0);
}

void clgi_wake_all(clgi_condition *condition) {
    WakeAllConditionVariable((CONDITION_VARIABLE *)condition);
}

/* Time. */

int64_t clgi_nanoseconds(void) {
    LARGE_INTEGER now, frequency;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&frequency);
    int64_t ticks = now.QuadPart, per_second = frequency.QuadPart;
    return ticks / per_second * CLGI_SECOND + ticks % per_second * CLGI_SECOND / per_second;
}

void clgi_yield(void) {
    SwitchToThread();
}

/* Any real sleep may last 16 ms, so one of less than a millisecond only yields. */
void clgi_sleep(int64_t nanoseconds) {
    Sleep((DWORD)(nanoseconds / MILLISECOND));
}

/* The process. */

unsigned long clgi_process_id(void) {
    return GetCurrentProcessId();
}

/* Windows has no fork. */
bool clgi_forked(void) {
    return false;
}

void clgi_notice_forks(void) {
}

typedef struct kept_text {
    struct kept_text *next;
    char text[];
} kept_text;

/* `wide` as UTF-8 that lasts as long as the process, or NULL if memory ran out. Equal texts share
 * one copy, so reading a variable again costs no more memory. */
static char *keep_as_utf8(const wchar_t *wide) {
    static clgi_mutex lock = CLGI_MUTEX_INITIALIZER;
    static kept_text *all;
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    kept_text *fresh = calloc(1, sizeof *fresh + (size_t)size + 1);
    if (!fresh)
        return NULL;
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, fresh->text, size, NULL, NULL);
    clgi_lock(&lock);
    kept_text **link = &all;
    while (*link && strcmp((*link)->text, fresh->text) != 0)
        link = &(*link)->next;
    if (*link)
        free(fresh);
    else
        *link = fresh;
    char *text = (*link)->text;
    clgi_unlock(&lock);
    return text;
}

static bool to_utf16(const char *text, wchar_t *wide, int room) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, room) > 0;
}

const char *clgi_variable(const char *name) {
    wchar_t wide_name[64];
    DWORD room = to_utf16(name, wide_name, ARRAYSIZE(wide_name))
                     ? GetEnvironmentVariableW(wide_name, NULL, 0)
                     : 0;
    wchar_t *wide = room ? calloc(room, sizeof *wide) : NULL;
    if (wide)
        GetEnvironmentVariableW(wide_name, wide, room);
    const char *value = wide && *wide ? keep_as_utf8(wide) : NULL;
    free(wide);
    return value;
}

/* The console outlives the program, and its code page with it. */
static UINT earlier_code_page;

static void restore_code_page(void) {
    SetConsoleOutputCP(earlier_code_page);
}

bool clgi_start_command(int *count, char ***words) {
    setvbuf(stdout, NULL, _IONBF, 0); /* here _IOLBF would buffer whole blocks */
    earlier_code_page = GetConsoleOutputCP();
    if (earlier_code_page && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_code_page);

    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    *words = wide ? calloc((size_t)*count + 1, sizeof **words) : NULL;
    bool converted = *words != NULL;
    for (int i = 0; converted && i < *count; i++) {
        (*words)[i] = keep_as_utf8(wide[i]);
        converted = (*words)[i] != NULL;
    }
    LocalFree(wide);
    return converted;
}

static atomic_bool interrupted;

/* Returning FALSE leaves the event to the usual handler, which ends the program. */
static BOOL WINAPI note_interrupt(DWORD event) {
    return (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) &&
           !atomic_exchange(&interrupted, true);
}

void clgi_catch_interrupts(void) {
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool clgi_interrupted(void) {
    return interrupted;
}

/* Errors. */

static int errno_for(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
        return EBUSY;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_NOT_ENOUGH_MEMORY:
        return ENOMEM;
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    case ERROR_INSUFFICIENT_BUFFER:
        return ENAMETOOLONG;
    default:
        return EIO;
    }
}

/* Sets errno, and returns false. */
static bool fail_with(DWORD error) {
    errno = errno_for(error);
    return false;
}

/* A file cannot be replaced or deleted while it is open, nor opened while that goes on. Another
 * clgems or a virus scanner holds one only briefly, so such a failure is waited out for a while. */
static bool is_worth_another_try(DWORD error, int *tries) {
    enum { MOST_TRIES = 50, PAUSE_MILLISECONDS = 10 };
    bool maybe_busy = error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED;
    if (!maybe_busy || ++*tries == MOST_TRIES)
        return fail_with(error);
    Sleep(PAUSE_MILLISECONDS);
    return true;
}

/* Paths. */

/* The whole path with backslashes, behind the prefix that lifts the limit of 260 characters. */
static bool to_system_path(const char *path, wchar_t wide[PATH_ROOM]) {
    wchar_t given[PATH_ROOM], whole[PATH_ROOM - 8];
    if (!to_utf16(path, given, ARRAYSIZE(given)))
        return fail_with(GetLastError());
    DWORD length = GetFullPathNameW(given, ARRAYSIZE(whole), whole, NULL);
    if (length == 0 || length >= ARRAYSIZE(whole))
        return fail_with(length ? ERROR_INSUFFICIENT_BUFFER : ERROR_INVALID_NAME);
    bool prefixed = wcsncmp(whole, L"\\\\?\\", 4) == 0 || wcsncmp(whole, L"\\\\.\\", 4) == 0;
    bool on_server = !prefixed && wcsncmp(whole, L"\\\\", 2) == 0;
    wcscpy(wide, prefixed ? L"" : on_server ? L"\\\\?\\UNC" : L"\\\\?\\");
    wcscat(wide, on_server ? whole + 1 : whole);
    return true;
}

/* Opens a file or a folder without standing in anybody's way. */
static bool open_to_examine(const char *path, DWORD access, HANDLE *file) {
    wchar_t wide[PATH_ROOM];
    if (!to_system_path(path, wide))
        return false;
    *file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                        OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return *file != INVALID_HANDLE_VALUE || fail_with(GetLastError());
}

static bool examine_folder_of(const char *path, BY_HANDLE_FILE_INFORMATION *about) {
    char folder[PATH_ROOM];
    HANDLE file;
    snprintf(folder, sizeof folder, "%.*s.", (int)(clgi_last_name(path) - path), path);
    if (!open_to_examine(folder, FILE_READ_ATTRIBUTES, &file))
        return false;
    bool known = GetFileInformationByHandle(file, about);
    CloseHandle(file);
    return known;
}

static bool is_same_name(const char *a, const char *b) {
    wchar_t first[MAX_PATH], second[MAX_PATH];
    const BOOL ignoring_case = TRUE;
    return to_utf16(a, first, MAX_PATH) && to_utf16(b, second, MAX_PATH) &&
           CompareStringOrdinal(first, -1, second, -1, ignoring_case) == CSTR_EQUAL;
}

bool clgi_is_same_place(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first, second;
    return examine_folder_of(a, &first) && examine_folder_of(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow &&
           is_same_name(clgi_last_name(a), clgi_last_name(b));
}

/* Links are rare here, since making one takes a privilege. One is treated like a plain file. */
bool clgi_follow_links(const char *path, char real[CLGI_PATH_SIZE]) {
    return clgi_copy_path(path, real);
}

void clgi_user_folder(char *path, size_t size, clgi_folder_use use) {
    const char *base = clgi_variable("LOCALAPPDATA");
    const char *own = use == CLGI_CACHE_FOLDER ? "clgems\\cache" : "clgems";
    if (!base || (size_t)snprintf(path, size, "%s\\%s", base, own) >= size)
        path[0] = '\0';
}

/* Who may write. */

typedef union {
    TOKEN_USER token;
    char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
} account;

static bool find_own_account(account *own) {
    HANDLE token;
    DWORD size;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token))
        return false;
    bool found = GetTokenInformation(token, TokenUser, own, sizeof *own, &size);
    CloseHandle(token);
    return found;
}

/* Administrators can take any file anyway, and own what an elevated program makes. */
static bool is_trusted(PSID who, PSID user) {
    return EqualSid(who, user) || IsWellKnownSid(who, WinBuiltinAdministratorsSid) ||
           IsWellKnownSid(who, WinLocalSystemSid);
}

/* These stand for no further user: the file's owner in its various roles, and the sandboxes of
 * apps, which need their user's permission as well. */
static bool adds_nobody(PSID who) {
    static const SID_IDENTIFIER_AUTHORITY sandboxes = {SECURITY_APP_PACKAGE_AUTHORITY};
    static const SID_IDENTIFIER_AUTHORITY creators = {SECURITY_CREATOR_SID_AUTHORITY};
    const SID_IDENTIFIER_AUTHORITY *authority = GetSidIdentifierAuthority(who);
    return memcmp(authority, &sandboxes, sizeof sandboxes) == 0 ||
           memcmp(authority, &creators, sizeof creators) == 0;
}

static bool lets_a_stranger_write(ACCESS_ALLOWED_ACE *rule, PSID user) {
    const ACCESS_MASK changes = FILE_WRITE_DATA | FILE_APPEND_DATA | FILE_DELETE_CHILD | DELETE |
                                WRITE_DAC | WRITE_OWNER | GENERIC_WRITE | GENERIC_ALL;
    BYTE type = rule->Header.AceType;
    if (type == ACCESS_DENIED_ACE_TYPE || (rule->Header.AceFlags & INHERIT_ONLY_ACE) ||
        !(rule->Mask & changes))
        return false;
    if (type != ACCESS_ALLOWED_ACE_TYPE)
        return true; /* a rarer kind of rule, which may name anybody */
    return !is_trusted(&rule->SidStart, user) && !adds_nobody(&rule->SidStart);
}

static bool is_private_to(PSID user, PSECURITY_DESCRIPTOR security) {
    PSID owner = NULL;
    ACL *rules = NULL;
    BOOL present, by_default;
    GetSecurityDescriptorOwner(security, &owner, &by_default);
    GetSecurityDescriptorDacl(security, &present, &rules, &by_default);
    /* Without a list of rules, as on a FAT drive, anybody may do anything. */
    if (!owner || !is_trusted(owner, user) || !rules)
        return false;
    for (DWORD i = 0; i < rules->AceCount; i++) {
        void *rule;
        if (!GetAce(rules, i, &rule) || lets_a_stranger_write(rule, user))
            return false;
    }
    return true;
}

bool clgi_is_private(const char *path) {
    account own;
    HANDLE file;
    if (!find_own_account(&own) || !open_to_examine(path, READ_CONTROL, &file))
        return false;
    PSECURITY_DESCRIPTOR security = NULL;
    bool is_private = GetSecurityInfo(file, SE_FILE_OBJECT,
                                      OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION, NULL,
                                      NULL, NULL, NULL, &security) == ERROR_SUCCESS &&
                      is_private_to(own.token.User.Sid, security);
    LocalFree(security);
    CloseHandle(file);
    return is_private;
}

const char clgi_privacy_advice[] = "take their permission away under Properties > Security, or set "
                                   "CLGEMS_CACHE_DIR to a new folder on an NTFS drive";

/* This user owns the file, and it is open to that user, the system and administrators. It inherits
 * nothing, since the root of a drive often lets all users write. Give `lpSecurityDescriptor` to
 * LocalFree afterwards. */
static bool describe_private(SECURITY_ATTRIBUTES *attributes) {
    account own;
    char *user, text[512];
    *attributes = (SECURITY_ATTRIBUTES){.nLength = sizeof *attributes};
    if (!find_own_account(&own) || !ConvertSidToStringSidA(own.token.User.Sid, &user))
        return fail_with(GetLastError());
    snprintf(text, sizeof text, "O:%sD:P(A;OICI;FA;;;%s)(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)", user,
             user);
    LocalFree(user);
    return ConvertStringSecurityDescriptorToSecurityDescriptorA(
               text, SDDL_REVISION_1, &attributes->lpSecurityDescriptor, NULL) ||
           fail_with(GetLastError());
}

/* Files. */

clgi_file_kind clgi_kind_of_file(const char *path) {
    HANDLE file;
    BY_HANDLE_FILE_INFORMATION about;
    if (!open_to_examine(path, FILE_READ_ATTRIBUTES, &file))
        return CLGI_NO_FILE;
    bool on_disk = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about);
    CloseHandle(file);
    if (!on_disk)
        return CLGI_SPECIAL_FILE;
    return about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? CLGI_FOLDER : CLGI_PLAIN_FILE;
}

void clgi_make_folder(const char *path, bool is_private) {
    wchar_t wide[PATH_ROOM];
    SECURITY_ATTRIBUTES attributes = {.nLength = sizeof attributes};
    if (to_system_path(path, wide) && (!is_private || describe_private(&attributes)))
        CreateDirectoryW(wide, &attributes);
    LocalFree(attributes.lpSecurityDescriptor);
}

FILE *clgi_open_file(const char *path, const char *mode) {
    wchar_t wide[PATH_ROOM], wide_mode[8];
    if (!to_system_path(path, wide) || !to_utf16(mode, wide_mode, ARRAYSIZE(wide_mode)))
        return NULL;
    for (int tries = 0;;) {
        _doserrno = 0;
        FILE *file = _wfopen(wide, wide_mode);
        if (file || !_doserrno || !is_worth_another_try(_doserrno, &tries))
            return file;
    }
}

static bool create_draft(char *path, SECURITY_ATTRIBUTES *attributes, HANDLE *file) {
    char *ending = path + strlen(path) - 6;
    for (unsigned number = (unsigned)clgi_nanoseconds();; number++) {
        wchar_t wide[PATH_ROOM];
        snprintf(ending, 7, "%06x", number & 0xffffff);
        if (!to_system_path(path, wide))
            return false;
        /* Another process may clear the cache meanwhile. */
        *file = CreateFileW(wide, GENERIC_WRITE, FILE_SHARE_DELETE, attributes, CREATE_NEW,
                            FILE_ATTRIBUTE_NORMAL, NULL);
        if (*file != INVALID_HANDLE_VALUE)
            return true;
        if (GetLastError() != ERROR_FILE_EXISTS)
            return fail_with(GetLastError());
    }
}

bool clgi_write_draft(char *path, int count, const clgi_bytes *parts) {
    SECURITY_ATTRIBUTES attributes;
    HANDLE file;
    bool whole = describe_private(&attributes) && create_draft(path, &attributes, &file);
    LocalFree(attributes.lpSecurityDescriptor);
    if (!whole)
        return false;
    for (int i = 0; whole && i < count; i++) {
        DWORD written;
        whole = WriteFile(file, parts[i].data, (DWORD)parts[i].size, &written, NULL) &&
                written == parts[i].size;
    }
    if (CloseHandle(file) && whole)
        return true;
    clgi_delete_file(path);
    errno = EIO;
    return false;
}

bool clgi_rename_file(const char *from, const char *to) {
    wchar_t wide_from[PATH_ROOM], wide_to[PATH_ROOM];
    if (!to_system_path(from, wide_from) || !to_system_path(to, wide_to))
        return false;
    for (int tries = 0; !MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING);)
        if (!is_worth_another_try(GetLastError(), &tries))
            return false;
    return true;
}

bool clgi_delete_file(const char *path) {
    wchar_t wide[PATH_ROOM];
    if (!to_system_path(path, wide))
        return false;
    for (int tries = 0; !DeleteFileW(wide);)
        if (!is_worth_another_try(GetLastError(), &tries))
            return false;
    return true;
}

void clgi_touch_file(const char *path) {
    HANDLE file;
    FILETIME now;
    if (!open_to_examine(path, FILE_WRITE_ATTRIBUTES, &file))
        return;
    GetSystemTimeAsFileTime(&now);
    SetFileTime(file, NULL, NULL, &now);
    CloseHandle(file);
}

static uint64_t join_halves(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

/* Other reparse points, such as the files that a cloud drive keeps, are plain enough. */
static bool is_plain(const WIN32_FIND_DATAW *found) {
    bool is_link = (found->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
                   IsReparseTagNameSurrogate(found->dwReserved0);
    return !is_link && !(found->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
}

bool clgi_list_files(const char *folder, void (*visit)(void *data, const clgi_listed_file *file),
                     void *data) {
    clgi_file_kind kind = clgi_kind_of_file(folder);
    if (kind != CLGI_FOLDER) {
        if (kind != CLGI_NO_FILE)
            errno = ENOTDIR;
        return false;
    }
    char pattern[PATH_ROOM], name[3 * MAX_PATH];
    wchar_t wide[PATH_ROOM];
    WIN32_FIND_DATAW found;
    snprintf(pattern, sizeof pattern, "%s\\*", folder);
    if (!to_system_path(pattern, wide))
        return false;
    HANDLE listing = FindFirstFileW(wide, &found);
    if (listing == INVALID_HANDLE_VALUE)
        return fail_with(GetLastError());
    do {
        const FILETIME *time = &found.ftLastWriteTime;
        const clgi_listed_file file = {
            .name = name,
            .bytes = join_halves(found.nFileSizeHigh, found.nFileSizeLow),
            .changed = (int64_t)join_halves(time->dwHighDateTime, time->dwLowDateTime)};
        if (is_plain(&found) &&
            WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, name, sizeof name, NULL, NULL))
            visit(data, &file);
    } while (FindNextFileW(listing, &found));
    FindClose(listing);
    return true;
}
