#include "check/program/folder_copy.hpp"

#include <algorithm>
#include <fstream>
#include <utility>

#include "base/error.hpp"

namespace gridlight::check {
namespace {

namespace fs = std::filesystem;

/// What cannot be read is treated as missing, as the program would find it.
fs::file_status status_of(const fs::path& path) {
  std::error_code unreadable;
  return fs::symlink_status(path, unreadable);
}

bool is_there(const fs::path& path) { return fs::exists(status_of(path)); }

fs::directory_iterator contents_of(const fs::path& folder) {
  std::error_code unreadable;
  return {folder, unreadable};
}

bool is_hidden(const fs::path& path) { return path.filename().string().starts_with('.'); }

/// Git's store, installed packages, and what a tool can make again. The last say so by a file that
/// https://bford.info/cachedir/ describes; Cargo's `target` is one.
bool is_never_copied(const fs::path& path) {
  return path.filename() == ".git" || path.filename() == "node_modules" ||
         (fs::is_directory(status_of(path)) &&
          (is_there(path / "CACHEDIR.TAG") || is_there(path / "pyvenv.cfg")));
}

}  // namespace

fs::path project_of(const fs::path& folder) {
  constexpr int most_levels = 3;
  for (fs::path above = folder; !platform::is_shared_folder(above); above = above.parent_path())
    if (is_there(above / ".git")) return above;
  fs::path top = folder;
  for (int level = 0; level < most_levels && !platform::is_shared_folder(top.parent_path()); ++level)
    top = top.parent_path();
  return top;
}

bool is_in_virtual_environment(const fs::path& path) {
  return is_there(path.parent_path().parent_path() / "pyvenv.cfg");
}

FolderCopy::FolderCopy(const std::vector<Path>& around, const std::vector<Path>& needed) {
  fs::create_directory(spare_folder());
  std::vector<std::pair<int, Path>> by_level;
  for (const Path& start : around) {
    fs::create_directories(copy_of(start));
    const Path top = project_of(start);
    int level = 0;
    for (Path folder = start; by_level.emplace_back(level++, folder).second != top;)
      folder = folder.parent_path();
  }
  for (const Path& original : needed) copy(original);

  std::ranges::stable_sort(by_level, {}, &std::pair<int, Path>::first);
  std::vector<Path> seen;
  for (const auto& [level, folder] : by_level) {
    if (std::ranges::count(seen, folder) > 0) continue;
    seen.push_back(folder);
    offer_contents(folder);
  }
  // Small things go first, so that a few large ones cannot use up the room.
  take_offers({100, 1 << 20});
  take_offers({2000, 16 << 20});
  left_out_.insert(left_out_.end(), offers_.begin(), offers_.end());
  offers_.clear();
}

void FolderCopy::offer_contents(const Path& folder) {
  const bool is_shared = platform::is_shared_folder(folder);
  const std::size_t first = offers_.size();
  for (const fs::directory_entry& entry : contents_of(folder)) {
    const Path& path = entry.path();
    if (is_there(copy_of(path))) continue;
    // What else lies in a home folder is no business of the program's.
    const bool is_foreign = is_shared && (is_hidden(path) || !fs::is_regular_file(status_of(path))) &&
                            path.filename() != "node_modules";
    (is_foreign ? left_out_ : offers_).push_back(path);
  }
  std::sort(offers_.begin() + static_cast<int>(first), offers_.end());
}

void FolderCopy::take_offers(Bulk most_each) {
  std::vector<Path> refused;
  // Copying a link offers what it leads to.
  for (std::size_t i = 0; i < offers_.size(); ++i) {  // NOLINT(modernize-loop-convert)
    const Path original = offers_[i];
    const Bulk allowed = {std::min(most_each.entries, room_.entries), std::min(most_each.bytes, room_.bytes)};
    Bulk unused = allowed;
    const bool fits = weigh(original, unused);
    // Looking takes time too.
    room_.entries -= (allowed.entries - unused.entries) / (fits ? 1 : 4);
    if (!fits) {
      refused.push_back(original);
      continue;
    }
    room_.bytes -= allowed.bytes - unused.bytes;
    copy(original);
  }
  offers_ = std::move(refused);
}

/// Takes its bulk from `room`, and says whether that was enough. It stops as soon as it is not.
bool FolderCopy::weigh(const Path& original, Bulk& room) const {
  if (is_never_copied(original)) return true;
  if (room.entries <= 0) return false;
  --room.entries;
  if (const auto stamp =
          fs::is_regular_file(status_of(original)) ? platform::stamp_of(original) : std::nullopt)
    room.bytes -= stamp->size;
  if (fs::is_directory(status_of(original)))
    for (const fs::directory_entry& entry : contents_of(original))
      if (!weigh(entry.path(), room)) return false;
  return room.bytes >= 0;
}

void FolderCopy::copy(const Path& original) {
  const fs::file_status status = status_of(original);
  const Path place = copy_of(original);
  if (!fs::exists(status) || platform::is_within(original, folder_.path())) return;
  fs::create_directories(place.parent_path());
  if (fs::is_directory(status)) {
    if (!is_there(place) && stand_in_for(original)) return;
    fs::create_directory(place);
    for (const fs::directory_entry& entry : contents_of(original)) copy(entry.path());
    return;
  }
  if (is_there(place) || stand_in_for(original)) return;

  std::error_code problem;
  if (fs::is_symlink(status)) {
    const Path target = fs::canonical(original, problem);
    if (problem) return;
    fs::create_symlink(copy_of(target), place);
    offers_.push_back(target);
  } else if (fs::is_regular_file(status) && fs::copy_file(original, place, problem)) {
    // Else `make` would build everything again.
    fs::last_write_time(place, fs::last_write_time(original, problem), problem);
    files_.push_back(original);
  } else if (problem == std::errc::no_space_on_device) {
    throw Error(
        "there is no room for a copy of your folder; free some space, or set TMPDIR to another folder");
  }
}

/// Says whether it is of a kind that is not copied.
bool FolderCopy::stand_in_for(const Path& folder) {
  if (!is_never_copied(folder)) return false;
  const Path place = copy_of(folder);
  if (folder.filename() == ".git") {
    // An empty repository, for programs that ask Git where their top folder is.
    fs::create_directories(place / "objects");
    fs::create_directories(place / "refs");
    std::ofstream(place / "HEAD") << "ref: refs/heads/main\n";
  } else if (folder.filename() == "node_modules") {
    // Tools write their caches beside the packages.
    fs::create_directory(place);
    std::error_code unreadable;
    for (const fs::directory_entry& entry : contents_of(folder))
      if (entry.is_directory(unreadable) && (!is_hidden(entry.path()) || entry.path().filename() == ".bin"))
        fs::create_directory_symlink(entry.path(), place / entry.path().filename());
  } else {
    left_out_.push_back(folder);
  }
  return true;
}

void FolderCopy::add(const Path& original) {
  std::erase(left_out_, original);
  if (fs::is_directory(status_of(original))) fs::create_directories(copy_of(original));
  copy(original);
  while (!offers_.empty())
    for (const Path& target : std::exchange(offers_, {}))
      if (!is_there(copy_of(target)))
        platform::is_shared_folder(target) ? left_out_.push_back(target) : copy(target);
}

}  // namespace gridlight::check
