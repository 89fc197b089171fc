// Runs another program, with no shell and within limits, and leaves nothing of it behind.
#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace gridlight::platform {

using Seconds = std::chrono::duration<double>;

struct Launch {
  std::vector<std::string> command;
  std::filesystem::path folder;
  std::filesystem::path input;      ///< for its standard input
  std::filesystem::path temporary;  ///< where it is told to keep temporary files
  /// Changes to our own environment. Nothing removes a variable.
  std::map<std::string, std::optional<std::string>> environment = {};
  std::size_t most_output = 0;
};

struct ChildState {
  enum class End { not_yet, exited, signalled, too_much_output, too_much_memory };

  End end = End::not_yet;
  int code = 0;  ///< the exit status, or the signal
  /// Of very long output, the start and the end.
  std::string out = {};
  std::string err = {};
  Seconds took{};
};

class CannotStart : public std::system_error {
 public:
  using std::system_error::system_error;
};

/// A program and all that it starts, which end with it or with this object. Its standard output is a
/// terminal, since most languages hold back what they print to a pipe.
class Child {
 public:
  /// Throws CannotStart if the system refuses the command.
  explicit Child(const Launch& launch);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// Says whether it has ended by then.
  bool wait_for(Seconds time) const;
  ChildState state() const;
  Seconds took() const;

 private:
  class Watch;
  std::unique_ptr<Watch> watch_;
};

/// The words of a typed command, with quotes, `~` and variables read as a shell does. Nothing is run. Throws
/// for what only a shell can do.
std::vector<std::string> words_of_command(std::string line);

/// What a child and its own children may use together: a quarter of the machine's.
std::size_t most_child_memory();

/// "Segmentation fault".
std::string name_of_signal(int signal);

}  // namespace gridlight::platform
