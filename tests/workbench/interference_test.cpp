// A user and another program act at random, and never wait for a prompt or a job to end. An observer that
// knows only what they did and what is on disk checks that nothing is lost without the user's word.
#include <catch.hpp>
#include <map>
#include <set>

#include "workbench/desk.hpp"

namespace gridlight::workbench {
namespace {

namespace fs = std::filesystem;
using namespace test;

class Interference : public Home {
 public:
  explicit Interference(unsigned seed) : random_(seed) {
    for (const char* name : {"a.txt", "b.txt", "c.rle"}) rewrite(name, false);
    desk->open(folder() / "a.txt");
    note_document();
  }

  void act() {
    const Work before = desk->bench.document().work();
    const std::uint64_t id = desk->bench.document().id();
    const bool was_unsaved = desk->bench.document().is_unsaved();
    has_discarded_ = false;
    note_circumstances();
    desk->notices.attempt([&] { act_at_random(); });
    note_files();
    const bool has_ended = desk->has_quit() || desk->bench.document().id() != id;
    if (has_ended && was_unsaved && !has_discarded_) REQUIRE(on_disk_once_.contains(text_of(before.puzzle)));
    if (desk->has_quit()) start_again();
    note_document();
  }

  /// The prompts and the jobs under which something has happened.
  const std::set<std::string>& met() const { return met_; }

  void check_that_work_survives_a_crash() {
    desk->settle();
    note_files();
    note_document();
    const std::string work = desk->grid();
    const bool is_unsaved = desk->bench.document().is_unsaved();
    desk.reset();
    std::set<std::string> recoverable;
    for (const auto& file : RecoveryFile::find_abandoned(folder() / "state"))
      recoverable.insert(text_of(file->read({}).puzzle));
    if (is_unsaved) REQUIRE(recoverable.contains(work));
    start_again();
    note_document();
  }

 private:
  struct File {
    std::string text;
    std::string grid;         ///< empty if it cannot be read
    bool may_be_lost = true;  ///< it is our own, or the user has seen it or agreed
  };

  static std::string text_of(const Puzzle& puzzle) { return formats::to_text(puzzle); }

  std::string some_name() { return std::next(files_.begin(), between(random_, 0, 2))->first; }

  /// No two are alike, so a grid tells where it came from.
  std::string new_grid() { return to_text(scatter({12, 12}, "#", 0.5, random_)); }

  void rewrite(const std::string& name, bool is_damaged) {
    const std::string grid = new_grid();
    const Puzzle puzzle = formats::read_puzzle(grid).puzzle;
    const std::string text = is_damaged ? grid + "#.\n" : formats::to_text(puzzle, formats::format_for(name));
    // As editors do it, so that a reading under way gets one version or the other.
    fs::rename(write("draft", text), folder() / name);
    fs::last_write_time(folder() / name, fs::file_time_type() + std::chrono::seconds(++versions_));
    files_[name] = {text, is_damaged ? "" : grid, false};
    if (!is_damaged) on_disk_once_.insert(grid);
  }

  void act_at_random() {
    Workbench& bench = desk->bench;
    const Point cell = {between(random_, 0, 11), between(random_, 0, 11)};
    switch (between(random_, 0, 19)) {
      case 0: return desk->opener.open(folder() / some_name());
      case 1: return desk->opener.open_text(random_() % 4 == 0 ? "...\n" : new_grid(), "Pasted grid");
      case 2: return bench.undo();
      case 3: return void(bench.paint(SetStuck{true}, cell, cell));
      case 4:
      case 5: return void(bench.paint(SetLight{true}, cell, {0, 0}));
      case 6:
      case 7: return start_save(&Saver::save);
      case 8: return start_save(&Saver::save_as);
      case 9: return random_() % 3 == 0 ? desk->quit() : void(desk->watcher.look());
      case 10:
      case 11: return rewrite(some_name(), random_() % 3 == 0);
      case 12:
      case 13:
      case 14: return void(desk->update_files());
      default: return answer();
    }
  }

  void start_save(void (Saver::*save)(const Work&, const Action&)) {
    if (!desk->prompts.empty()) return;
    expect_save();
    (desk->saver.*save)(desk->bench.document().work(), {});
  }

  void expect_save() {
    const Puzzle& puzzle = desk->bench.puzzle();
    const auto* setup = std::get_if<lights::Setup>(&puzzle);
    asked_to_save_[text_of(setup != nullptr ? with_stuck_lit(*setup) : puzzle)].insert(desk->grid());
  }

  void answer() {
    if (desk->prompts.current<PathPrompt>() != nullptr) {
      const std::string name = some_name();
      // The dialog asks before it replaces a file.
      files_[name].may_be_lost = true;
      return desk->prompts.choose_path(random_() % 5 == 0 ? std::nullopt : std::optional(folder() / name));
    }
    if (desk->prompts.empty()) return;
    const ChoicePrompt prompt = desk->prompt();
    const std::size_t choice = random_() % prompt.choices.size();
    const std::string& label = prompt.choices[choice].label;
    for (auto& [name, file] : files_)
      file.may_be_lost |= label == "Replace it" && prompt.text.find(name) != std::string::npos;
    has_discarded_ = label == "Discard" && asked_about_ == desk->grid();
    asked_about_.reset();
    desk->prompts.choose(choice);
  }

  void note_circumstances() {
    if (desk->prompts.current<PathPrompt>() != nullptr) met_.insert("the file dialog");
    if (const auto* prompt = desk->prompts.current<ChoicePrompt>()) met_.insert(prompt->title);
    if (desk->saver.is_busy()) met_.insert("saving");
    if (desk->opener.is_busy()) met_.insert("reading");
    if (desk->watcher.is_busy()) met_.insert("reading again");
    if (desk->restorer.is_busy()) met_.insert("restoring");
    if (desk->recovery.is_busy()) met_.insert("copying for recovery");
  }

  void note_files() {
    // No program can see a change in the instant before its file takes the old one's place. So a save's
    // thread gets to its end here, though the workspace hears of that only later.
    desk->saver.worker().wait_until(Clock::now() + std::chrono::minutes(1));
    for (auto& [name, file] : files_) {
      const std::string text = contents_of(folder() / name);
      if (text == file.text) continue;
      CAPTURE(name, file.text, text);
      REQUIRE(file.may_be_lost);
      const Kind kind =
          text.find_first_of("/\\|") == std::string::npos || name == "c.rle" ? Kind::lights : Kind::beams;
      file = {text, text_of(formats::read_puzzle(text, {kind}).puzzle)};
      REQUIRE(asked_to_save_.contains(file.grid));
      on_disk_once_.insert(file.grid);
    }
    for (const auto& [name, file] : files_)
      if (const auto asked = asked_to_save_.find(file.grid); asked != asked_to_save_.end())
        on_disk_once_.insert(asked->second.begin(), asked->second.end());
  }

  void note_document() {
    const Document& document = desk->bench.document();
    for (auto& [name, file] : files_) file.may_be_lost |= file.grid == desk->grid();
    if (!document.is_unsaved() && !document.origin().path.empty())
      REQUIRE(on_disk_once_.contains(desk->grid()));
    const auto* prompt = desk->prompts.current<ChoicePrompt>();
    if (prompt == nullptr || prompt->title != "Save your changes?" || asked_about_) return;
    asked_about_ = desk->grid();
    expect_save();
  }

  void start_again() {
    asked_about_.reset();
    crash();
  }

  Random random_;
  int versions_ = 0;
  std::map<std::string, File> files_;
  std::set<std::string> on_disk_once_;
  /// By what a file will hold, in which stuck lights are lit: the grids that it stands for.
  std::map<std::string, std::set<std::string>> asked_to_save_;
  std::optional<std::string> asked_about_;  ///< the grid for which "Save your changes?" came
  bool has_discarded_ = false;
  std::set<std::string> met_;
};

TEST_CASE("No work is lost when the document and its file change under prompts and jobs") {
  Interference interference(number_from("GRIDLIGHT_STRESS_SEED", 1));
  // Threads decide the order of some events, so it goes on until it has met everything.
  const std::set<std::string> everything = {"the file dialog",
                                            "Save your changes?",
                                            "The file has changed",
                                            "This format cannot hold everything",
                                            "Which puzzle is this?",
                                            "Restore unsaved work?",
                                            "Replace the file?",
                                            "saving",
                                            "reading",
                                            "reading again",
                                            "restoring",
                                            "copying for recovery"};
  const int least = 20 * number_from("GRIDLIGHT_STRESS_ACTIONS", 200);
  for (int action = 0; action < least || (interference.met() != everything && action < 50 * least);
       ++action) {
    CAPTURE(action);
    interference.act();
    if (action % 150 == 149) interference.check_that_work_survives_a_crash();
  }
  CHECK(interference.met() == everything);
}

}  // namespace
}  // namespace gridlight::workbench
