#include "cli/options.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdlib>
#include <span>

#include "base/instruction_set.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "cli/terminal.hpp"
#include "cli/values.hpp"
#include "platform/process.hpp"

namespace gridlight::cli {
namespace {

/// CLI11 reads a positional `[a,b]` as two words, and `++` as the end of a command. So each passes through it
/// in quotes.
std::string in_quotes(const std::string& word) { return '\'' + word + '\''; }

/// One that starts with a dash, such as `-` or `-5`, was given none.
std::string out_of_quotes(const std::string& word) {
  return word.starts_with('\'') ? word.substr(1, word.size() - 2) : word;
}

/// Adds an option whose text goes through `parse` into `target`.
template <class Target, class Parse>
CLI::Option* add(CLI::App& app, const std::string& name, const std::string& value_name, Target& target,
                 Parse parse, const std::string& help) {
  const auto store = [&target, parse, name](const std::string& text) {
    try {
      target = parse(text);
    } catch (const Error& error) {
      throw CLI::ValidationError(name, error.what());
    }
  };
  return app.add_option_function<std::string>(name, store, help)->type_name(value_name);
}

void add_puzzle_options(CLI::App& app, Options& options) {
  const auto shared = [](CLI::Option* option) { option->group("The puzzle"); };
  formats::Overrides& overrides = options.overrides;
  shared(add(app, "--kind", "beams|lights", overrides.kind, parse_kind, "For a grid that could be either"));
  shared(add(app, "--entry", "SIDE:INDEX", options.question.entry, parse_entry,
             "Beams: where Part 1 enters (left:0)"));
  shared(add(app, "--steps", "N", options.question.steps, parse_steps,
             "Lights: how many steps, up to 10^18 (100)"));
  const auto add_stuck = [&](const std::vector<std::string>& lights) {
    for (const std::string& light : lights) overrides.stuck.push_back(parse_point(light));
  };
  shared(app.add_option_function<std::vector<std::string>>("--stuck", add_stuck,
                                                           "Lights: one that is always on; repeatable")
             ->type_name("X,Y")
             ->allow_extra_args(false));
  shared(add(app, "--rule", "B3/S23", overrides.rule, lights::parse_rule,
             "Lights: a rule or its name, over the file's"));
  shared(add(app, "--edges", "dead|wrap|open", overrides.edges, parse_edges,
             "Lights: the edges, over the file's"));
  shared(add(app, "--threads", "N", options.threads, whole_number(1, 1024),
             "How many threads to use (all cores)"));
}

void add_files(CLI::App& app, Options& options, int most) {
  app.add_option("FILE", options.files, "A puzzle, or - for standard input")
      ->type_name("")
      ->transform(out_of_quotes)
      ->required()
      ->expected(1, most)
      ->allow_extra_args(most != 1);
  add_puzzle_options(app, options);
}

void add_part(CLI::App& app, Options& options, const std::string& help = "Which part (1)") {
  add(app, "--part", "1|2", options.part, parse_part, help);
}

void add_colouring(CLI::App& app, Options& options) {
  add(app, "--colour,--color", "NAME", options.colouring, std::identity{},
      "Beams: time, loop or plain. Lights: age, corners or plain (the first)");
}

void add_at(CLI::App& app, Options& options, const std::string& help) {
  add(app, "--at", "STEP|end", options.at, parse_step_or_end, help)->each([&](const std::string&) {
    options.at_given = true;
  });
}

void define_solve(CLI::App& app, Options& options) {
  add_part(app, options, "Print this part's bare number");
  app.add_flag("--json", options.json, "Print one JSON object a file");
  app.add_flag("--all-entries", options.all_entries, "Beams: print every entry's score too");
  add_files(app, options, -1);
}

void define_render(CLI::App& app, Options& options) {
  RenderOptions& render = options.render;
  app.add_option("-o,--output", options.output, "The picture to write")
      ->type_name("OUT.png|OUT.gif|OUT.mp4")
      ->required();
  add_part(app, options);
  add_at(app, options, "The step to draw, or at which a film ends (end)");
  add_colouring(app, options);
  add(app, "--region", "X,Y,WxH", render.region, parse_region, "The cells to show (all)");
  add(app, "--cell", "PX", render.cell, whole_number(1, 4096), "Pixels a cell");
  add(app, "--title", "TEXT", render.title, std::identity{}, "In the place of the puzzle's name");
  app.add_flag("--bare", render.bare, "Only the grid, with no margin, caption or strip");
  app.add_flag("--no-caption", render.no_caption, "Leave out the title, the numbers and the legend");
  app.add_flag("--no-strip", render.no_strip, "Beams: leave out the strip of scores");
  app.add_option("--theme", render.theme, "The colours (dark)")->type_name("dark|light|colour-blind");
  app.add_flag("--sweep", render.sweep, "Film of beams: each entry in turn");
  add(app, "--seconds", "S", render.seconds, real_number(0.1, 600), "Film: its length");
  add(app, "--max-size", "8M", render.max_bytes, parse_bytes, "The most bytes that the file may take");
  add_files(app, options, 1);
}

void define_check(CLI::App& app, Options& options) {
  CheckOptions& check = options.check;
  add_part(app, options, "Which part (1 for a number, and else those that you print)");
  auto* evidence = app.add_option_group("What you have");
  add(*evidence, "--answer", "N", check.answer, parse_answer, "The number that was rejected");
  add(*evidence, "--grid", "THEIRS", check.grid, std::identity{},
      "What your program printed, or - for standard input");
  auto* run = evidence->add_flag("--run")->description("Your program, as --run -- COMMAND...");
  evidence->require_option(0, 1);
  add(app, "--time-limit", "S", check.time_limit, real_number(0.01, 3600),
      "Seconds for one run of your program (300)");
  app.add_flag("--thorough", check.thorough, "If your program is right, look for bugs that this input hides")
      ->needs(run);
  app.add_flag("--hint", check.hint, "Keep the right answer secret");
  app.add_flag("--json", options.json, "Print one JSON object");
  add_files(app, options, 1);
}

void define_convert(CLI::App& app, Options& options) {
  app.add_option("-o,--output", options.output, "The file to write")
      ->type_name("OUT.txt|OUT.rle|OUT.cells|-")
      ->required();
  add_part(app, options);
  add_at(app, options, "Write the grid at this step, not the puzzle");
  add_files(app, options, 1);
}

void define_generate(CLI::App& app, Options& options) {
  GenerateOptions& generate = options.generate;
  add(app, "KIND", "beams|lights", generate.kind, parse_kind, "Which puzzle")
      ->transform(out_of_quotes)
      ->required();
  add(app, "--size", "WxH", generate.size, parse_size, "Columns and rows (the puzzle's own)");
  add(app, "--seed", "N", generate.seed, parse_seed, "The same seed gives the same grid (1)");
  add(app, "--density", "D", generate.density, real_number(0, 1),
      "The share of cells that are no dots (0.1, 0.5)");
}

void define_bench(CLI::App& app, Options& options) {
  add_part(app, options, "Time this part alone");
  app.add_flag("--json", options.json, "Print one JSON object");
  app.add_flag("--all-entries", options.all_entries, "Beams: score every entry exactly");
  add_files(app, options, -1);
}

struct Subcommand {
  Command command;
  const char* name;
  const char* summary;
  void (*define)(CLI::App&, Options&);
};

constexpr std::array<Subcommand, 6> subcommands = {{
    {Command::solve, "solve", "Print both answers", define_solve},
    {Command::render, "render", "Draw a PNG, or film a GIF or an MP4", define_render},
    {Command::check, "check", "Find out why an answer is wrong", define_check},
    {Command::convert, "convert", "Write the puzzle, or a step of it, in another format", define_convert},
    {Command::generate, "generate", "Print a random grid", define_generate},
    {Command::bench, "bench", "Time reading and solving", define_bench},
}};

void define(CLI::App& app, Options& options, std::string_view first_word) {
  app.set_version_flag("--version", "gridlight " GRIDLIGHT_VERSION);
  app.get_formatter()->column_width(34);
  // Defining every command would take longer than solving a puzzle, so only the named one is.
  for (const Subcommand& subcommand : subcommands) {
    if (first_word != subcommand.name) continue;
    options.command = subcommand.command;
    return subcommand.define(*app.add_subcommand(subcommand.name, subcommand.summary), options);
  }
  app.add_option("FILE", options.files, "A puzzle to open in the window")
      ->type_name("")
      ->transform(out_of_quotes)
      ->expected(0, 1);
  add_part(app, options, "Which part to play (1)");
  add_colouring(app, options);
  add_puzzle_options(app, options);
  std::string commands = "Commands (each has its own --help):";
  for (const Subcommand& subcommand : subcommands)
    commands += fmt::format("\n  {:32}{}", subcommand.name, subcommand.summary);
  app.footer(commands);
}

bool takes_value(const CLI::App& command, const std::string& name) {
  const CLI::Option* const option = command.get_option_no_throw(name);
  return option != nullptr && option->get_items_expected_max() > 0;
}

/// The words as CLI11 needs them in order to change none. What follows `--run --` is another program's
/// command line, and goes straight into `options`.
std::vector<std::string> prepare_words(const CLI::App& app, std::span<const std::string> words,
                                       Options& options) {
  const bool names_command = options.command != Command::window;
  const CLI::App& command = names_command ? *app.get_subcommand(0) : app;
  auto word = words.begin();
  std::vector<std::string> prepared;
  if (names_command) prepared.push_back(*word++);

  bool has_program = false;
  for (; word != words.end() && *word != "--"; ++word) {
    if (!word->starts_with('-')) {
      prepared.push_back(in_quotes(*word));
    } else if (const std::string name = word->substr(0, word->size() - 1);
               name.starts_with("--") && word->ends_with('=') && takes_value(command, name)) {
      // CLI11 would take the next word for the empty value.
      prepared.insert(prepared.end(), {name, ""});
    } else {
      has_program |= options.command == Command::check && *word == "--run";
      prepared.push_back(*word);
      if (takes_value(command, *word) && word + 1 != words.end()) prepared.push_back(*++word);
    }
  }

  const std::span after_dashes(word == words.end() ? word : word + 1, words.end());
  if (!has_program) {
    std::ranges::transform(after_dashes, std::back_inserter(prepared), in_quotes);
  } else if (after_dashes.empty()) {
    throw Error("--run needs your program, as in: --run -- python3 day16.py");
  } else {
    options.check.program.assign(after_dashes.begin(), after_dashes.end());
  }
  return prepared;
}

}  // namespace

int run_command_line(int argc, char** argv, int (*run)(const Options&, char** argv)) {
  Options options;
  options.threads = platform::available_cores();
  CLI::App app(
      "Solves, animates, edits and exports two Advent of Code puzzles: beams (2023 day 16) and lights\n"
      "(2015 day 18). Without a command it opens the window.\n",
      "gridlight");
  try {
    std::vector<std::string> words(argv + 1, argv + argc);
    if (!words.empty() && words.front() == "help") {
      words.erase(words.begin());
      words.emplace_back("--help");
    }
    define(app, options, words.empty() ? "" : words.front());
    words = prepare_words(app, words, options);
    std::ranges::reverse(words);
    app.parse(words);
    if (const char* name = std::getenv("GRIDLIGHT_ISA")) use_instruction_set(name);
    return run(options, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    const bool lacks_command = options.command == Command::window && app.count("FILE") > 1;
    report("gridlight",
           Error(lacks_command
                     ? "the window takes one file, and a command such as solve must come first; see --help"
                     : fmt::format("{}; see --help", printable(error.what()))));
  } catch (const Cancelled&) {
    platform::end_by_stop_signal();
  } catch (const std::exception& exception) {
    report("gridlight", as_error(exception));
  }
  return failure;
}

}  // namespace gridlight::cli
