// Preloaded into a cook, this makes things go wrong at an exact point: the FAULT_AT-th call that changes the disk.
//
//   FAULT=kill       the process is killed there
//   FAULT=full       that call, and each write after it, finds the disk full
//   FAULT=unreadable counts the calls that read instead; that one fails, and says so on standard error
//   FAULT=COMMAND    the shell runs COMMAND there
//   FAULT_OPENS=LOG  each file opened relative to a folder is listed in LOG
//
// It also sets the clock an hour ahead, so that files written just now count as settled.
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string_view>

namespace {

std::atomic<int> calls = 0;

bool diskIsFull() {
  const char *fault = std::getenv("FAULT"), *at = std::getenv("FAULT_AT");
  if (!fault || !at || std::string_view(fault) == "unreadable") return false;
  const int call = ++calls, faultyCall = std::atoi(at);
  if (std::string_view(fault) == "full") return call >= faultyCall;
  if (call != faultyCall) return false;
  if (std::string_view(fault) == "kill") std::raise(SIGKILL);
  unsetenv("LD_PRELOAD");
  if (std::system(fault) != 0) std::abort();
  return false;
}

template <class Result, class... Arguments>
Result callReal(const char* name, Arguments... arguments) {
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

template <class Result, class... Arguments>
Result readThrough(const char* name, Arguments... arguments) {
  const char *fault = std::getenv("FAULT"), *at = std::getenv("FAULT_AT");
  if (!fault || !at || std::string_view(fault) != "unreadable" || ++calls != std::atoi(at))
    return callReal<Result>(name, arguments...);
  std::fprintf(stderr, "Injected into %s\n", name);
  errno = EIO;
  return -1;
}

template <class Result, class... Arguments>
Result callThrough(const char* name, Arguments... arguments) {
  if (diskIsFull()) {
    errno = ENOSPC;
    return -1;
  }
  return callReal<Result>(name, arguments...);
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

ssize_t pwrite(int file, const void* bytes, size_t size, off_t offset) {
  return callThrough<ssize_t>("pwrite", file, bytes, size, offset);
}

ssize_t pwrite64(int file, const void* bytes, size_t size, off64_t offset) {
  return callThrough<ssize_t>("pwrite64", file, bytes, size, offset);
}

int fsync(int file) {
  // Syncing a folder takes no room.
  struct stat info;
  if (syscall(SYS_fstat, file, &info) != 0 || !S_ISDIR(info.st_mode)) return callThrough<int>("fsync", file);
  std::fputs("Synced a folder\n", stderr);
  return callReal<int>("fsync", file);
}
ssize_t pread(int file, void* bytes, size_t size, off_t offset) {
  return readThrough<ssize_t>("pread", file, bytes, size, offset);
}
ssize_t pread64(int file, void* bytes, size_t size, off64_t offset) {
  return readThrough<ssize_t>("pread64", file, bytes, size, offset);
}
ssize_t getdents64(int folder, void* entries, size_t size) noexcept {
  return readThrough<ssize_t>("getdents64", folder, entries, size);
}
int fstat(int file, struct stat* info) noexcept {
  return readThrough<int>("fstat", file, info);
}
int fstatat(int folder, const char* name, struct stat* info, int flags) noexcept {
  return readThrough<int>("fstatat", folder, name, info, flags);
}
int open(const char* name, int flags, ...) {
  return readThrough<int>("open", name, flags, 0666);
}

int rename(const char* from, const char* to) noexcept {
  return callThrough<int>("rename", from, to);
}

int clock_gettime(clockid_t clock, timespec* time) noexcept {
  const int result = static_cast<int>(syscall(SYS_clock_gettime, clock, time));
  if (clock == CLOCK_REALTIME) time->tv_sec += 3600;
  return result;
}

// The cook creates no file this way, so there is no mode to pass on.
int openat(int folder, const char* name, int flags, ...) {
  const char* logName = std::getenv("FAULT_OPENS");
  if (std::FILE* log = logName ? std::fopen(logName, "a") : nullptr) {
    std::fprintf(log, "%s\n", name);
    std::fclose(log);
  }
  return readThrough<int>("openat", folder, name, flags, 0);
}
}
#pragma GCC visibility pop
