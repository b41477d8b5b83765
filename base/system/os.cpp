#include "base/system/os.h"

#include <dirent.h>
#include <fcntl.h>
#include <link.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <system_error>
#include <utility>

namespace worldcook::os {
namespace {

template <class Call>
auto checked(Call call) {
  for (;;) {
    const auto result = call();
    if (result >= 0) return result;
    if (errno != EINTR) throw std::system_error(errno, std::generic_category());
  }
}

EntryType typeOf(mode_t mode) {
  if (S_ISREG(mode)) return EntryType::File;
  if (S_ISDIR(mode)) return EntryType::Folder;
  return S_ISLNK(mode) ? EntryType::Link : EntryType::Other;
}

FileStatus convert(const struct stat& info) {
  const auto nanoseconds = [](const timespec& time) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000 + time.tv_nsec);
  };
  return {typeOf(info.st_mode),
          static_cast<std::uint64_t>(info.st_size),
          nanoseconds(info.st_mtim),
          nanoseconds(info.st_ctim),
          info.st_dev,
          info.st_ino,
          info.st_mode & 0777};
}

std::optional<FileStatus> statusAt(int folder, const char* name) {
  struct stat info;
  if (fstatat(folder, name, &info, 0) == 0) return convert(info);
  if (errno == ENOENT || errno == ENOTDIR || errno == ELOOP || errno == ENAMETOOLONG) return std::nullopt;
  throw std::system_error(errno, std::generic_category());
}

// Without O_NONBLOCK, opening a stray named pipe would wait for ever.
constexpr int kReadFlags = O_RDONLY | O_CLOEXEC | O_NONBLOCK;

}  // namespace

File File::open(const std::filesystem::path& path) {
  return File(checked([&] { return ::open(path.c_str(), kReadFlags); }));
}

std::optional<File> File::createNew(const std::filesystem::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor >= 0) return File(descriptor);
  if (errno == EEXIST) return std::nullopt;
  throw std::system_error(errno, std::generic_category());
}

File File::openForWriting(const std::filesystem::path& path) {
  return File(checked([&] { return ::open(path.c_str(), O_RDWR | O_CLOEXEC | O_NONBLOCK); }));
}

File File::openInside(ZString name) const {
  return File(checked([&] { return openat(descriptor_, name.terminated(), kReadFlags); }));
}

File::File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

FileStatus File::status() const {
  struct stat info;
  checked([&] { return fstat(descriptor_, &info); });
  return convert(info);
}

std::optional<FileStatus> File::statusInside(ZString name) const {
  return statusAt(descriptor_, name.terminated());
}

void File::list(const std::function<void(ZString, EntryType)>& visit) const {
  alignas(dirent64) std::array<char, 16384> entries;
  while (const ssize_t size = checked([&] { return getdents64(descriptor_, entries.data(), entries.size()); })) {
    for (ssize_t at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + at);
      at += entry->d_reclen;
      const ZString name(entry->d_name);
      // A file system that gives no type needs the same second look as a link.
      if (name != "." && name != "..") {
        visit(name, entry->d_type == DT_UNKNOWN ? EntryType::Link : typeOf(DTTOIF(entry->d_type)));
      }
    }
  }
}

std::size_t File::read(char* bytes, std::size_t size, std::uint64_t offset) const {
  std::size_t done = 0;
  while (done < size) {
    const ssize_t got = checked([&] { return pread(descriptor_, bytes + done, size - done, offset + done); });
    if (got == 0) break;
    done += static_cast<std::size_t>(got);
  }
  return done;
}

void File::write(std::string_view bytes, std::uint64_t offset) const {
  for (std::size_t done = 0; done < bytes.size();) {
    done += checked([&] { return pwrite(descriptor_, bytes.data() + done, bytes.size() - done, offset + done); });
  }
}

void File::startSync() const {
  sync_file_range(descriptor_, 0, 0, SYNC_FILE_RANGE_WRITE);
}

void File::sync() const {
  checked([&] { return fsync(descriptor_); });
}

void File::copyPermissions(const FileStatus& other) const {
  fchmod(descriptor_, other.permissions);
}

LockResult File::tryLock() const {
  // One byte far past the end: SMB's locks also bar reading and writing, and SQLite has locks of its own at 1 GiB.
  flock range = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = off_t{1} << 62, .l_len = 1};
  if (fcntl(descriptor_, F_OFD_SETLK, &range) == 0) return LockResult::Taken;
  return errno == EAGAIN || errno == EACCES ? LockResult::HeldElsewhere : LockResult::Unsupported;
}

std::optional<FileStatus> status(const std::filesystem::path& path) {
  return statusAt(AT_FDCWD, path.c_str());
}

std::int64_t now() {
  return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

bool isOnNetwork(const std::filesystem::path& path) {
  constexpr std::array<std::uint32_t, 7> kRemote = {NFS_SUPER_MAGIC,  SMB_SUPER_MAGIC, CIFS_SUPER_MAGIC,
                                                    SMB2_SUPER_MAGIC, V9FS_MAGIC,      CEPH_SUPER_MAGIC,
                                                    AFS_SUPER_MAGIC};
  struct statfs info;
  return statfs(path.c_str(), &info) == 0 && std::ranges::count(kRemote, static_cast<std::uint32_t>(info.f_type)) > 0;
}

bool isStandardStream(const FileStatus& file) {
  return std::ranges::any_of(std::array{STDOUT_FILENO, STDERR_FILENO}, [&](int stream) {
    struct stat info;
    return fstat(stream, &info) == 0 && info.st_dev == file.device && info.st_ino == file.inode;
  });
}

bool standardErrorIsTerminal() {
  return isatty(STDERR_FILENO) == 1;
}

void ignoreFileSizeSignal() {
  std::signal(SIGXFSZ, SIG_IGN);
}

std::string buildId() {
  // The linker puts a hash of the program in one of its notes.
  std::string notes;
  const auto firstObject = [](dl_phdr_info* program, std::size_t, void* result) {
    for (int i = 0; i < program->dlpi_phnum; ++i) {
      const auto& segment = program->dlpi_phdr[i];
      if (segment.p_type != PT_NOTE) continue;
      // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as integers.
      const auto* bytes = reinterpret_cast<const char*>(program->dlpi_addr + segment.p_vaddr);
      static_cast<std::string*>(result)->append(bytes, segment.p_memsz);
    }
    return 1;
  };
  dl_iterate_phdr(firstObject, &notes);
  return notes;
}

}  // namespace worldcook::os
