#include "workbench/opener.hpp"

#include <fmt/core.h>

#include "puzzle/generate.hpp"

namespace gridlight::workbench {

namespace fs = std::filesystem;

void Opener::ask_for_file() {
  const auto& recent = settings_.recent_files();
  prompts_.ask_what_to_read("Open a grid", recent.empty() ? "." : fs::path(recent.front()).parent_path(),
                            [this](const fs::path& path) { open(path); });
}

void Opener::open(const fs::path& path, const Opening& opening) {
  // Tidying "link/../file" as text could lead to another file.
  std::error_code failed;
  const fs::path folder = fs::weakly_canonical(fs::absolute(path).parent_path(), failed);
  const fs::path whole = failed ? fs::absolute(path) : folder / path.filename();
  start([whole](const auto& overrides, const Job& job) { return read_from_file(whole, overrides, job); },
        name_of_file(whole), opening);
}

void Opener::open_text(std::string text, const std::string& name, const Opening& opening) {
  const auto shared = std::make_shared<const std::string>(std::move(text));
  start([=](const auto& overrides, const Job& job) { return read_from_text(*shared, name, overrides, job); },
        name, opening);
}

void Opener::open_new(Kind kind, Size size, std::uint64_t seed, double density) {
  const std::string name = kind == Kind::beams ? "New floor" : "New board";
  const Read make = [=](const formats::Overrides& /*overrides*/, const Job& job) {
    return Reading{density > 0 ? generate(kind, size, seed, density, job) : blank_puzzle(kind, size), {name}};
  };
  start(make, name, {});
}

/// The prompt about unsaved work comes when the new grid has been read: a bad file then costs no prompt, and
/// edits made while a large one loads are asked about too.
void Opener::start(const Read& read, const std::string& name, const Opening& opening) {
  const auto task = [=, this](const Job& job) -> Worker::Delivery {
    try {
      return [=, this, reading = read(opening.overrides, job)] {
        guard_.when_nothing_is_lost([=, this] { take(reading, opening); });
      };
    } catch (const formats::KindNeeded&) {
      return [=, this] { ask_kind(read, name, opening); };
    }
  };
  worker_.start(task, [=, this](const Error& error) { notices_.show(error_notice(error, name)); });
}

void Opener::ask_kind(const Read& read, const std::string& name, const Opening& opening) {
  const auto as = [&](Kind kind) {
    Opening told = opening;
    told.overrides.kind = kind;
    return [=, this] { start(read, name, told); };
  };
  prompts_.ask({"Which puzzle is this?",
                fmt::format("{} holds only dots, so it could be an empty floor or a dark board.", name),
                {{"Beams", as(Kind::beams)}, {"Lights", as(Kind::lights)}, {"Cancel"}}});
}

void Opener::take(const Reading& reading, const Opening& opening) {
  bench_.open({reading.puzzle, reading.origin}, opening.question, opening.part);
  if (!reading.origin.path.empty()) settings_.add_recent(reading.origin.path);
  reading.repairs ? notices_.show(*reading.repairs) : notices_.dismiss();
  // The grid is open all the same, from its usual entry and in its usual colours.
  notices_.attempt([&] {
    validate(reading.puzzle, opening.question);
    if (opening.colouring)
      bench_.set_colouring(scene::colouring_named(*opening.colouring, kind_of(reading.puzzle)));
  });
}

void Opener::list_activities(std::vector<Activity>& activities) {
  worker_.list(activities, "Reading", [this] { cancel(); });
}

}  // namespace gridlight::workbench
