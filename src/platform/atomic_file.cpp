#include "platform/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

namespace gridlight::platform {
namespace {

namespace fs = std::filesystem;

bool names_open_stream(const fs::path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored) && fs::equivalent(path.parent_path(), "/dev/fd", ignored);
}

/// Unlike canonical(), this also follows a link whose target does not exist yet, and stops at a stream.
fs::path follow_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; fs::is_symlink(path, ignored) && !names_open_stream(path); ++links) {
    if (links == most_links)
      throw std::system_error(ELOOP, std::generic_category(), "cannot write " + path.string());
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

void copy_rights(const struct stat& old, int file) {
  constexpr auto unchanged = static_cast<uid_t>(-1);
  mode_t rights = old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
  // Only root may give a file away, but anyone may pass it to a group of their own.
  if (fchown(file, old.st_uid, old.st_gid) != 0 && fchown(file, unchanged, old.st_gid) != 0) {
    const mode_t as_for_others = (rights & S_IRWXO) << 3;
    rights = (rights & ~mode_t{S_IRWXG}) | as_for_others;  // another group gains nothing
  }
  fchmod(file, rights);
}

}  // namespace

AtomicFile::AtomicFile(fs::path path) : path_(std::move(path)) {
  // A limit on file size then fails the write, which is reported, and does not kill the process.
  std::signal(SIGXFSZ, SIG_IGN);
  const fs::path end = follow_links(fs::absolute(path_));
  std::error_code ignored;
  if (names_open_stream(end)) {
    // Opening its file anew would lose the stream's place, and what `>>` has asked for.
    file_ = Descriptor(fcntl(std::atoi(end.filename().c_str()), F_DUPFD_CLOEXEC, 0));
  } else if (fs::exists(end, ignored) && !fs::is_regular_file(end, ignored)) {
    open_device();
  } else {
    target_ = end;
    open_draft();
  }
}

AtomicFile::~AtomicFile() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

void AtomicFile::open_device() {
  // Without O_NONBLOCK, opening a pipe that nobody reads would wait for ever.
  file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC));
  if (!file_ && errno == ENXIO && fs::is_fifo(path_))
    throw std::runtime_error(fmt::format("cannot write {}: it is a pipe that nothing reads", path_.string()));
  if (!file_ || fcntl(file_.get(), F_SETFL, 0) != 0) fail();
}

void AtomicFile::open_draft() {
  struct stat old {};
  const bool exists = stat(target_.c_str(), &old) == 0;
  if (exists && access(target_.c_str(), W_OK) != 0) fail();
  // A draft without a name leaves nothing behind even if the process is killed. FAT and NFS have none.
  file_ = Descriptor(open(target_.parent_path().c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666));
  if (!file_ && errno == EOPNOTSUPP) {
    draft_ = draft_name();
    file_ = Descriptor(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  }
  if (!file_) fail();
  if (exists) copy_rights(old, file_.get());
}

void AtomicFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(file_.get(), bytes.data(), bytes.size());
    if (count < 0) fail();
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void AtomicFile::flush() {
  if (!target_.empty() && fsync(file_.get()) != 0) fail();
}

void AtomicFile::commit() {
  if (target_.empty()) return;
  flush();
  if (draft_.empty()) {
    draft_ = draft_name();
    const std::string open_file = fmt::format("/proc/self/fd/{}", file_.get());
    if (linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) != 0) fail();
  }
  if (std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
  // The new name survives a power cut only once its folder is on disk. Not every folder can be read or
  // synced.
  const Descriptor folder(open(target_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (folder && fsync(folder.get()) != 0 && errno != EINVAL) fail();
}

void AtomicFile::fail() const { throw last_error("cannot write " + path_.string()); }

fs::path AtomicFile::draft_name() const {
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return target_.parent_path() / fmt::format(".gridlight-{}-{:x}", getpid(), now);
}

void write_file(const fs::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace gridlight::platform
