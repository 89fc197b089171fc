// The options, words and statuses of `gridlight check`.
#include "folder.hpp"
#include "support/grids.hpp"

namespace gridlight::check {
namespace {

TEST_CASE("each mode has its exit status and its words") {
  const auto [arguments, status, words] = GENERATE(table<std::string, int, std::string>({
      {"input.txt --answer 920 --json", 0, R"("correct":true,"mistakes":[])"},
      {"input.txt --answer 23 --json", 1, R"("correct":false,"mistakes":[{"id":"first-tile-ignored")"},
      {"input.txt --answer 5000", 1, "Too high: the right answer is 920. No known mistake"},
      {"input.txt --answer 1", 1, "it says little about the cause"},
      {"board.txt --steps 0 --part 2 --grid board.txt --json", 1, R"("first_difference":{"x":29,"y":0})"},
      {"board.txt --grid - <input.txt", 2, "-:1:1: this row has 40 cells"},
      {"- --grid - <input.txt", 2, "cannot both"},
      {"input.txt --run -- ./solver", 0, "Both parts are right."},
      {"input.txt --run -- ./solver every-fourth", 1, "Part 1 is right. Part 2 is too low"},
      {"input.txt --run -- ./solver first-tile other-label", 1, "taken from this line: Task 1: 23"},
      {"input.txt --thorough --run -- ./solver starts-down", 1, "Part 1 fails on other grids"},
      {"input.txt --run -- ./solver part-1-only", 0, "No answer to Part 2 was found"},
      {"input.txt --run -- sh -c './solver part-1-only; echo Part 2: NaN'", 1,
       "In Part 2 your program prints no answer"},
      {"input.txt --run -- echo Ran 3 tests of 2023", 1, "prints no answer"},
      {"input.txt --run -- echo 46", 1, "it may still read the example"},
      {"input.txt --run -- 'echo 920'", 2, "cannot start echo 920"},
      {"input.txt --run -- sh -c 'cat other.txt'", 1, "other.txt: No such file"},
  }));
  const test::Project project;
  project.write("project/day/board.txt", test::contents_of(test::case_path("board.txt")));
  const test::Outcome outcome = project.shell("gridlight check " + arguments);
  CAPTURE(arguments);
  CHECK(outcome.status == status);
  CHECK_THAT(outcome.out + outcome.err, contains(words));
}

TEST_CASE("--hint keeps the right answers out of every mode") {
  const std::string evidence =
      GENERATE("--answer 920", "--answer 921", "--answer 967", "--grid input.txt", "--run -- ./solver",
               "--run -- ./solver first-tile label", "--run -- ./solver every-fourth one-line",
               "--run -- ./solver absolute doubles-part-2 one-line",
               "--thorough --run -- ./solver starts-down", "--part 1 --run -- ./solver part-2-only",
               "--run -- sh -c 'cmp -s input.txt $INPUT && echo 920 >&2 && exit 1; echo 1'");
  const std::string form = GENERATE("", "--json ");
  const test::Outcome outcome = test::Project().shell("gridlight check input.txt --hint " + form + evidence);
  CAPTURE(evidence);
  CHECK(outcome.status < 2);
  CHECK_THAT(outcome.out + outcome.err,
             !contains("920") && !contains("967") && !contains("1934") && !contains("\"missing"));
}

}  // namespace
}  // namespace gridlight::check
