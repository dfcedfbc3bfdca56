function __cli_games
    set -l current (commandline -ct)
    for line in (cli-games completions fish -- (commandline -opc)[2..-1] "$current" 2>/dev/null)
        if test "$line" = /
            __fish_complete_path "$current"
        else
            printf '%s\n' $line
        end
    end
end
complete -c cli-games -f -k -a '(__cli_games)'
