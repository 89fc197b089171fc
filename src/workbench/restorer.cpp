#include "workbench/restorer.hpp"

#include <fmt/core.h>

#include <cassert>

#include "base/text.hpp"

namespace gridlight::workbench {

void Restorer::find_abandoned_work() {
  for (auto& file : RecoveryFile::find_abandoned(recovery_.folder())) offers_.push_back(std::move(file));
}

void Restorer::offer_next() {
  assert(has_offers() && !is_busy());
  const std::shared_ptr<RecoveryFile> file = std::move(offers_.front());
  offers_.pop_front();
  const std::string more =
      has_offers() ? fmt::format(" {} will be offered next.", counted(offers_.size(), "other grid")) : "";
  prompts_.ask(
      {"Restore unsaved work?",
       fmt::format("Gridlight ended without saving your changes to {}.{}", file->name_of_work(), more),
       {{"Restore", [=, this] { restore(file); }}, {"Discard", [=] { file->remove(); }}, {"Ask next time"}}});
}

void Restorer::restore(const std::shared_ptr<RecoveryFile>& file) {
  const auto task = [=, this](const Job& job) {
    return [=, this, work = file->read(job)] {
      guard_.when_nothing_is_lost([=, this] {
        bench_.open(Document::unsaved(work));
        recovery_.adopt(file);
      });
    };
  };
  worker_.start(task, [this, name = printable(file->path().string())](const Error& error) {
    notices_.show(error_notice(error, name));
  });
}

void Restorer::list_activities(std::vector<Activity>& activities) {
  worker_.list(activities, "Restoring", [this] { worker_.cancel(); });
}

}  // namespace gridlight::workbench
