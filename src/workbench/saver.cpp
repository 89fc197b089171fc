#include "workbench/saver.hpp"

#include <fmt/core.h>

#include "formats/write.hpp"
#include "platform/atomic_file.hpp"
#include "workbench/reading.hpp"

namespace gridlight::workbench {

namespace fs = std::filesystem;

void Saver::save(const Work& work, const Action& then) {
  if (work.origin.path.empty() || !work.origin.lost_by_replacing.empty()) return save_as(work, then);
  check_format({work, work.origin.path, work.origin.stamp, then});
}

void Saver::save_as(const Work& work, const Action& then) {
  const bool fits_rows = formats::left_out(work.puzzle, work.origin.remarks, formats::Format::plain).empty();
  fs::path path = work.suggested_path(fits_rows ? ".txt" : ".rle");
  if (path == work.origin.path && !work.origin.lost_by_replacing.empty())
    path.replace_filename(path.stem().string() + "-edited" + path.extension().string());
  prompts_.ask_where_to_write(
      kind_of(work.puzzle) == Kind::beams ? "Save the floor" : "Save the board as .txt, .rle or .cells", path,
      [=, this](const fs::path& chosen) { save_to(work, chosen, then); });
}

void Saver::save_to(const Work& work, const fs::path& path, const Action& then) {
  const Origin& origin = work.origin;
  if (!platform::is_same_file(origin.path, path))
    return check_format({work, path, platform::stamp_of(path), then});
  // The user takes this file to hold the grid as it was read, and nothing else.
  const Save save = {work, path, origin.stamp, then};
  if (origin.lost_by_replacing.empty()) return check_format(save);
  prompts_.ask(
      {"Replace the file?",
       fmt::format("Replacing {} would lose {}.", name_of_file(path), origin.lost_by_replacing),
       {elsewhere("Save as…", save), {"Replace it", [=, this] { check_format(save); }}, {"Cancel"}}});
}

Choice Saver::elsewhere(const std::string& label, const Save& save) {
  return {label, [=, this] { save_as(save.work, save.then); }};
}

void Saver::check_format(const Save& save) {
  const std::string lost =
      formats::left_out(save.work.puzzle, save.work.origin.remarks, formats::format_for(save.path));
  if (lost.empty()) return write(save);
  Save without = save;
  without.is_whole = false;
  prompts_.ask(
      {"This format cannot hold everything",
       fmt::format("{} would leave out {}. RLE keeps all of it.", name_of_file(save.path), lost),
       {elsewhere("Save as RLE…", save), {"Save without", [=, this] { write(without); }}, {"Cancel"}}});
}

void Saver::write(const Save& save) {
  if (worker_.is_busy()) return queue_.push_back(save);
  const auto own = written_.origin_id == save.work.origin.id ? written_.stamp : std::nullopt;
  const auto task = [this, own, save](const Job& job) -> Worker::Delivery {
    const Puzzle& puzzle = save.work.puzzle;
    const auto* const setup = std::get_if<lights::Setup>(&puzzle);
    platform::AtomicFile file(save.path);
    formats::write_puzzle(
        setup != nullptr ? with_stuck_lit(*setup) : puzzle, formats::format_for(save.path),
        save.work.origin.remarks, [&](std::string_view piece) { file.write(piece); }, job);
    file.flush();
    // This is the last moment to look: a prompt may have been open for long, and a huge grid is slow to
    // write.
    if (const auto found = platform::stamp_of(save.path); found && found != save.replaces && found != own)
      return [=, this] { ask_about_change(save, *found); };
    file.commit();
    return [=, this, stamp = platform::stamp_of(save.path)] { finish(save, stamp); };
  };
  worker_.start(task);
}

void Saver::finish(Save save, const std::optional<platform::FileStamp>& stamp) {
  Work& work = save.work;
  work.origin = {.name = name_of_file(save.path),
                 .path = save.path,
                 .remarks = work.origin.remarks,
                 .stamp = stamp,
                 .id = work.origin.id};
  written_ = {work.origin.id, stamp};
  bench_.mark_saved(work);
  settings_.add_recent(save.path);
  notices_.show_news(
      fmt::format("Saved {}{}.", work.origin.name, save.is_whole ? "" : ", without what it cannot hold"));
  if (save.then) save.then();
}

void Saver::ask_about_change(Save save, const platform::FileStamp& found) {
  save.replaces = found;
  prompts_.ask(
      {"The file has changed",
       fmt::format("Another program has changed {}. Replacing it would lose that.", name_of_file(save.path)),
       {elsewhere("Save as…", save), {"Replace it", [=, this] { write(save); }}, {"Cancel"}}});
}

bool Saver::update() {
  const bool has_ended = worker_.deliver();
  if (!worker_.is_busy() && !queue_.empty()) {
    write(queue_.front());
    queue_.pop_front();
  }
  return has_ended;
}

void Saver::list_activities(std::vector<Activity>& activities) {
  worker_.list(activities, "Saving", [this] {
    worker_.cancel();
    queue_.clear();
  });
}

}  // namespace gridlight::workbench
