#include "check/program/stage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "base/error.hpp"
#include "base/text.hpp"
#include "check/program/layout.hpp"
#include "formats/write.hpp"

namespace gridlight::check {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const Program& program) {
  std::error_code missing;
  if (!fs::is_directory(program.folder, missing))
    throw Error(fmt::format("there is no folder {}", printable(program.folder.string())));
  return fs::canonical(program.folder);
}

/// A word of the command and its pieces, any of which may be a path, as in `--input=a.txt`, `bin:lib` or a
/// shell's line.
std::vector<std::string> pieces_of(const std::string& word) {
  std::vector<std::string> pieces = {word};
  for (const std::string_view marks : {"=", "\"'", "=:;,<>|&()\"' "}) {
    for (std::size_t start = 0; start < word.size();) {
      const std::size_t end = std::min(word.find_first_of(marks, start), word.size());
      if (const std::string piece = word.substr(start, end - start);
          !piece.empty() && std::ranges::count(pieces, piece) == 0)
        pieces.push_back(piece);
      start = end + 1;
    }
  }
  return pieces;
}

/// Whether it is the user's own work, and not a tool such as /usr/bin/python3 or one installed in their home.
bool belongs_to(const fs::path& path, const fs::path& project) {
  return platform::is_shared_folder(project) ? path.parent_path() == project
                                             : platform::is_within(path, project);
}

bool says_missing(std::string_view line) {
  const std::string words = lower_case(line);
  return std::ranges::any_of(
      std::array{"no such", "not found", "notfound", "no module", "not exist", "not find", "t find",
                 "not open", "t open", "not load", "not read", "t read", "t locate"},
      [&](const char* phrase) { return words.find(phrase) != std::string::npos; });
}

bool holds_word(std::string_view line, std::string_view word) {
  const auto is_in_name = [&](std::size_t at) {
    return at < line.size() && (is_letter(line[at]) || is_digit(line[at]));
  };
  for (std::size_t at = 0; (at = line.find(word, at)) != std::string_view::npos; ++at)
    if ((at == 0 || !is_in_name(at - 1)) && !is_in_name(at + word.size())) return true;
  return false;
}

}  // namespace

Stage::Stage(const Program& program, const Input& input)
    : program_(program),
      input_(input),
      folder_(folder_of(program)),
      file_(platform::stamp_of(input.path) ? fs::canonical(input.path) : Path()),
      mentions_(find_mentions()),
      copy_(make_copy()),
      input_text_(input.text) {
  find_grid_files();
  if (input_text_.empty()) input_text_ = formats::to_text(input.puzzle);
}

std::vector<Stage::Mention> Stage::find_mentions() const {
  std::vector<Path> projects = {project_of(folder_)};
  if (!file_.empty()) projects.push_back(project_of(file_.parent_path()));
  std::vector<Mention> mentions;
  for (std::size_t word = 0; word < program_.command.size(); ++word) {
    for (const std::string& piece : pieces_of(program_.command[word])) {
      std::error_code missing;
      const Path whole = folder_ / piece;
      if (piece.empty() || !fs::exists(whole, missing)) continue;
      const Path path = fs::is_directory(whole, missing)
                            ? fs::canonical(whole, missing)
                            : fs::canonical(whole.parent_path(), missing) / whole.filename();
      const auto is_in = [&](const Path& project) { return belongs_to(path, project); };
      if (Path(piece).is_relative() || fs::equivalent(path, file_, missing) ||
          std::ranges::any_of(projects, is_in))
        mentions.push_back({word, piece, path});
    }
  }
  return mentions;
}

FolderCopy Stage::make_copy() const {
  std::vector<Path> around = {folder_};
  std::vector<Path> needed;
  for (const auto& [word, as_written, path] : mentions_) {
    if (is_in_virtual_environment(path) || platform::is_within(folder_, path)) continue;
    around.push_back(fs::is_directory(path) ? path : path.parent_path());
    if (!fs::is_directory(path)) needed.insert(needed.end(), {path, fs::canonical(path)});
  }
  if (!file_.empty()) around.push_back(file_.parent_path());
  return {around, needed};
}

std::vector<std::string> Stage::command_in_copy() const {
  std::vector<std::string> command = program_.command;
  // A marker stands in first, so that a shorter path is not found again inside a longer one's replacement.
  const auto marker = [](std::size_t index) { return fmt::format("{0}{1}{0}", '\0', index); };
  const auto is_moved = [](const Mention& mention) {
    return Path(mention.as_written).is_absolute() || is_in_virtual_environment(mention.path);
  };
  for (std::size_t i = 0; i < mentions_.size(); ++i)
    if (is_moved(mentions_[i])) replace_all(command[mentions_[i].word], mentions_[i].as_written, marker(i));
  for (std::size_t i = 0; i < mentions_.size(); ++i) {
    const Path& path = mentions_[i].path;
    replace_all(command[mentions_[i].word], marker(i),
                (is_in_virtual_environment(path) ? path : copy_.copy_of(path)).string());
  }
  std::ranges::replace(command, std::string("{}"), grid_files_.front().string());
  return command;
}

/// FILE may be a copy of the file that the program reads, or the grid may have been pasted.
void Stage::find_grid_files() {
  grid_files_ = {file_.empty() ? copy_.spare_folder() / "input.txt" : copy_.copy_of(file_)};
  const Size size = size_of(input_.puzzle);
  for (const Path& file : copy_.files()) {
    const auto stamp = platform::stamp_of(file);
    constexpr int most_white_space_a_row = 4;
    if (file == file_ || !stamp || stamp->size < size.area() ||
        stamp->size > size.area() + most_white_space_a_row * (size.height + 1))
      continue;
    std::string text(stamp->size, ' ');
    std::ifstream(file, std::ios::binary).read(text.data(), stamp->size);
    if (const auto layout = layout_of(text, input_.puzzle); !layout || !layout->is_bare()) continue;
    grid_files_.push_back(copy_.copy_of(file));
    if (input_text_.empty()) input_text_ = text;
  }
}

std::unique_ptr<platform::Child> Stage::start(std::string_view text, std::size_t most_output) {
  for (const Path& file : grid_files_) {
    // The last run may have done anything to it.
    fs::remove_all(file);
    fs::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << text << std::flush))
      throw Error("cannot write a temporary file; free some space, or set TMPDIR to another folder");
  }
  const platform::Launch launch = {
      command_in_copy(),
      copy_.copy_of(folder_),
      grid_files_.front(),
      copy_.spare_folder(),
      // Nothing is to be built outside the copy, and no plot is to wait in a window.
      {{"CARGO_TARGET_DIR", std::nullopt}, {"MPLBACKEND", "Agg"}},
      most_output};
  try {
    return std::make_unique<platform::Child>(launch);
  } catch (const platform::CannotStart& failure) {
    throw Error(fmt::format("cannot start {}: {}; give its path or its interpreter, as in python3 day16.py",
                            printable(program_.command.front()), failure.code().message()));
  }
}

bool Stage::supply_missing(std::string_view output) {
  bool has_supplied = false;
  while (!output.empty()) {
    const std::string_view line = take_line(output);
    if (!says_missing(line)) continue;
    for (const Path& path : std::vector(copy_.left_out())) {
      if (!holds_word(line, path.filename().string())) continue;
      copy_.add(path);
      has_supplied = true;
    }
  }
  if (has_supplied) find_grid_files();
  return has_supplied;
}

std::string Stage::with_own_paths(std::string text) const {
  replace_all(text, copy_.copy_of("/").parent_path().string(), "");
  return text;
}

}  // namespace gridlight::check
