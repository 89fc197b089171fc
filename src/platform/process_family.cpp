#include "platform/process_family.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <fstream>
#include <utility>

namespace gridlight::platform {
namespace {

namespace fs = std::filesystem;

std::set<int> all_processes() {
  std::set<int> ids;
  std::error_code unlisted;
  for (const auto& entry : fs::directory_iterator("/proc", unlisted))
    if (const int id = std::atoi(entry.path().filename().c_str()); id > 0) ids.insert(id);
  return ids;
}

bool has_in_environment(int process, const std::string& setting) {
  std::ifstream environment(fmt::format("/proc/{}/environ", process));
  for (std::string each; std::getline(environment, each, '\0');)
    if (each == setting) return true;
  return false;
}

std::vector<std::string> environment_for(const Launch& launch) {
  auto changes = launch.environment;
  changes["PWD"] = launch.folder.string();
  changes["TMPDIR"] = launch.temporary.string();
  std::vector<std::string> settings;
  for (char** each = environ; *each != nullptr; ++each)
    if (const std::string setting = *each; !changes.contains(setting.substr(0, setting.find('='))))
      settings.push_back(setting);
  for (const auto& [name, value] : changes)
    if (value) settings.push_back(name + '=' + *value);
  return settings;
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

}  // namespace

ProcessFamily::ProcessFamily(const Launch& launch, const std::string& terminal, int error_descriptor)
    : strangers_(all_processes()) {
  static std::atomic<int> families = 0;
  mark_ = fmt::format("GRIDLIGHT_RUN_{}={}", getpid(), ++families);
  std::vector<std::string> command = launch.command;
  std::vector<std::string> environment = environment_for(launch);
  environment.push_back(mark_);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, error_descriptor, STDERR_FILENO);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, launch.input.c_str(), O_RDONLY, 0);
  // This makes it the session's own terminal, which hangs up on the program even if we are killed outright.
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, terminal.c_str(), O_RDWR, 0);
  posix_spawn_file_actions_addchdir_np(&files, launch.folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t every_signal;
  sigfillset(&every_signal);
  posix_spawnattr_setsigdefault(&attributes, &every_signal);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

  // Whoever started us may ignore SIGCHLD, and then no exit status would be kept.
  std::signal(SIGCHLD, SIG_DFL);
  // The child inherits this limit, so that a crash leaves no core file.
  rlimit cores{};
  getrlimit(RLIMIT_CORE, &cores);
  const rlimit no_cores = {0, cores.rlim_max};
  setrlimit(RLIMIT_CORE, &no_cores);
  const int problem = posix_spawnp(&leader_, command.front().c_str(), &files, &attributes,
                                   pointers_to(command).data(), pointers_to(environment).data());
  setrlimit(RLIMIT_CORE, &cores);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (problem != 0) throw CannotStart(problem, std::generic_category());
}

ProcessFamily::~ProcessFamily() {
  kill_all();
  while (waitpid(leader_, nullptr, 0) < 0 && errno == EINTR) continue;
}

/// The leader is not reaped yet, so that its number cannot pass to another group before the kill.
bool ProcessFamily::has_ended(ChildState& state) const {
  siginfo_t status{};
  if (waitid(P_PID, leader_, &status, WEXITED | WNOHANG | WNOWAIT) != 0 || status.si_pid == 0) return false;
  state.end = status.si_code == CLD_EXITED ? ChildState::End::exited : ChildState::End::signalled;
  state.code = status.si_status;
  return true;
}

std::vector<int> ProcessFamily::members() const {
  std::vector<int> ids;
  for (const int id : all_processes())
    if (getsid(id) == leader_ || (!strangers_.contains(id) && has_in_environment(id, mark_)))
      ids.push_back(id);
  return ids;
}

std::size_t ProcessFamily::bytes_in_use() const {
  std::size_t pages = 0;
  for (const int id : members()) {
    std::size_t mapped = 0;
    std::size_t resident = 0;
    std::ifstream(fmt::format("/proc/{}/statm", id)) >> mapped >> resident;
    pages += resident;
  }
  return pages * sysconf(_SC_PAGESIZE);
}

void ProcessFamily::kill_all() const {
  kill(-leader_, SIGKILL);
  // A member may start another before it dies.
  std::set<int> killed = {leader_};
  for (std::size_t known = 0; std::exchange(known, killed.size()) != killed.size();)
    for (const int id : members())
      if (killed.insert(id).second) kill(id, SIGKILL);
}

}  // namespace gridlight::platform
