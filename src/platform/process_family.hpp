#pragma once

#include <set>
#include <string>
#include <vector>

#include "platform/child_process.hpp"

namespace gridlight::platform {

/// A program, in a session of its own, and every process that descends from it. One that leaves the session
/// is known by a mark in its environment.
class ProcessFamily {
 public:
  /// Its standard output goes to the terminal of that name. Throws if it cannot be started.
  ProcessFamily(const Launch& launch, const std::string& terminal, int error_descriptor);
  ProcessFamily(const ProcessFamily&) = delete;
  ProcessFamily& operator=(const ProcessFamily&) = delete;
  ~ProcessFamily();

  /// If the program has ended, says how in `state`.
  bool has_ended(ChildState& state) const;
  std::size_t bytes_in_use() const;
  void kill_all() const;

 private:
  std::vector<int> members() const;

  std::string mark_;
  std::set<int> strangers_;  ///< the processes that were there before it
  int leader_ = 0;
};

}  // namespace gridlight::platform
