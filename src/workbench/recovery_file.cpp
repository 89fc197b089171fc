#include "workbench/recovery_file.hpp"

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

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::find_abandoned(const fs::path& folder) {
  std::error_code ignored;
  std::multimap<fs::file_time_type, fs::path, std::greater<>> files;
  for (const auto& entry : fs::directory_iterator(folder, ignored))
    if (entry.path().extension() == ".work" && entry.is_regular_file(ignored))
      files.emplace(entry.last_write_time(ignored), entry.path());
  // The folder may be open to others, as 0.1.0 made it.
  if (!files.empty()) platform::make_private_folder(folder);
  std::vector<std::shared_ptr<RecoveryFile>> abandoned;
  for (const auto& [time, path] : files)
    if (auto lock = try_to_lock(path))
      abandoned.push_back(std::make_shared<RecoveryFile>(path, std::move(*lock)));
  // A window may have saved its work and ended between the listing and the lock.
  std::erase_if(abandoned, [&](const auto& file) { return !fs::exists(file->path(), ignored); });
  return abandoned;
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
  return {std::move(loaded.puzzle),
          {.name = printable(text_in(header, "name")),
           .path = text_in(header, "path"),
           .remarks = std::move(loaded.remarks),
           .stamp = platform::stamp_of(text_in(header, "path")),
           .lost_by_replacing = "what it holds now, which may be newer than this work"}};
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

}  // namespace gridlight::workbench
