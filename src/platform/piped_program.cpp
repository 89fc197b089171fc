#include "platform/piped_program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "platform/child_process.hpp"

namespace gridlight::platform {
namespace {

constexpr int milliseconds_between_looks = 10;

}  // namespace

PipedProgram::PipedProgram(std::vector<std::string> command, const std::filesystem::path& log, OnWait on_wait)
    : on_wait_(std::move(on_wait)) {
  // Unlike a pipe, a socket can be written to without the risk of SIGPIPE.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw last_error("cannot make a pipe");
  input_ = Descriptor(ends[0]);
  const Descriptor theirs(ends[1]);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, theirs.get(), STDIN_FILENO);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
  // In a group of its own, Ctrl+C does not end it behind our back, and a wrapper script's children can be
  // killed.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  // Whoever started us may ignore SIGCHLD, and then no exit status would be kept.
  std::signal(SIGCHLD, SIG_DFL);

  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  const int problem = posix_spawnp(&id_, words.front(), &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (problem != 0) throw CannotStart(problem, std::generic_category());
}

PipedProgram::~PipedProgram() {
  if (id_ == 0) return;
  kill(-id_, SIGKILL);
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
}

bool PipedProgram::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = send(input_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
      continue;
    }
    if (errno != EAGAIN && errno != EINTR) return false;
    on_wait_();
    pollfd room = {input_.get(), POLLOUT, 0};
    poll(&room, 1, milliseconds_between_looks);
  }
  return true;
}

bool PipedProgram::finish() {
  input_ = Descriptor();
  int status = -1;
  while (waitpid(id_, &status, WNOHANG) == 0) {
    on_wait_();
    poll(nullptr, 0, milliseconds_between_looks);
  }
  id_ = 0;
  return status == 0;
}

}  // namespace gridlight::platform
