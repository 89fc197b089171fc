#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/descriptor.hpp"

namespace gridlight::platform {

/// Another program, which reads what we write. It is killed if it still runs when this is destroyed.
class PipedProgram {
 public:
  /// Is called a few times a second while the program is waited for, and throws to give that up.
  using OnWait = std::function<void()>;

  /// All that it prints goes to the file `log`. Throws CannotStart if the system refuses the command.
  PipedProgram(std::vector<std::string> command, const std::filesystem::path& log, OnWait on_wait);
  PipedProgram(const PipedProgram&) = delete;
  PipedProgram& operator=(const PipedProgram&) = delete;
  ~PipedProgram();

  /// False if it no longer reads.
  bool write(std::string_view bytes);

  /// Ends its input, and waits for it. Says whether it succeeded.
  bool finish();

 private:
  OnWait on_wait_;
  Descriptor input_;
  int id_ = 0;  ///< 0 once it has ended
};

}  // namespace gridlight::platform
