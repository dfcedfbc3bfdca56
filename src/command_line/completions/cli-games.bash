# shellcheck shell=bash
_cli_games() {
    local line file
    COMPREPLY=()
    while IFS= read -r line; do
        if [ "$line" != / ]; then
            COMPREPLY+=("${line%%$'\t'*}")
        elif [ ${#COMPREPLY[@]} = 0 ]; then
            compopt -o default 2>/dev/null
        else
            compopt -o filenames 2>/dev/null
            while IFS= read -r file; do COMPREPLY+=("$file"); done < <(compgen -f -- "$2")
        fi
    done < <(cli-games completions bash -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -F _cli_games cli-games
