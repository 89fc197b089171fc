#include "workbench/recovery.hpp"

#include <fmt/core.h>

namespace gridlight::workbench {
namespace {

Error unprotected(const Error& cause) {
  return Error(fmt::format("unsaved work would not survive a crash: {}", cause.what()));
}

}  // namespace

Recovery::Recovery(const Host& host, const Document& document, std::filesystem::path folder)
    : host_(host),
      document_(document),
      folder_(std::move(folder)),
      kept_revision_(document.revision()),
      worker_(host) {}

void Recovery::adopt(std::shared_ptr<RecoveryFile> file) {
  discard();
  worker_.emplace(host_);
  file_ = std::move(file);
  kept_revision_ = document_.revision();
}

bool Recovery::update() {
  if (!worker_) return false;
  const bool has_ended = worker_->deliver();
  if (worker_->is_busy() || kept_revision_ == document_.revision()) return has_ended;
  if (document_.is_unsaved() && Clock::now() < not_before_) return has_ended;
  kept_revision_ = document_.revision();
  if (document_.is_unsaved()) {
    copy_work();
  } else if (file_) {
    file_->remove();
  }
  return has_ended;
}

void Recovery::copy_work() {
  try {
    if (!file_) file_ = RecoveryFile::create(folder_);
  } catch (const std::exception& exception) {
    throw unprotected(as_error(exception));
  }
  const auto task = [this, file = file_, work = document_.work()](const Job& job) {
    const auto start = Clock::now();
    file->write(work, job);
    // A huge grid takes a while to write, and may not take most of the time.
    return [this, end = Clock::now(), start] { not_before_ = end + (end - start); };
  };
  worker_->start(task, [this](const Error& error) { host_.on_error(unprotected(error)); });
}

void Recovery::discard() {
  // Its thread must have ended first, or a copy under way could bring the file back.
  worker_.reset();
  if (file_) file_->remove();
}

}  // namespace gridlight::workbench
