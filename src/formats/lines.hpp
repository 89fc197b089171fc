#pragma once

#include <string_view>

#include "base/job.hpp"
#include "base/text.hpp"
#include "formats/limits.hpp"

namespace gridlight::formats {

/// Work on this much text is short enough to go without a report, and long enough to pay for one.
constexpr std::size_t bytes_between_reports = std::size_t{1} << 16;

/// Hands out the lines of a text, and keeps a job informed on the way.
class Lines {
 public:
  Lines(std::string_view text, const Job& job) : size_(text.size()), rest_(text), job_(job) {}

  explicit operator bool() const { return !rest_.empty(); }
  std::string_view rest() const { return rest_; }

  /// The line that was taken last, with the blanks round it.
  std::string_view untrimmed() const { return untrimmed_; }

  /// The next line, without its end and the blanks round it.
  std::string_view take() {
    if (const std::size_t done = size_ - rest_.size(); done >= next_report_) {
      job_.report(done, size_);
      next_report_ = done + bytes_between_reports;
    }
    std::string_view line = untrimmed_ = take_line(rest_);
    while (!line.empty() && is_blank(line.back())) line.remove_suffix(1);
    while (!line.empty() && is_blank(line.front())) line.remove_prefix(1);
    white_bytes_ = (line.empty() ? white_bytes_ + 1 : 0) + untrimmed_.size() - line.size();
    if (white_bytes_ > max_white_bytes) throw Error("a stretch of white space is past the limit of 1 MiB");
    return line;
  }

 private:
  std::size_t size_;
  std::string_view rest_;
  std::string_view untrimmed_;
  Job job_;
  std::size_t next_report_ = 0;
  std::size_t white_bytes_ = 0;
};

}  // namespace gridlight::formats
