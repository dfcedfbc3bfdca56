#compdef cli-games
_cli_games() {
    local -a lines found
    lines=(${(f)"$(cli-games completions zsh -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
    found=(${${lines:#/}/$'\t'/:})
    (( ${lines[(Ie)/]} )) && _files
    _describe -V cli-games found || (( ${compstate[nmatches]} ))
}
if [[ $funcstack[1] == _cli-games ]]; then _cli_games; else compdef _cli_games cli-games; fi
