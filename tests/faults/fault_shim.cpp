// Preloaded into a cook, this makes things go wrong at an exact point: the FAULT_AT-th call that changes the disk.
//
//   FAULT=kill       the process is killed there
//   FAULT=full       that call, and each write after it, finds the disk full
//   FAULT=COMMAND    the shell runs COMMAND there
//   FAULT_OPENS=LOG  each file opened relative to a folder is listed in LOG
//
// It also sets the clock an hour ahead, so that files written just now count as settled.
#include <dlfcn.h>
#include <fcntl.h>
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
  if (!fault || !at) return false;
  const int call = ++calls, faultyCall = std::atoi(at);
  if (std::string_view(fault) == "full") return call >= faultyCall;
  if (call != faultyCall) return false;
  if (std::string_view(fault) == "kill") std::raise(SIGKILL);
  unsetenv("LD_PRELOAD");
  if (std::system(fault) != 0) std::abort();
  return false;
}

template <class Result, class... Arguments>
Result callThrough(const char* name, Arguments... arguments) {
  if (diskIsFull()) {
    errno = ENOSPC;
    return -1;
  }
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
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
  return callThrough<int>("fsync", file);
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
  return reinterpret_cast<int (*)(int, const char*, int, ...)>(dlsym(RTLD_NEXT, "openat"))(folder, name, flags, 0);
}
}
#pragma GCC visibility pop
