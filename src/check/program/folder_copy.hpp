// A copy of the folders round a program, in which it may do as it likes. Each file lies at its whole original
// path below a temporary folder, so `../inputs/day16.txt` leads where it should. Nothing in it is a link to
// the user's files, except to installed packages.
#pragma once

#include <filesystem>
#include <vector>

#include "platform/files.hpp"

namespace gridlight::check {

class FolderCopy {
 public:
  using Path = std::filesystem::path;

  /// All of `needed`, and what is small in the folders `around` and in those above them. The paths are
  /// canonical, and the earlier ones come first where room runs out.
  FolderCopy(const std::vector<Path>& around, const std::vector<Path>& needed);

  Path copy_of(const Path& original) const { return folder_.path() / "files" / original.relative_path(); }
  /// For files that have no original.
  Path spare_folder() const { return folder_.path() / "spare"; }

  /// The originals of all files that were copied.
  const std::vector<Path>& files() const { return files_; }
  const std::vector<Path>& left_out() const { return left_out_; }
  /// Copies something that was left out, whatever its size.
  void add(const Path& original);

 private:
  struct Bulk {
    std::int64_t entries = 0;
    std::int64_t bytes = 0;
  };

  void offer_contents(const Path& folder);
  void take_offers(Bulk most_each);
  bool weigh(const Path& original, Bulk& room) const;
  void copy(const Path& original);
  bool stand_in_for(const Path& folder);

  platform::TemporaryFolder folder_{"gridlight-check-"};
  Bulk room_ = {4000, std::int64_t{64} << 20};
  std::vector<Path> offers_;  ///< to be copied if there is room
  std::vector<Path> files_;
  std::vector<Path> left_out_;
};

/// The highest folder round `folder` that a program there is likely to reach into: that of its repository, or
/// else one up to three levels above.
std::filesystem::path project_of(const std::filesystem::path& folder);

/// Whether it lies in a virtual environment of Python's, which is never copied and works only where it is.
bool is_in_virtual_environment(const std::filesystem::path& path);

}  // namespace gridlight::check
