#include "workbench/files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "base/text.hpp"
#include "formats/write.hpp"
#include "puzzle/generate.hpp"

namespace gridlight::workbench {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds time_between_looks{400};

Worker::OnError into_notice(Workbench& bench, const std::string& source = {}) {
  return [&bench, source](const Error& error) { bench.notice = error_notice(error, source); };
}

}  // namespace

Files::Files(const Host& host, Workbench& bench, Settings& settings, fs::path recovery_folder,
             AskPath ask_path)
    : bench_(bench),
      settings_(settings),
      ask_path_(std::move(ask_path)),
      recovery_(host, into_notice(bench), std::move(recovery_folder)),
      loader_(host, into_notice(bench)),
      saver_(host, into_notice(bench)) {}

Files::Stamp Files::stamp_of(const fs::path& path) {
  std::error_code missing;
  const auto time = fs::last_write_time(path, missing);
  const auto size = fs::file_size(path, missing);
  return missing ? Stamp() : std::pair(time, size);
}

void Files::open(const fs::path& path, const formats::Overrides& overrides) {
  const fs::path whole = fs::absolute(path).lexically_normal();
  const Read read = [whole](const formats::Overrides& with, const Job& job) {
    // Reading a pipe could wait for ever, and then so would quitting.
    if (std::error_code ignored; fs::is_other(whole, ignored))
      throw Error("this is a pipe or a device; choose a file");
    return formats::load_puzzle(whole, with, job);
  };
  load(read, {printable(whole.filename().string()), whole}, overrides);
}

void Files::open_text(std::string text, std::string name, const formats::Overrides& overrides) {
  const auto shared = std::make_shared<const std::string>(std::move(text));
  load([shared](const formats::Overrides& with,
                const Job& job) { return formats::read_puzzle(*shared, with, job); },
       {std::move(name)}, overrides);
}

void Files::open_new(Kind kind, Size size, std::uint64_t seed, double density) {
  const Read make = [=](const formats::Overrides& /*with*/, const Job& job) {
    return formats::Loaded{density > 0 ? generate(kind, size, seed, density, job) : blank_puzzle(kind, size)};
  };
  load(make, {kind == Kind::beams ? "New floor" : "New board"}, {});
}

/// The question about unsaved work comes when the new grid has been read: a bad file then costs no question,
/// and edits made while a large one loads are asked about too.
void Files::load(const Read& read, const Origin& origin, const formats::Overrides& overrides) {
  const auto task = [=, this](const Job& job) -> Worker::Delivery {
    const Stamp stamp = stamp_of(origin.path);
    try {
      return [=, this, loaded = read(overrides, job)] {
        when_nothing_is_lost([=, this] {
          stamp_ = stamp;
          overrides_ = overrides;
          take(loaded, origin, false);
        });
      };
    } catch (const formats::KindNeeded&) {
      return [=, this] { ask_kind(read, origin, overrides); };
    }
  };
  loader_.start(task, into_notice(bench_, origin.name));
}

void Files::take(const formats::Loaded& loaded, Origin origin, bool is_reload) {
  origin.is_replaceable = !origin.path.empty() && formats::lost_by_replacing(loaded, origin.path).empty();
  origin.remarks = loaded.remarks;
  if (!origin.path.empty()) settings_.add_recent(origin.path);
  Document document(loaded.puzzle, origin);
  bench_.notice.reset();
  is_reload ? bench_.reload(std::move(document)) : bench_.open(std::move(document));
  if (is_reload)
    bench_.notice = {Notice::Tone::news, fmt::format("{} changed on disk, and was read again.", origin.name)};
  if (!loaded.notes.empty())
    bench_.notice = {Notice::Tone::repair,
                     fmt::format("To read {}, Gridlight {}.", origin.name, fmt::join(loaded.notes, "; "))};
}

void Files::ask_kind(const Read& read, const Origin& origin, const formats::Overrides& overrides) {
  const auto as = [=, this](Kind kind) {
    return [=, this, with = overrides]() mutable {
      with.kind = kind;
      load(read, origin, with);
    };
  };
  prompt_ = {"Which puzzle is this?",
             fmt::format("{} holds only dots, so it could be an empty floor or a dark board.", origin.name),
             {{"Beams", as(Kind::beams)}, {"Lights", as(Kind::lights)}, {"Cancel"}}};
}

void Files::when_nothing_is_lost(const Then& then) {
  if (!bench_.document().is_unsaved()) return then();
  // Edits made while the save runs are unsaved work again.
  const Then save_first = [=, this] { save([=, this] { when_nothing_is_lost(then); }); };
  prompt_ = {"Save your changes?",
             fmt::format("{} has changes that are not saved.", bench_.document().origin().name),
             {{"Save", save_first}, {"Discard", then}, {"Cancel"}}};
}

void Files::choose(std::size_t choice) {
  const Then action = std::exchange(prompt_, std::nullopt).value().choices.at(choice).action;
  action();
}

fs::path Files::suggested_path(std::string_view ending) const {
  const Origin& origin = bench_.document().origin();
  fs::path path = origin.path.empty() ? fs::path(name_of(bench_.kind())) : origin.path;
  if (path.extension() == ".gz") path.replace_extension();
  return path.replace_extension(ending);
}

void Files::save(const Then& then) {
  const Origin& origin = bench_.document().origin();
  if (!origin.is_replaceable) return save_as(then);
  const Then replace = [=, this, path = origin.path] { save_to(path, then); };
  if (const Stamp now = stamp_of(origin.path); !now || now == stamp_) return replace();
  prompt_ = {"The file has changed",
             fmt::format("Another program has changed {} since it was opened here.", origin.name),
             {{"Save as…", [=, this] { save_as(then); }}, {"Replace it", replace}, {"Cancel"}}};
}

void Files::save_as(const Then& then) {
  const Origin& origin = bench_.document().origin();
  const bool is_plain = formats::left_out(bench_.puzzle(), origin.remarks, formats::Format::plain).empty();
  fs::path path = suggested_path(is_plain ? ".txt" : ".rle");
  if (path == origin.path && !origin.is_replaceable)
    path.replace_filename(path.stem().string() + "-edited" + path.extension().string());
  ask_path_(path, [=, this](const fs::path& chosen) { save_to(chosen, then); });
}

void Files::save_to(const fs::path& path, const Then& then) {
  const std::string lost =
      formats::left_out(bench_.puzzle(), bench_.document().origin().remarks, formats::format_for(path));
  if (lost.empty()) return write(path, true, then);
  prompt_ = {
      "This format cannot hold everything",
      fmt::format("{} would leave out {}. RLE keeps all of it.", printable(path.filename().string()), lost),
      {{"Save as RLE…", [=, this] { save_as(then); }},
       {"Save without", [=, this] { write(path, false, then); }},
       {"Cancel"}}};
}

void Files::write(const fs::path& path, bool is_whole, const Then& then) {
  // A new task would stop the old one, which only a newer grid for the same file makes up for.
  if (saver_.is_busy() && path != saving_to_)
    throw Error("another file is still being saved; wait for it, or stop it");
  saving_to_ = path;
  const Origin origin = {printable(path.filename().string()), path, true, bench_.document().origin().remarks};
  saver_.start(
      [=, this, puzzle = bench_.puzzle(), opening = bench_.openings()](const Job& job) -> Worker::Delivery {
        const auto* const setup = std::get_if<lights::Setup>(&puzzle);
        formats::save_puzzle(setup != nullptr ? with_stuck_lit(*setup) : puzzle, origin.remarks, path, job);
        return [=, this, stamp = stamp_of(path)] {
          settings_.add_recent(path);
          if (opening != bench_.openings()) return;
          stamp_ = stamp;
          // What the file now holds needs no help to be read, except for the kind of a grid of dots.
          overrides_ = {kind_of(puzzle)};
          bench_.mark_saved(puzzle, origin);
          bench_.notice = {Notice::Tone::news, fmt::format("Saved {}{}.", origin.name,
                                                           is_whole ? "" : ", without what it cannot hold")};
          recovery_.note_change();
          then();
        };
      });
}

void Files::offer_recovered_work() {
  const auto file = RecoveryFile::find_abandoned(recovery_.folder());
  if (!file) return;
  const auto read = [this, file](const Job& job) -> Worker::Delivery {
    return [this, file, work = file->read(job)] {
      when_nothing_is_lost([this, file, work] {
        Document document(work.puzzle, work.origin);
        document.mark_saved(std::nullopt, work.origin);
        recovery_.adopt(file);
        bench_.open(std::move(document));
      });
    };
  };
  prompt_ = {"Restore unsaved work?",
             fmt::format("Gridlight ended without saving your changes to {}.", file->name_of_work()),
             {{"Restore", [=, this] { loader_.start(read, into_notice(bench_, file->path().string())); }},
              {"Discard", [file] { file->remove(); }},
              {"Ask next time"}}};
}

void Files::quit() {
  loader_.cancel();
  wants_to_quit_ = saver_.is_busy();
  if (wants_to_quit_) return;
  when_nothing_is_lost([this] {
    recovery_.discard();
    has_quit_ = true;
  });
}

void Files::reload_if_changed() {
  const Origin origin = bench_.document().origin();
  if (origin.path.empty() || bench_.document().is_unsaved() || loader_.is_busy() || saver_.is_busy()) return;
  const Stamp stamp = stamp_of(origin.path);
  if (!stamp || stamp == stamp_) return;
  const std::uint64_t revision = bench_.revision();
  const auto task = [=, this, overrides = overrides_](const Job& job) -> Worker::Delivery {
    return [=, this, loaded = formats::load_puzzle(origin.path, overrides, job)] {
      if (revision != bench_.revision()) return;
      stamp_ = stamp;
      take(loaded, origin, true);
    };
  };
  loader_.start(task, [=, this](const Error& error) {
    stamp_ = stamp;
    bench_.notice = error_notice(error, origin.name);
  });
}

bool Files::update() {
  // A result may bring a question, and must not push aside the one that is open.
  bool changed = !prompt_ && saver_.deliver();
  changed |= !prompt_ && loader_.deliver();
  if (wants_to_quit_ && !prompt_ && !saver_.is_busy()) quit();
  if (std::exchange(seen_revision_, bench_.revision()) != bench_.revision()) recovery_.note_change();
  recovery_.update(bench_.document());
  if (Clock::now() >= next_look_ && !prompt_) {
    next_look_ = Clock::now() + time_between_looks;
    reload_if_changed();
  }
  return changed;
}

std::vector<Activity> Files::activities() {
  std::vector<Activity> slow;
  if (loader_.is_slow() && !prompt_)
    slow.push_back({"Reading", loader_.progress(), [this] { loader_.cancel(); }});
  if (saver_.is_slow()) slow.push_back({"Saving", saver_.progress(), [this] { saver_.cancel(); }});
  return slow;
}

}  // namespace gridlight::workbench
