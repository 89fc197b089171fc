#pragma once

#include "workbench/guard.hpp"
#include "workbench/reading.hpp"

namespace gridlight::workbench {

/// What the command line says about one grid.
struct Opening {
  formats::Overrides overrides = {};
  Question question = {};
  Part part = Part::one;
  std::optional<std::string> colouring = {};
};

/// Reads or makes a grid off the caller's thread, and opens it. A new request stops the last.
class Opener {
 public:
  Opener(const Host& host, Workbench& bench, Guard& guard, Prompts& prompts, Notices& notices,
         SettingsFile& settings)
      : bench_(bench),
        guard_(guard),
        prompts_(prompts),
        notices_(notices),
        settings_(settings),
        worker_(host) {}

  void ask_for_file();
  void open(const std::filesystem::path& path, const Opening& opening = {});
  void open_text(std::string text, const std::string& name, const Opening& opening = {});
  /// A random grid; at a density of 0, a blank one.
  void open_new(Kind kind, Size size, std::uint64_t seed, double density);
  /// At once, and without asking about unsaved work.
  void take(const Reading& reading, const Opening& opening);
  void cancel() { worker_.cancel(); }

  /// Says whether a reading has ended.
  bool update() { return worker_.deliver(); }
  bool is_busy() const { return worker_.is_busy(); }
  void list_activities(std::vector<Activity>& activities);

 private:
  using Read = std::function<Reading(const formats::Overrides&, const Job&)>;

  void start(const Read& read, const std::string& name, const Opening& opening);
  void ask_kind(const Read& read, const std::string& name, const Opening& opening);

  Workbench& bench_;
  Guard& guard_;
  Prompts& prompts_;
  Notices& notices_;
  SettingsFile& settings_;
  Worker worker_;
};

}  // namespace gridlight::workbench
