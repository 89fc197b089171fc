#pragma once

#include <deque>

#include "workbench/notices.hpp"
#include "workbench/prompts.hpp"
#include "workbench/settings.hpp"
#include "workbench/workbench.hpp"

namespace gridlight::workbench {

/// Writes work to the user's files, in the order asked, and asks before a file would lose anything.
class Saver {
 public:
  Saver(const Host& host, Workbench& bench, Prompts& prompts, Notices& notices, SettingsFile& settings)
      : bench_(bench), prompts_(prompts), notices_(notices), settings_(settings), worker_(host) {}

  /// To its own file, if that holds nothing else. `then` runs once the work is on disk, if it ever is.
  void save(const Work& work, const Action& then = {});
  void save_as(const Work& work, const Action& then = {});
  /// To a file that the user has chosen, and has agreed to replace.
  void save_to(const Work& work, const std::filesystem::path& path, const Action& then = {});

  /// Says whether a save has ended.
  bool update();
  bool is_busy() const { return worker_.is_busy() || !queue_.empty(); }
  void list_activities(std::vector<Activity>& activities);
  const Worker& worker() const { return worker_; }

 private:
  struct Save {
    Work work;
    std::filesystem::path path;
    std::optional<platform::FileStamp> replaces;  ///< the version of the file that the user knows of
    Action then;
    bool is_whole = true;
  };

  /// What this window wrote last, which a later save of the same origin need not ask about.
  struct Written {
    std::uint64_t origin_id = 0;
    std::optional<platform::FileStamp> stamp;
  };

  Choice elsewhere(const std::string& label, const Save& save);
  void check_format(const Save& save);
  void write(const Save& save);
  void finish(Save save, const std::optional<platform::FileStamp>& stamp);
  void ask_about_change(Save save, const platform::FileStamp& found);

  Workbench& bench_;
  Prompts& prompts_;
  Notices& notices_;
  SettingsFile& settings_;
  std::deque<Save> queue_;  ///< those that wait for the worker
  Written written_;
  Worker worker_;
};

}  // namespace gridlight::workbench
