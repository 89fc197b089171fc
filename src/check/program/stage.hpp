#pragma once

#include "check/program/folder_copy.hpp"
#include "check/program/program.hpp"

namespace gridlight::check {

/// Where a program is run: a copy of its folders, with a grid wherever it may look for its input.
class Stage {
 public:
  /// Both must outlive it.
  Stage(const Program& program, const Input& input);

  /// The bytes of the input: the user's own if it has any, or else those of a file that holds its grid.
  const std::string& input_text() const { return input_text_; }

  /// Puts `text` in the input's place. Throws if the program cannot be started.
  std::unique_ptr<platform::Child> start(std::string_view text, std::size_t most_output);

  /// Copies what was left out and `output` says is missing. Says whether there was any.
  bool supply_missing(std::string_view output);

  /// `text` with the user's own paths in place of those of the copy.
  std::string with_own_paths(std::string text) const;

 private:
  using Path = std::filesystem::path;

  /// A path in the command.
  struct Mention {
    std::size_t word;
    std::string as_written;
    Path path;  ///< whole, and canonical up to its last name
  };

  std::vector<Mention> find_mentions() const;
  FolderCopy make_copy() const;
  std::vector<std::string> command_in_copy() const;
  void find_grid_files();

  const Program& program_;
  const Input& input_;
  Path folder_;
  Path file_;  ///< the input's, if it has one
  std::vector<Mention> mentions_;
  FolderCopy copy_;
  std::vector<Path> grid_files_;  ///< in the copy; the first is for standard input and `{}`
  std::string input_text_;
};

}  // namespace gridlight::check
