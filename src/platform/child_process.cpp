#include "platform/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <wordexp.h>

#include <array>
#include <condition_variable>
#include <cstring>
#include <mutex>
#include <thread>

#include "platform/descriptor.hpp"
#include "platform/process_family.hpp"

namespace gridlight::platform {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// One of the child's two outputs.
struct Channel {
  Descriptor ours;
  Descriptor theirs;
  std::string name = {};  ///< of a terminal

  /// Appends what is waiting, or some of it, and says how much that was.
  std::size_t read_into(std::string& text) {
    constexpr std::size_t kept_at_each_end = std::size_t{8} << 20;
    std::array<char, 1 << 16> chunk;
    std::size_t total = 0;
    while (ours && total < (1 << 20)) {
      const ssize_t count = read(ours.get(), chunk.data(), chunk.size());
      if (count < 0) break;
      if (count == 0) ours = Descriptor();
      text.append(chunk.data(), count);
      total += count;
    }
    if (text.size() > 3 * kept_at_each_end)
      text.replace(kept_at_each_end, text.size() - 2 * kept_at_each_end, "\n");
    return total;
  }
};

Channel open_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw last_error("cannot make a pipe");
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Channel open_terminal() {
  Descriptor ours(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK));
  std::array<char, 128> name{};
  if (!ours || grantpt(ours.get()) != 0 || unlockpt(ours.get()) != 0 ||
      ptsname_r(ours.get(), name.data(), name.size()) != 0)
    throw last_error("cannot make a terminal for your program");
  Descriptor theirs(open(name.data(), O_RDWR | O_NOCTTY | O_CLOEXEC));
  termios settings{};
  tcgetattr(theirs.get(), &settings);
  cfmakeraw(&settings);
  tcsetattr(theirs.get(), TCSANOW, &settings);
  const winsize roomy = {200, 400, 0, 0};
  ioctl(theirs.get(), TIOCSWINSZ, &roomy);
  return {std::move(ours), std::move(theirs), name.data()};
}

}  // namespace

/// Reads the child's output on a thread of its own, so that the child never waits for us.
class Child::Watch {
 public:
  explicit Watch(const Launch& launch)
      : most_output_(launch.most_output), family_(launch, out_.name, err_.theirs.get()) {
    err_.theirs = Descriptor();
    thread_ = std::jthread([this](const std::stop_token& stop) {
      while (!stop.stop_requested() && !look()) continue;
      family_.kill_all();
    });
  }

  bool wait_for(Seconds time) {
    std::unique_lock lock(mutex_);
    return ended_.wait_for(lock, time, [&] { return state_.end != ChildState::End::not_yet; });
  }

  auto read(auto part_of) {
    const std::scoped_lock lock(mutex_);
    return part_of(state_);
  }

 private:
  /// Says whether it has ended.
  bool look() {
    std::array<pollfd, 2> channels = {{{out_.ours.get(), POLLIN, 0}, {err_.ours.get(), POLLIN, 0}}};
    // The pipe closes just before the program ends, or never if it has left a child running.
    poll(channels.data(), channels.size(), err_.ours ? 10 : 1);
    const bool weighs = Clock::now() > next_weighing_;
    if (weighs) next_weighing_ = Clock::now() + 250ms;
    const bool is_too_large = weighs && family_.bytes_in_use() > most_child_memory();

    const std::scoped_lock lock(mutex_);
    const bool has_ended = family_.has_ended(state_);
    output_ += out_.read_into(state_.out) + err_.read_into(state_.err);
    state_.took = Clock::now() - started_;
    if (!has_ended && is_too_large) state_.end = ChildState::End::too_much_memory;
    if (!has_ended && output_ > most_output_) state_.end = ChildState::End::too_much_output;
    if (state_.end == ChildState::End::not_yet) return false;
    ended_.notify_all();
    return true;
  }

  std::size_t most_output_;
  std::size_t output_ = 0;
  Channel out_ = open_terminal();
  Channel err_ = open_pipe();
  Clock::time_point started_ = Clock::now();
  Clock::time_point next_weighing_ = started_ + 250ms;
  ProcessFamily family_;

  std::mutex mutex_;
  std::condition_variable ended_;
  ChildState state_;
  std::jthread thread_;
};

Child::Child(const Launch& launch) : watch_(std::make_unique<Watch>(launch)) {}
Child::~Child() = default;

bool Child::wait_for(Seconds time) const { return watch_->wait_for(time); }

ChildState Child::state() const {
  return watch_->read([](const ChildState& state) { return state; });
}

Seconds Child::took() const {
  return watch_->read([](const ChildState& state) { return state.took; });
}

std::vector<std::string> words_of_command(std::string line) {
  // A shell takes this word as it is, but wordexp() refuses bare braces.
  for (std::size_t at = 0; (at = line.find(" {}", at)) != std::string::npos;) line.replace(at, 3, " '{}'");
  wordexp_t expanded{};
  const int problem = wordexp(line.c_str(), &expanded, WRDE_NOCMD);
  if (problem == WRDE_SYNTAX) throw std::runtime_error("the command has a quote that is not closed");
  if (problem != 0)
    throw std::runtime_error(
        "this command needs a shell; write it as sh -c 'make && ./day16'. There is no need for <, since your "
        "program gets the grid on standard input");
  std::vector<std::string> words(expanded.we_wordv, expanded.we_wordv + expanded.we_wordc);
  wordfree(&expanded);
  return words;
}

std::size_t most_child_memory() {
  return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE) / 4;
}

std::string name_of_signal(int signal) { return strsignal(signal); }

}  // namespace gridlight::platform
