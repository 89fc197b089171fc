#include "platform/input_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <stdexcept>

namespace gridlight::platform {

InputFile::InputFile(const std::filesystem::path& path)
    : file_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  struct stat status {};
  if (!file_ || fstat(file_.get(), &status) != 0) throw last_error("cannot open it");
  if (S_ISDIR(status.st_mode)) throw std::runtime_error("this is a folder; choose a file in it");
  if (S_ISREG(status.st_mode)) size_ = static_cast<std::size_t>(status.st_size);
}

std::optional<std::size_t> InputFile::read(char* into, std::size_t most) {
  const ssize_t count = ::read(file_.get(), into, most);
  if (count >= 0) return count;
  if (errno == EINTR) return std::nullopt;
  throw last_error("cannot read it");
}

void InputFile::go_back(std::size_t bytes) {
  if (lseek(file_.get(), -static_cast<off_t>(bytes), SEEK_CUR) < 0) throw last_error("cannot read it");
}

}  // namespace gridlight::platform
