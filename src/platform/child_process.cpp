#include "platform/child_process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "platform/descriptor.hpp"

namespace gridlight::platform {
namespace {

namespace fs = std::filesystem;

/// In a folder of its own, so that whatever the program writes beside its input goes away too.
class TemporaryFile {
 public:
  explicit TemporaryFile(std::string_view text) {
    std::string name = fs::temp_directory_path() / "gridlight-check-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw last_error("cannot make a temporary folder");
    folder_ = name;
    if (std::ofstream(path(), std::ios::binary) << text << std::flush) return;
    remove();
    throw std::runtime_error(
        "cannot write a temporary file; free some space, or set TMPDIR to another folder");
  }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() { remove(); }

  fs::path path() const { return folder_ / "input.txt"; }

 private:
  void remove() const {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
  }

  fs::path folder_;
};

struct Pipe {
  Descriptor ours;
  Descriptor theirs;

  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw last_error("cannot make a pipe");
    ours = Descriptor(ends[0]);
    theirs = Descriptor(ends[1]);
    fcntl(ours.get(), F_SETFL, O_NONBLOCK);
  }

  /// Appends what is waiting, up to just past the cap.
  void read_into(std::string& text) {
    std::array<char, 1 << 16> chunk;
    while (ours && text.size() <= most_output_bytes) {
      const ssize_t count = read(ours.get(), chunk.data(), chunk.size());
      if (count < 0) return;
      if (count == 0) ours = Descriptor();
      text.append(chunk.data(), static_cast<std::size_t>(count));
    }
  }
};

/// A program and all that it starts.
class ProcessGroup {
 public:
  ProcessGroup(std::vector<std::string>& command, const fs::path& input, int out, int err) {
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, out, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, err, STDERR_FILENO);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t every_signal;
    sigfillset(&every_signal);
    posix_spawnattr_setsigdefault(&attributes, &every_signal);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    // Whoever started us may ignore SIGCHLD, and then no exit status would be kept.
    std::signal(SIGCHLD, SIG_DFL);
    // The child inherits this limit, so that a crash leaves no core file.
    rlimit cores{};
    getrlimit(RLIMIT_CORE, &cores);
    const rlimit no_cores = {0, cores.rlim_max};
    setrlimit(RLIMIT_CORE, &no_cores);
    const int problem = posix_spawnp(&leader_, words.front(), &files, &attributes, words.data(), environ);
    setrlimit(RLIMIT_CORE, &cores);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (problem != 0)
      throw std::runtime_error(fmt::format(
          "cannot start {}: {}; give its path or its interpreter, as in --run -- python3 day16.py",
          command.front(), std::generic_category().message(problem)));
  }
  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;
  ~ProcessGroup() {
    kill(-leader_, SIGKILL);
    kill(leader_, SIGKILL);  // in case it has moved to another group
    while (waitpid(leader_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  /// The leader is not reaped yet, so that its number cannot pass to another group before the kill.
  bool has_ended(ChildResult& result) const {
    siginfo_t status{};
    if (waitid(P_PID, leader_, &status, WEXITED | WNOHANG | WNOWAIT) != 0 || status.si_pid == 0) return false;
    result.end = status.si_code == CLD_EXITED ? ChildResult::End::exited : ChildResult::End::signalled;
    result.code = status.si_status;
    return true;
  }

 private:
  pid_t leader_ = 0;
};

}  // namespace

ChildResult run_child(std::vector<std::string> command, std::string_view input, Seconds time_limit,
                      const std::function<void(Seconds)>& on_wait) {
  const TemporaryFile file(input);
  const bool by_name = std::ranges::count(command, "{}") > 0;
  std::ranges::replace(command, std::string("{}"), file.path().string());
  Pipe out;
  Pipe err;
  const auto start = std::chrono::steady_clock::now();
  const ProcessGroup group(command, by_name ? "/dev/null" : file.path(), out.theirs.get(), err.theirs.get());
  out.theirs = Descriptor();
  err.theirs = Descriptor();

  ChildResult result;
  for (bool ended = false; !ended;) {
    on_wait(result.took);
    std::array<pollfd, 2> pipes = {{{out.ours.get(), POLLIN, 0}, {err.ours.get(), POLLIN, 0}}};
    // Pipes close just before the program ends, or never if it has left a child running.
    poll(pipes.data(), pipes.size(), out.ours || err.ours ? 20 : 1);
    ended = group.has_ended(result);
    out.read_into(result.out);
    err.read_into(result.err);
    result.took = std::chrono::steady_clock::now() - start;
    const bool floods = result.out.size() + result.err.size() > most_output_bytes;
    if (floods || (!ended && result.took > time_limit)) {
      result.end = floods ? ChildResult::End::too_much_output : ChildResult::End::out_of_time;
      ended = true;
    }
  }
  return result;
}

std::string name_of_signal(int signal) { return strsignal(signal); }

}  // namespace gridlight::platform
