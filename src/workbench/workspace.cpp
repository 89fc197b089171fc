#include "workbench/workspace.hpp"

#include "workbench/examples.hpp"

namespace gridlight::workbench {
namespace {

Host reporting_to(Notices& notices, Host host) {
  host.on_error = [&notices](const Error& error) { notices.show(error_notice(error)); };
  return host;
}

Document first_document() {
  const Example example = first_example();
  return {formats::read_puzzle(example.text).puzzle, {example.name}};
}

}  // namespace

Workspace::Workspace(Host event_loop, const std::filesystem::path& config_folder,
                     const std::filesystem::path& state_folder)
    : settings(config_folder),
      host(reporting_to(notices, std::move(event_loop))),
      bench(host, first_document()),
      saver(host, bench, prompts, notices, settings),
      guard(bench, saver, prompts),
      opener(host, bench, guard, prompts, notices, settings),
      watcher(host, bench, notices),
      recovery(host, bench.document(), state_folder),
      restorer(host, bench, guard, recovery, prompts, notices),
      program(host, bench) {}

void Workspace::quit() {
  // The prompt may be the very one that an earlier wish to quit has brought.
  if (bench.document().is_unsaved() && !prompts.empty()) return;
  opener.cancel();
  if (!saver.is_busy()) watcher.look();
  guard.when_nothing_is_lost([this] {
    recovery.discard();
    has_quit_ = true;
  });
}

bool Workspace::update_files() {
  bool changed = notices.update();
  const auto update = [&](auto& part) {
    if (!has_quit_ && !notices.attempt([&] { changed |= part.update(); })) changed = true;
  };
  update(saver);
  update(opener);
  update(restorer);
  update(guard);
  update(recovery);
  update(program);
  // A save of our own is no change by another program.
  if (!saver.is_busy()) update(watcher);

  const bool is_free = prompts.empty() && !saver.is_busy() && !opener.is_busy() && !restorer.is_busy();
  if (has_quit_ || !is_free || !restorer.has_offers()) return changed;
  restorer.offer_next();
  return true;
}

bool Workspace::are_files_busy() const {
  if (has_quit_) return false;
  return saver.is_busy() || opener.is_busy() || restorer.is_busy() || watcher.is_busy() || recovery.is_busy();
}

std::vector<Activity> Workspace::activities() {
  std::vector<Activity> all;
  opener.list_activities(all);
  watcher.list_activities(all);
  restorer.list_activities(all);
  saver.list_activities(all);
  bench.list_activities(all);
  program.list_activities(all);
  return all;
}

}  // namespace gridlight::workbench
