#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

namespace gridlight::platform {
namespace {

namespace fs = std::filesystem;

/// By the XDG Base Directory Specification, which has a relative path ignored.
fs::path xdg_folder(const char* variable, const char* in_home) {
  if (const char* base = std::getenv(variable); base != nullptr && base[0] == '/')
    return fs::path(base) / "gridlight";
  const char* const home = std::getenv("HOME");
  return (home != nullptr ? fs::path(home) / in_home : fs::temp_directory_path()) / "gridlight";
}

}  // namespace

std::optional<FileStamp> stamp_of(const fs::path& path) {
  const auto nanoseconds = [](timespec time) {
    return std::int64_t{time.tv_sec} * 1'000'000'000 + time.tv_nsec;
  };
  struct stat status {};
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileStamp{status.st_ino, status.st_size, nanoseconds(status.st_mtim), nanoseconds(status.st_ctim)};
}

bool is_same_file(const fs::path& input, const fs::path& output) {
  std::error_code missing;
  return fs::is_regular_file(output, missing) &&
         fs::equivalent(input == "-" ? "/dev/stdin" : input, output, missing);
}

std::optional<FileLock> FileLock::take(const fs::path& path, IfHeld if_held) {
  Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (file && flock(file.get(), LOCK_EX | (if_held == IfHeld::wait ? 0 : LOCK_NB)) == 0)
    return FileLock(std::move(file));
  if (errno == EWOULDBLOCK) return std::nullopt;
  throw last_error("cannot write in " + path.parent_path().string());
}

fs::path config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }
fs::path state_folder() { return xdg_folder("XDG_STATE_HOME", ".local/state"); }

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

fs::path with_home_expanded(const std::string& path) {
  const char* const home = std::getenv("HOME");
  return home != nullptr && (path == "~" || path.starts_with("~/")) ? home + path.substr(1) : path;
}

bool is_shared_folder(const fs::path& folder) {
  const char* const home = std::getenv("HOME");
  return std::ranges::any_of(
      std::array<fs::path, 3>{home != nullptr ? home : "/", "/tmp", fs::temp_directory_path()},
      [&](const fs::path& shared) {
        std::error_code missing;
        return is_within(fs::canonical(shared, missing), folder);
      });
}

TemporaryFolder::TemporaryFolder(const std::string& prefix) {
  std::string name = fs::canonical(fs::temp_directory_path()) / (prefix + "XXXXXX");
  if (mkdtemp(name.data()) == nullptr) throw last_error("cannot make a temporary folder");
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code failed;
  fs::remove_all(path_, failed);
  if (!failed) return;
  // Some builds close the folders that they make.
  std::error_code ignored;
  for (fs::recursive_directory_iterator each(path_, ignored), end; each != end; each.increment(ignored))
    if (fs::is_directory(each->symlink_status(ignored)))
      fs::permissions(each->path(), fs::perms::owner_all, ignored);
  fs::remove_all(path_, ignored);
}

void make_private_folder(const fs::path& folder) {
  fs::path above;
  for (const fs::path& name : folder) {
    above /= name;
    if (mkdir(above.c_str(), S_IRWXU) != 0 && errno != EEXIST)
      throw last_error("cannot make the folder " + above.string());
  }
  // It may have been there already, and open to others.
  if (fs::is_directory(folder)) chmod(folder.c_str(), S_IRWXU);
}

}  // namespace gridlight::platform
