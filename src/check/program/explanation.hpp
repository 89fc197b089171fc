// Why a program fails. Each of these writes what it finds into the dossier.
#pragma once

#include "check/program/dossier.hpp"

namespace gridlight::check {

/// For a program that fails on the input.
void explain_input(Dossier& dossier);

/// For one that fails on some grid that the examiner has tried.
void explain_failure(Dossier& dossier, Examiner& examiner);

}  // namespace gridlight::check
