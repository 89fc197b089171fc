#include "base/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <cerrno>
#include <chrono>
#include <cstdio>

#include "base/error.hpp"
#include "base/text.hpp"

namespace gridlight {
namespace {

namespace fs = std::filesystem;

/// Unlike canonical(), this also follows a link whose target does not exist yet.
fs::path follow_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; links < most_links && fs::is_symlink(path, ignored); ++links)
    path = path.parent_path() / fs::read_symlink(path);
  return path;
}

}  // namespace

AtomicFile::AtomicFile(const fs::path& path) : shown_name_(printable(path.string())) {
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    direct_ = true;
    // Without O_NONBLOCK, opening a pipe that nobody reads would wait for ever.
    file_ = Descriptor(open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC));
    if (!file_ && errno == ENXIO && S_ISFIFO(old.st_mode))
      throw Error(fmt::format("cannot write {}: it is a pipe that nothing reads", shown_name_));
    if (!file_ || fcntl(file_.get(), F_SETFL, 0) != 0) fail();
    return;
  }
  if (exists && access(path.c_str(), W_OK) != 0) fail();

  target_ = follow_links(fs::absolute(path));
  // A draft without a name leaves nothing behind even if the process is killed. FAT and NFS have none.
  file_ = Descriptor(open(target_.parent_path().c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666));
  if (!file_ && errno == EOPNOTSUPP) {
    draft_ = draft_name();
    file_ = Descriptor(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  }
  if (!file_) fail();
  if (exists) fchmod(file_.get(), old.st_mode & 0777);
}

AtomicFile::~AtomicFile() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(file_.get(), bytes.data(), bytes.size());
    if (count < 0) fail();
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void AtomicFile::commit() {
  if (direct_) return;
  if (fsync(file_.get()) != 0) fail();
  if (draft_.empty()) {
    draft_ = draft_name();
    const std::string open_file = fmt::format("/proc/self/fd/{}", file_.get());
    if (linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) != 0) fail();
  }
  if (std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
}

void AtomicFile::fail() const { throw system_error(fmt::format("cannot write {}", shown_name_)); }

fs::path AtomicFile::draft_name() const {
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return target_.parent_path() / fmt::format(".gridlight-{}-{:x}", getpid(), now);
}

void write_file(const fs::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace gridlight
