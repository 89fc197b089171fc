# Bash completion for gridlight. It needs nothing from the bash-completion package.
# shellcheck shell=bash

_gridlight_words() { mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$2"); }

_gridlight_files() {
  compopt -o filenames 2>/dev/null
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$1")
}

_gridlight() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command='' options i
  local puzzle='--kind --entry --steps --stuck --rule --edges --threads'
  COMPREPLY=()
  ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}

  # What follows `--run --` is another program's command line.
  for ((i = 2; i < COMP_CWORD; i++)); do
    [[ $command == check && ${COMP_WORDS[i]} == -- ]] || continue
    ((i + 1 == COMP_CWORD)) && mapfile -t COMPREPLY < <(compgen -c -- "$word")
    _gridlight_files "$word"
    return
  done

  # Bash splits --option=value into three words, and top:3 too.
  [[ $word == : || $previous == : ]] && return
  if [[ $word == = ]]; then
    word=''
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  case $command in
    solve) options="--part --json --all-entries $puzzle" ;;
    render)
      options="-o --output --part --at --cell --bare --no-caption --no-strip --theme --sweep --seconds"
      options+=" --max-size --colour --color --region --title $puzzle"
      ;;
    check) options="--part --answer --grid --run --time-limit --thorough --hint --json $puzzle" ;;
    convert) options="-o --output --part --at $puzzle" ;;
    generate) options='--size --seed --density' ;;
    bench) options="--part --json --all-entries $puzzle" ;;
    *) options="--version --part --colour --color $puzzle" ;;
  esac

  case $previous in
    --part) _gridlight_words '1 2' "$word" ;;
    --kind) _gridlight_words 'beams lights' "$word" ;;
    --edges) _gridlight_words 'dead wrap open' "$word" ;;
    --theme) _gridlight_words 'dark light colour-blind' "$word" ;;
    --colour | --color) _gridlight_words 'time loop age corners plain' "$word" ;;
    --at) _gridlight_words end "$word" ;;
    --run) _gridlight_words -- "$word" ;;
    --entry)
      compopt -o nospace 2>/dev/null
      _gridlight_words 'top: bottom: left: right:' "$word"
      ;;
    -o | --output | --grid) _gridlight_files "$word" ;;
    --steps | --stuck | --rule | --threads | --cell | --seconds | --max-size | --region | --title) ;;
    --answer | --time-limit | --size | --seed | --density) ;;
    *)
      if [[ $word == -* ]]; then
        _gridlight_words "-h --help $options" "$word"
      elif [[ $command == generate ]]; then
        _gridlight_words 'beams lights' "$word"
      else
        ((COMP_CWORD == 1)) && _gridlight_words 'solve render check convert generate bench' "$word"
        _gridlight_files "$word"
      fi
      ;;
  esac
}

complete -F _gridlight gridlight
