#pragma once

#include <string>
#include <vector>

#include "check/diagnosis.hpp"
#include "check/output/compare.hpp"
#include "check/program/investigation.hpp"
#include "cli/json.hpp"

namespace gridlight::cli {

/// A result as text and as JSON. Each piece goes into both at once, so that --hint hides it from both.
struct CheckResult {
  bool correct = false;
  Part part = Part::one;
  std::string text = {};
  Json details = Json::object();
  std::vector<check::Finding> findings = {};
  std::vector<std::string> notes = {};
};

CheckResult result_of(const check::Diagnosis& diagnosis, Part part, bool hint);
CheckResult result_of(const check::Comparison& comparison, Kind kind, bool hint);
CheckResult result_of(const check::Investigation& found, bool hint);

void print_result(const std::string& file, const CheckResult& result, bool as_json);

}  // namespace gridlight::cli
