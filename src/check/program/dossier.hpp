#pragma once

#include "check/program/examiner.hpp"
#include "check/program/investigation.hpp"
#include "check/program/scouting.hpp"

namespace gridlight::check {

/// What the stages of one investigation share.
struct Dossier {
  /// Makes the first runs. The program and the input must outlive it.
  Dossier(const Program& checked, const Input& given, const Job& whole_job);

  Attempt attempt_in(const Trial& trial, Part part) const;
  /// Spares a run the wait for a later part.
  Runner::IsEnough has_printed(Part part) const;
  /// For one stage of a search: as long as ten runs on the input, within bounds.
  Seconds allowance();
  /// It knows every trial so far.
  Examiner examiner_for(Part part, bool keeps_first_tile);
  /// Of the mistakes that could not be tried, the first report is enough.
  void note_untried(const std::vector<std::string>& notes);

  const Program& program;
  const Input& input;
  Job job;
  Runner runner;
  Habits habits;
  Investigation found;
};

}  // namespace gridlight::check
