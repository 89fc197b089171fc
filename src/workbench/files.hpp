#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "formats/read.hpp"
#include "workbench/recovery.hpp"
#include "workbench/settings.hpp"
#include "workbench/workbench.hpp"

namespace gridlight::workbench {

/// Gets grids into and out of a workbench, off the caller's thread, and asks before anything would be lost.
class Files {
 public:
  using Then = std::function<void()>;
  /// Lets the user choose where to save, starting from a suggestion. Calls back only if they do.
  using AskPath =
      std::function<void(const std::filesystem::path&, std::function<void(const std::filesystem::path&)>)>;

  Files(const Host& host, Workbench& bench, Settings& settings, std::filesystem::path recovery_folder,
        AskPath ask_path);

  void open(const std::filesystem::path& path, const formats::Overrides& overrides = {});
  void open_text(std::string text, std::string name, const formats::Overrides& overrides = {});
  /// A random grid; at a density of 0, a blank one.
  void open_new(Kind kind, Size size, std::uint64_t seed, double density);

  void save(const Then& then = [] {});
  void save_as(const Then& then = [] {});
  void save_to(
      const std::filesystem::path& path, const Then& then = [] {});
  /// Where a file made from this grid would go, with this ending.
  std::filesystem::path suggested_path(std::string_view ending) const;

  void offer_recovered_work();
  void quit();
  bool has_quit() const { return has_quit_; }

  /// A question that must be answered before anything else is done.
  const std::optional<Prompt>& prompt() const { return prompt_; }
  void ask(Prompt prompt) { prompt_ = std::move(prompt); }
  void choose(std::size_t choice);

  /// Takes in results, keeps the recovery file and watches the open one. Says whether there is anything new.
  bool update();
  bool is_busy() const { return loader_.is_busy() || saver_.is_busy() || !recovery_.is_settled(); }
  bool is_loading() const { return loader_.is_busy(); }
  std::vector<Activity> activities();

 private:
  using Read = std::function<formats::Loaded(const formats::Overrides&, const Job&)>;
  using Stamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

  static Stamp stamp_of(const std::filesystem::path& path);

  void load(const Read& read, const Origin& origin, const formats::Overrides& overrides);
  void take(const formats::Loaded& loaded, Origin origin, bool is_reload);
  void ask_kind(const Read& read, const Origin& origin, const formats::Overrides& overrides);
  void when_nothing_is_lost(const Then& then);

  void write(const std::filesystem::path& path, bool is_whole, const Then& then);
  void reload_if_changed();

  Workbench& bench_;
  Settings& settings_;
  AskPath ask_path_;
  std::optional<Prompt> prompt_;
  formats::Overrides overrides_;  ///< with which the open file was read
  Stamp stamp_;                   ///< of the open file, when it was last read or written
  std::filesystem::path saving_to_;
  Clock::time_point next_look_;
  std::uint64_t seen_revision_ = 0;
  bool wants_to_quit_ = false;
  bool has_quit_ = false;

  Recovery recovery_;
  Worker loader_;
  Worker saver_;
};

}  // namespace gridlight::workbench
