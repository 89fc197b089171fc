// What the standard library cannot say or do about files and folders.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "platform/descriptor.hpp"

namespace gridlight::platform {

/// Tells one version of a file from another, without reading it.
struct FileStamp {
  std::uint64_t identity = 0;
  std::int64_t size = 0;
  std::int64_t written_at = 0;
  std::int64_t changed_at = 0;  ///< which, unlike the time of writing, `cp -p` cannot set

  bool operator==(const FileStamp&) const = default;
};

/// Nothing unless a regular file is there.
std::optional<FileStamp> stamp_of(const std::filesystem::path& path);

/// Whether writing to `output` would replace what is read from `input`, which is "-" for standard input.
bool is_same_file(const std::filesystem::path& input, const std::filesystem::path& output);

/// Keeps others from the same lock until it is destroyed or the process dies. Its file is made if need be.
class FileLock {
 public:
  enum class IfHeld { wait, give_up };

  /// Nothing if another holds it. Throws if it cannot be made.
  static std::optional<FileLock> take(const std::filesystem::path& path, IfHeld if_held);

 private:
  explicit FileLock(Descriptor file) : file_(std::move(file)) {}

  Descriptor file_;
};

/// Where this user's Gridlight keeps its settings, and its unsaved work.
std::filesystem::path config_folder();
std::filesystem::path state_folder();

/// A typed path, in which a first `~` stands for the home folder.
std::filesystem::path with_home_expanded(const std::string& path);

/// Whether it holds the things of many projects: the root, the user's home, the folder of temporary files, or
/// one above those.
bool is_shared_folder(const std::filesystem::path& folder);

/// A new folder that others cannot read. It goes away with all that is in it.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const std::string& prefix);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// Whether `path` is `folder` or lies in it, as written.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Makes the folder and those above it, and closes it to other users.
void make_private_folder(const std::filesystem::path& folder);

}  // namespace gridlight::platform
