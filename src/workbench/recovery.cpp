#include "workbench/recovery.hpp"

#include <fmt/core.h>

#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/read_file.hpp"
#include "base/text.hpp"
#include "formats/read.hpp"
#include "formats/write.hpp"
#include "platform/atomic_file.hpp"
#include "platform/process.hpp"

namespace gridlight::workbench {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr int version = 1;

fs::path lock_beside(fs::path path) { return path.replace_extension(".lock"); }

std::optional<platform::FileLock> try_to_lock(const fs::path& path) {
  return platform::FileLock::take(lock_beside(path), platform::FileLock::IfHeld::give_up);
}

Error unprotected(const Error& cause) {
  return Error(fmt::format("unsaved work would not survive a crash: {}", cause.what()));
}

std::string text_in(const Json& header, const char* key) {
  return header.contains(key) && header[key].is_string() ? header[key].get<std::string>() : "";
}

}  // namespace

std::shared_ptr<RecoveryFile> RecoveryFile::create(const fs::path& folder) {
  platform::make_private_folder(folder);
  const fs::path path =
      folder / fmt::format("{:x}-{}.work", std::chrono::system_clock::now().time_since_epoch().count(),
                           platform::process_id());
  return std::make_shared<RecoveryFile>(path, try_to_lock(path).value());
}

std::shared_ptr<RecoveryFile> RecoveryFile::find_abandoned(const fs::path& folder) {
  std::error_code ignored;
  std::multimap<fs::file_time_type, fs::path, std::greater<>> files;
  for (const auto& entry : fs::directory_iterator(folder, ignored))
    if (entry.path().extension() == ".work" && entry.is_regular_file(ignored))
      files.emplace(entry.last_write_time(ignored), entry.path());
  for (const auto& [time, path] : files)
    if (auto lock = try_to_lock(path)) return std::make_shared<RecoveryFile>(path, std::move(*lock));
  return nullptr;
}

RecoveryFile::~RecoveryFile() {
  std::error_code ignored;
  fs::remove(lock_beside(path_), ignored);
}

std::string RecoveryFile::name_of_work() const {
  std::string line;
  std::getline(std::ifstream(path_), line);
  return printable(text_in(Json::parse(line, nullptr, false), "name"), 60);
}

Work RecoveryFile::read(const Job& job) const {
  const FileText file = read_file(path_, job);
  std::string_view text = file.view();
  const Json header = Json::parse(take_line(text), nullptr, false);
  if (!header.contains("version") || header["version"] != version)
    throw Error("the file is damaged, or from a later Gridlight");
  const Kind kind = text_in(header, "kind") == name_of(Kind::beams) ? Kind::beams : Kind::lights;
  formats::Loaded loaded = formats::read_puzzle(text, {kind}, job);
  // The file may have changed since the crash, so saving asks where.
  return {std::move(loaded.puzzle),
          {text_in(header, "name"), text_in(header, "path"), false, std::move(loaded.remarks)}};
}

void RecoveryFile::write(const Work& work, const Job& job) const {
  const Kind kind = kind_of(work.puzzle);
  const Json header = {{"version", version},
                       {"kind", name_of(kind)},
                       {"name", work.origin.name},
                       {"path", work.origin.path.string()}};
  platform::AtomicFile file(path_);
  file.write(header.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n');
  formats::write_puzzle(
      work.puzzle, kind == Kind::beams ? formats::Format::plain : formats::Format::rle, work.origin.remarks,
      [&](std::string_view piece) { file.write(piece); }, job);
  file.commit();
}

void RecoveryFile::remove() const {
  std::error_code ignored;
  fs::remove(path_, ignored);
}

Recovery::Recovery(const Host& host, const Worker::OnError& on_error, fs::path folder)
    : folder_(std::move(folder)),
      worker_(std::in_place, host, [on_error](const Error& error) { on_error(unprotected(error)); }) {}

void Recovery::adopt(std::shared_ptr<RecoveryFile> file) {
  replaced_ = std::exchange(file_, std::move(file));
}

void Recovery::update(const Document& document) {
  if (!worker_) return;
  worker_->deliver();
  if (!is_behind_ || worker_->is_busy() || (document.is_unsaved() && Clock::now() < not_before_)) return;
  is_behind_ = false;
  if (replaced_) std::exchange(replaced_, nullptr)->remove();
  if (!document.is_unsaved()) {
    if (file_) file_->remove();
    return;
  }
  try {
    if (!file_) file_ = RecoveryFile::create(folder_);
  } catch (const std::exception& error) {
    throw unprotected(as_error(error));
  }
  worker_->start([this, file = file_,
                  work = Work{document.puzzle(), document.origin()}](const Job& job) -> Worker::Delivery {
    const auto start = Clock::now();
    file->write(work, job);
    // A huge grid takes a while to write, and may not take most of the time.
    return [this, end = Clock::now(), start] { not_before_ = end + (end - start); };
  });
}

void Recovery::discard() {
  worker_.reset();
  is_behind_ = false;
  for (const auto& file : {file_, replaced_})
    if (file) file->remove();
}

}  // namespace gridlight::workbench
