// The yardstick: what any cooker must do with the same files, and nothing else.
//
//   cook_floor stat THREADS PATH...              list and stat
//   cook_floor read THREADS PATH...              also read the first 16 KiB of each file
//   cook_floor cook THREADS LEVEL OUT PATH...    read all, compress 256 KiB or more at a time, write and sync
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zstd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

namespace {

enum class Work { Stat, Read, Cook };

struct Job {
  Work work = Work::Stat;
  int level = 0;
  int output = -1;
  std::atomic<off_t> outputSize = 0;
};

template <class Result>
Result check(Result result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

class Reader {
 public:
  explicit Reader(Job& job) : job_(job) {}

  void takeFile(int folder, const char* name) {
    struct stat status;
    if (job_.work == Work::Stat) {
      check(fstatat(folder, name, &status, 0));
      return;
    }
    const int file = check(openat(folder, name, O_RDONLY));
    check(fstat(file, &status));
    const std::size_t size = job_.work == Work::Cook ? static_cast<std::size_t>(status.st_size) : 16 << 10;
    if (raw_.size() < filled_ + size) raw_.resize(filled_ + size);
    const ssize_t count = check(read(file, raw_.data() + filled_, size));
    close(file);
    if (job_.work == Work::Cook) filled_ += static_cast<std::size_t>(count);
    if (filled_ >= 256 << 10) compress();
  }

  void takeFolder(int parent, const char* name) {
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(fdopendir(check(openat(parent, name, O_RDONLY))), closedir);
    for (const dirent* entry = nullptr; (entry = readdir(folder.get())) != nullptr;) {
      if (entry->d_name[0] == '.') continue;
      (this->*(entry->d_type == DT_DIR ? &Reader::takeFolder : &Reader::takeFile))(dirfd(folder.get()), entry->d_name);
    }
  }

  void compress() {
    if (filled_ == 0) return;
    if (frame_.size() < ZSTD_compressBound(filled_)) frame_.resize(ZSTD_compressBound(filled_));
    const std::size_t size =
        ZSTD_compressCCtx(context_.get(), frame_.data(), frame_.size(), raw_.data(), filled_, job_.level);
    check(pwrite(job_.output, frame_.data(), size, job_.outputSize.fetch_add(static_cast<off_t>(size))));
    filled_ = 0;
  }

 private:
  Job& job_;
  std::string raw_, frame_;
  std::size_t filled_ = 0;
  std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
};

// Replaces folders by their entries until the threads have enough to share.
std::vector<std::filesystem::directory_entry> tasksFor(const std::vector<std::string>& paths) {
  std::vector<std::filesystem::directory_entry> tasks(paths.begin(), paths.end());
  for (int depth = 0; depth < 4 && tasks.size() < 64; ++depth) {
    std::vector<std::filesystem::directory_entry> finer;
    for (const auto& task : tasks) {
      if (!task.is_directory()) {
        finer.push_back(task);
        continue;
      }
      for (const auto& entry : std::filesystem::directory_iterator(task)) finer.push_back(entry);
    }
    tasks = std::move(finer);
  }
  return tasks;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const std::string mode = arguments.empty() ? "" : arguments[0];
  const std::size_t firstPath = mode == "cook" ? 4 : 2;
  if (arguments.size() <= firstPath || (mode != "stat" && mode != "read" && mode != "cook")) {
    std::fputs("usage: cook_floor stat|read THREADS PATH..., or cook_floor cook THREADS LEVEL OUT PATH...\n", stderr);
    return 2;
  }
  Job job{mode == "stat" ? Work::Stat : mode == "read" ? Work::Read : Work::Cook};
  if (job.work == Work::Cook) {
    job.level = std::stoi(arguments[2]);
    job.output = check(creat(arguments[3].c_str(), 0666));
  }
  const auto tasks = tasksFor({arguments.begin() + static_cast<std::ptrdiff_t>(firstPath), arguments.end()});
  std::atomic<std::size_t> nextTask = 0;
  const auto work = [&] {
    Reader reader(job);
    for (std::size_t i = nextTask++; i < tasks.size(); i = nextTask++) {
      (reader.*(tasks[i].is_directory() ? &Reader::takeFolder : &Reader::takeFile))(AT_FDCWD, tasks[i].path().c_str());
    }
    reader.compress();
  };
  std::vector<std::thread> others;
  for (int i = 1; i < std::stoi(arguments[1]); ++i) others.emplace_back(work);
  work();
  for (std::thread& thread : others) thread.join();
  if (job.work == Work::Cook) check(fsync(job.output));
}
