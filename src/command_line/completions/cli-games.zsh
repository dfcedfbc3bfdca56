#compdef cli-games

autoload -U is-at-least

_cli-games() {
    typeset -A opt_args
    typeset -a _arguments_options
    local ret=1

    if is-at-least 5.2; then
        _arguments_options=(-s -S -C)
    else
        _arguments_options=(-s -C)
    fi

    local context curcontext="$curcontext" state line
    _arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
'-V[Print version]' \
'--version[Print version]' \
":: :_cli-games_commands" \
"*::: :->cli-games" \
&& ret=0
    case $state in
    (cli-games)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:cli-games-command-$line[1]:"
        case $line[1] in
            (connect4)
_arguments "${_arguments_options[@]}" : \
'--player1=[Who moves first\: human, easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--player2=[Who moves second \[default\: human\]]:WHO:_default' \
'(--player2)--level=[The computer'\''s strength\: easy, medium, hard, best, 1 to 11, or auto to follow your results]:L:(easy medium hard best auto 1 2 3 4 5 6 7 8 9 10 11)' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--watch[Let the computer play in place of every person]' \
'--json[Read an action a line, and print a JSON object a line]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
":: :_cli-games__subcmd__connect4_commands" \
"*::: :->connect4" \
&& ret=0

    case $state in
    (connect4)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:cli-games-connect4-command-$line[1]:"
        case $line[1] in
            (solve)
_arguments "${_arguments_options[@]}" : \
'--threads=[How many threads to use, from 1 to 64. The results are the same for any number]:N:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--all[Print a score for each column, or - for a full one]' \
'--no-book[Search even where the opening book has the answer]' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- A position a line, as the columns played; - is the empty board \[default\: stdin\]:_files' \
&& ret=0
;;
        esac
    ;;
esac
;;
(maze)
_arguments "${_arguments_options[@]}" : \
'--level=[Play random maps that are so hard]:L:(easy medium hard)' \
'--player1=[Who plays\: human, easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--fog[Show only the squares that you have seen]' \
'--watch[Let the computer play in place of every person]' \
'--json[Read an action a line, and print a JSON object a line]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- A map file, a folder of maps, a built-in map'\''s name, random, or - for stdin:_files' \
":: :_cli-games__subcmd__maze_commands" \
"*::: :->maze" \
&& ret=0

    case $state in
    (maze)
        words=($line[2] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:cli-games-maze-command-$line[2]:"
        case $line[2] in
            (check)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'--fix[Print one map with a correct header, which it need not have at all]' \
'-h[Print help]' \
'--help[Print help]' \
'*::files -- Map files, folders of maps, or - for stdin:_files' \
&& ret=0
;;
(solve)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- A map file, a built-in map'\''s name, or - for stdin:_files' \
&& ret=0
;;
(generate)
_arguments "${_arguments_options[@]}" : \
'--rows=[From 1 to 4096; the default suits the level]:R:_default' \
'--cols=[From 1 to 4096; the default suits the level]:C:_default' \
'--level=[Harder maps have fewer loops, more dead ends and fewer spare moves]:L:(easy medium hard)' \
'--seed=[The same seed and input give the same game]:N:_default' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
        esac
    ;;
esac
;;
(2048)
_arguments "${_arguments_options[@]}" : \
'--target=[The tile that wins]:N:_default' \
'--level=[The AI'\''s strength]:L:(easy medium hard best)' \
'--player1=[Who plays\: human, easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--watch[Let the computer play in place of every person]' \
'--json[Read an action a line, and print a JSON object a line]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
":: :_cli-games__subcmd__2048_commands" \
"*::: :->2048" \
&& ret=0

    case $state in
    (2048)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:cli-games-2048-command-$line[1]:"
        case $line[1] in
            (move)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'--level=[The AI'\''s strength]:L:(easy medium hard best)' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- A board a line\: 16 numbers, row by row, with 0 for empty \[default\: stdin\]:_files' \
&& ret=0
;;
(bench)
_arguments "${_arguments_options[@]}" : \
'--games=[How many games, up to 10,000,000]:N:_default' \
'--threads=[How many threads to use, from 1 to 64. The results are the same for any number]:N:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--level=[The AI'\''s strength]:L:(easy medium hard best)' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
        esac
    ;;
esac
;;
(sudoku)
_arguments "${_arguments_options[@]}" : \
'--level=[How hard a new puzzle is]:L:(easy medium hard expert master)' \
'--player1=[Who plays\: human, easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--watch[Let the computer play in place of every person]' \
'--json[Read an action a line, and print a JSON object a line]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- Puzzles to play, or - for one on stdin:_files' \
":: :_cli-games__subcmd__sudoku_commands" \
"*::: :->sudoku" \
&& ret=0

    case $state in
    (sudoku)
        words=($line[2] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:cli-games-sudoku-command-$line[2]:"
        case $line[2] in
            (solve)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'--level=[How hard a new puzzle is]:L:(easy medium hard expert master)' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- Puzzles in any usual spelling \[default\: stdin\]:_files' \
&& ret=0
;;
(rate)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'--level=[How hard a new puzzle is]:L:(easy medium hard expert master)' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- Puzzles in any usual spelling \[default\: stdin\]:_files' \
&& ret=0
;;
(generate)
_arguments "${_arguments_options[@]}" : \
'--count=[How many]:N:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--level=[How hard a new puzzle is]:L:(easy medium hard expert master)' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
        esac
    ;;
esac
;;
(minesweeper)
_arguments "${_arguments_options[@]}" : \
'--level=[9 by 9 with 10 mines (the default), 16 by 16 with 40, or 16 by 30 with 99]:L:(beginner intermediate expert)' \
'--rows=[From 1 to 100]:R:_default' \
'--cols=[From 1 to 100]:C:_default' \
'--mines=[How many mines there are in all \[default for play\: as dense as the level\]]:N:_default' \
'--player1=[Who plays\: human, easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--no-guess[Lay the mines so that logic alone clears the board]' \
'--watch[Let the computer play in place of every person]' \
'--json[Read an action a line, and print a JSON object a line]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
":: :_cli-games__subcmd__minesweeper_commands" \
"*::: :->minesweeper" \
&& ret=0

    case $state in
    (minesweeper)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:cli-games-minesweeper-command-$line[1]:"
        case $line[1] in
            (odds)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'--level=[9 by 9 with 10 mines (the default), 16 by 16 with 40, or 16 by 30 with 99]:L:(beginner intermediate expert)' \
'--rows=[From 1 to 100]:R:_default' \
'--cols=[From 1 to 100]:C:_default' \
'--mines=[How many mines there are in all \[default for play\: as dense as the level\]]:N:_default' \
'--no-guess[Lay the mines so that logic alone clears the board]' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- Rows of 0 to 8, with . for a covered cell \[default\: stdin\]:_files' \
&& ret=0
;;
(bench)
_arguments "${_arguments_options[@]}" : \
'--games=[How many games, up to 10,000,000]:N:_default' \
'--threads=[How many threads to use, from 1 to 64. The results are the same for any number]:N:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--level=[9 by 9 with 10 mines (the default), 16 by 16 with 40, or 16 by 30 with 99]:L:(beginner intermediate expert)' \
'--rows=[From 1 to 100]:R:_default' \
'--cols=[From 1 to 100]:C:_default' \
'--mines=[How many mines there are in all \[default for play\: as dense as the level\]]:N:_default' \
'--no-guess[Lay the mines so that logic alone clears the board]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
        esac
    ;;
esac
;;
(battleship)
_arguments "${_arguments_options[@]}" : \
'--player1=[Who moves first\: human, easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--player2=[Who moves second \[default\: medium; it cannot be human\]]:WHO:_default' \
'(--player2)--level=[The computer'\''s strength\: the same as --player2 L]:L:(easy medium hard best)' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--watch[Let the computer play in place of every person]' \
'--json[Read an action a line, and print a JSON object a line]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
":: :_cli-games__subcmd__battleship_commands" \
"*::: :->battleship" \
&& ret=0

    case $state in
    (battleship)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:cli-games-battleship-command-$line[1]:"
        case $line[1] in
            (bench)
_arguments "${_arguments_options[@]}" : \
'--level=[The computer'\''s strength \[default\: best\]]:L:(easy medium hard best)' \
'--games=[How many games, up to 10,000,000]:N:_default' \
'--threads=[How many threads to use, from 1 to 64. The results are the same for any number]:N:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
        esac
    ;;
esac
;;
(life)
_arguments "${_arguments_options[@]}" : \
'--rule=[A rule such as B36/S23, B2-a/S12 or B3/S23\:T40,20, in place of the pattern'\''s own]:RULE:_default' \
'--player1=[Who plays\: human, easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--wrap[Play on a board that fits the screen, and wraps around at its edges]' \
'--watch[Let the computer play in place of every person]' \
'--json[Read an action a line, and print a JSON object a line]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- A pattern file, a classic'\''s name, or soup \[default\: gun\]:_files' \
":: :_cli-games__subcmd__life_commands" \
"*::: :->life" \
&& ret=0

    case $state in
    (life)
        words=($line[2] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:cli-games-life-command-$line[2]:"
        case $line[2] in
            (run)
_arguments "${_arguments_options[@]}" : \
'--generations=[Up to 2^60]:N:_default' \
'--output=[Write the result as RLE, or as macrocell if the name ends in .mc]:FILE:_files' \
'--memory=[The most memory to use for running, in MB]:MB:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--rule=[A rule such as B36/S23, B2-a/S12 or B3/S23\:T40,20, in place of the pattern'\''s own]:RULE:_default' \
'--macrocell[Write macrocell, whatever the output'\''s name]' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- A pattern file, a classic'\''s name, or - for stdin:_files' \
&& ret=0
;;
        esac
    ;;
esac
;;
(tetris)
_arguments "${_arguments_options[@]}" : \
'--mode=[Play to 150 lines, or to 40]:M:(marathon sprint)' \
'--player1=[Who plays\: human, easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--watch[Let the computer play in place of every person]' \
'--json[Read an action a line, and print a JSON object a line]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
":: :_cli-games__subcmd__tetris_commands" \
"*::: :->tetris" \
&& ret=0

    case $state in
    (tetris)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:cli-games-tetris-command-$line[1]:"
        case $line[1] in
            (bench)
_arguments "${_arguments_options[@]}" : \
'--height=[The well'\''s height, from 4 to 20]:H:_default' \
'--max-lines=[Stop a game here. In a full well, one may otherwise go on for hours]:N:_default' \
'--games=[How many games, up to 10,000,000]:N:_default' \
'--threads=[How many threads to use, from 1 to 64. The results are the same for any number]:N:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
        esac
    ;;
esac
;;
(reversi)
_arguments "${_arguments_options[@]}" : \
'--player1=[Who moves first\: human, easy, medium, hard, best, exec\:COMMAND or gtp\:COMMAND]:WHO:_default' \
'--player2=[Who moves second \[default\: medium, or human against the computer\]]:WHO:_default' \
'(--player2)--level=[The computer'\''s strength\: easy, medium, hard, best, 1 to 15, or auto to follow your results]:L:(easy medium hard best auto 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--watch[Let the computer play in place of every person]' \
'--json[Read an action a line, and print a JSON object a line]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- A transcript such as f5d6c3, a GGF game or an OBF position, to go on from:_files' \
":: :_cli-games__subcmd__reversi_commands" \
"*::: :->reversi" \
&& ret=0

    case $state in
    (reversi)
        words=($line[2] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:cli-games-reversi-command-$line[2]:"
        case $line[2] in
            (solve)
_arguments "${_arguments_options[@]}" : \
'--threads=[How many threads to use, from 1 to 64. The results are the same for any number]:N:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- A position a line, in OBF \[default\: stdin\]:_files' \
&& ret=0
;;
(gtp)
_arguments "${_arguments_options[@]}" : \
'--level=[The engine'\''s strength\: easy, medium, hard, best or a level'\''s number \[default\: hard\]]:L:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(nboard)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
        esac
    ;;
esac
;;
(go)
_arguments "${_arguments_options[@]}" : \
'--size=[Lines each way\: 9, 13, 19 or any other from 2 to 19 \[default\: 9\]]:N:_default' \
'--komi=[White'\''s points for moving second \[default\: 7.5 or the rules'\'' own, or 0.5 with a handicap\]]:N:_default' \
'--handicap=[Black starts with 2 to 9 stones, and White moves first; 1 only lowers the komi]:N:_default' \
'--rules=[The rules\: area, chinese, japanese, aga, nz, or auto for a file'\''s own \[default\: area\]]:R:_default' \
'--player1=[Who moves first\: human, easy, medium, hard, best, exec\:COMMAND or gtp\:COMMAND]:WHO:_default' \
'--player2=[Who moves second \[default\: medium, or human against the computer\]]:WHO:_default' \
'(--player2)--level=[The computer'\''s strength\: easy, medium, hard, best, 1 to 11, or auto to follow your results]:L:(easy medium hard best auto 1 2 3 4 5 6 7 8 9 10 11)' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--watch[Let the computer play in place of every person]' \
'--json[Read an action a line, and print a JSON object a line]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- An SGF file, to go on from its last move:_files' \
":: :_cli-games__subcmd__go_commands" \
"*::: :->go" \
&& ret=0

    case $state in
    (go)
        words=($line[2] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:cli-games-go-command-$line[2]:"
        case $line[2] in
            (score)
_arguments "${_arguments_options[@]}" : \
'--rules=[The rules\: area, chinese, japanese, aga, nz, or auto for a file'\''s own \[default\: area\]]:R:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- An SGF file, or - for stdin:_files' \
&& ret=0
;;
(estimate)
_arguments "${_arguments_options[@]}" : \
'--rules=[The rules\: area, chinese, japanese, aga, nz, or auto for a file'\''s own \[default\: area\]]:R:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- An SGF file, or - for stdin:_files' \
&& ret=0
;;
(gtp)
_arguments "${_arguments_options[@]}" : \
'--level=[The engine'\''s strength\: easy, medium, hard, best or a level'\''s number \[default\: hard\]]:L:_default' \
'--rules=[The rules\: area, chinese, japanese, aga, nz, or auto for a file'\''s own \[default\: area\]]:R:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(bench)
_arguments "${_arguments_options[@]}" : \
'--weights=[A file that train wrote \[default\: the built-in weights\]]:FILE:_files' \
'--games=[How many games, up to 10,000,000]:N:_default' \
'--threads=[How many threads to use, from 1 to 64. The results are the same for any number]:N:_default' \
'--seed=[The same seed and input give the same game]:N:_default' \
'-h[Print help]' \
'--help[Print help]' \
':records -- Games in SGF, one to a line:_files' \
&& ret=0
;;
        esac
    ;;
esac
;;
(resume)
_arguments "${_arguments_options[@]}" : \
'--player1=[Who moves first\: human, easy, medium, hard, best, exec\:COMMAND or gtp\:COMMAND]:WHO:_default' \
'--player2=[Who moves second]:WHO:_default' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'(--player2)--level=[The computer'\''s strength\: the same as --player2 L]:L:(easy medium hard best auto 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20)' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--watch[Let the computer play in place of every person]' \
'--json[Read an action a line, and print a JSON object a line]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
'::FILE -- A save; without it, your unfinished games are offered:_files' \
&& ret=0
;;
(review)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--json[Print a JSON object for each action]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
':file -- A save, an SGF file, or a Reversi transcript or GGF file; - for stdin:_files' \
'::number -- Show the board before this move, with the better move marked:_default' \
&& ret=0
;;
(practice)
_arguments "${_arguments_options[@]}" : \
'--level=[How hard the made positions are \[default\: as hard as you have come\]]:L:(easy medium hard expert)' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--json[Read an action a line, and print a JSON object a line]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
'::game -- Only this game:(connect4 maze 2048 sudoku minesweeper battleship tetris reversi go)' \
&& ret=0
;;
(stats)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--json[Print a JSON object for each game and level]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
'::game -- Only this game:(connect4 maze 2048 sudoku minesweeper battleship tetris reversi go)' \
&& ret=0
;;
(history)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'--all[List more than the latest 20 on a terminal]' \
'--json[Print a JSON object for each game]' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
'::game -- Only this game:(connect4 maze 2048 sudoku minesweeper battleship tetris reversi go)' \
":: :_cli-games__subcmd__history_commands" \
"*::: :->history" \
&& ret=0

    case $state in
    (history)
        words=($line[2] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:cli-games-history-command-$line[2]:"
        case $line[2] in
            (open)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'-h[Print help]' \
'--help[Print help]' \
'::number -- Its number in the list \[default\: the latest\]:_default' \
&& ret=0
;;
        esac
    ;;
esac
;;
(settings)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
'*::words -- keys, narrate, color or GAME.level, and then its value:_default' \
&& ret=0
;;
(match)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
":: :_cli-games__subcmd__match_commands" \
"*::: :->match" \
&& ret=0

    case $state in
    (match)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:cli-games-match-command-$line[1]:"
        case $line[1] in
            (connect4)
_arguments "${_arguments_options[@]}" : \
'--player1=[The player to measure\: easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--player2=[Its opponent \[default\: medium\]]:WHO:_default' \
'(--player2)--level=[The computer'\''s strength\: easy, medium, hard, best, 1 to 11, or auto to follow your results]:L:(easy medium hard best auto 1 2 3 4 5 6 7 8 9 10 11)' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--games=[How many games to play]:N:_default' \
'--jobs=[How many games to play at once, from 1 to 64. The results are the same for any number]:N:_default' \
'--opening=[Start each pair of games with so many random actions \[default\: 4 if games might repeat, else 0\]]:N:_default' \
'--records=[Write each game there as a save]:FOLDER:_files' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--json[Print a JSON object for each game, in place of the figures]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(maze)
_arguments "${_arguments_options[@]}" : \
'--level=[Play random maps that are so hard]:L:(easy medium hard)' \
'--player1=[The player to measure\: easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--games=[How many games to play]:N:_default' \
'--jobs=[How many games to play at once, from 1 to 64. The results are the same for any number]:N:_default' \
'--opening=[Start each pair of games with so many random actions \[default\: 4 if games might repeat, else 0\]]:N:_default' \
'--records=[Write each game there as a save]:FOLDER:_files' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--fog[Show only the squares that you have seen]' \
'--json[Print a JSON object for each game, in place of the figures]' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- A map file, a folder of maps, a built-in map'\''s name, random, or - for stdin:_files' \
&& ret=0
;;
(2048)
_arguments "${_arguments_options[@]}" : \
'--target=[The tile that wins]:N:_default' \
'--level=[The AI'\''s strength]:L:(easy medium hard best)' \
'--player1=[The player to measure\: easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--games=[How many games to play]:N:_default' \
'--jobs=[How many games to play at once, from 1 to 64. The results are the same for any number]:N:_default' \
'--opening=[Start each pair of games with so many random actions \[default\: 4 if games might repeat, else 0\]]:N:_default' \
'--records=[Write each game there as a save]:FOLDER:_files' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--json[Print a JSON object for each game, in place of the figures]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(sudoku)
_arguments "${_arguments_options[@]}" : \
'--level=[How hard a new puzzle is]:L:(easy medium hard expert master)' \
'--player1=[The player to measure\: easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--games=[How many games to play]:N:_default' \
'--jobs=[How many games to play at once, from 1 to 64. The results are the same for any number]:N:_default' \
'--opening=[Start each pair of games with so many random actions \[default\: 4 if games might repeat, else 0\]]:N:_default' \
'--records=[Write each game there as a save]:FOLDER:_files' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--json[Print a JSON object for each game, in place of the figures]' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- Puzzles to play, or - for one on stdin:_files' \
&& ret=0
;;
(minesweeper)
_arguments "${_arguments_options[@]}" : \
'--level=[9 by 9 with 10 mines (the default), 16 by 16 with 40, or 16 by 30 with 99]:L:(beginner intermediate expert)' \
'--rows=[From 1 to 100]:R:_default' \
'--cols=[From 1 to 100]:C:_default' \
'--mines=[How many mines there are in all \[default for play\: as dense as the level\]]:N:_default' \
'--player1=[The player to measure\: easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--games=[How many games to play]:N:_default' \
'--jobs=[How many games to play at once, from 1 to 64. The results are the same for any number]:N:_default' \
'--opening=[Start each pair of games with so many random actions \[default\: 4 if games might repeat, else 0\]]:N:_default' \
'--records=[Write each game there as a save]:FOLDER:_files' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--no-guess[Lay the mines so that logic alone clears the board]' \
'--json[Print a JSON object for each game, in place of the figures]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(battleship)
_arguments "${_arguments_options[@]}" : \
'--player1=[The player to measure\: easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--player2=[Its opponent \[default\: medium\]]:WHO:_default' \
'(--player2)--level=[The computer'\''s strength\: the same as --player2 L]:L:(easy medium hard best)' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--games=[How many games to play]:N:_default' \
'--jobs=[How many games to play at once, from 1 to 64. The results are the same for any number]:N:_default' \
'--opening=[Start each pair of games with so many random actions \[default\: 4 if games might repeat, else 0\]]:N:_default' \
'--records=[Write each game there as a save]:FOLDER:_files' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--json[Print a JSON object for each game, in place of the figures]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(tetris)
_arguments "${_arguments_options[@]}" : \
'--mode=[Play to 150 lines, or to 40]:M:(marathon sprint)' \
'--player1=[The player to measure\: easy, medium, hard, best or exec\:COMMAND]:WHO:_default' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--games=[How many games to play]:N:_default' \
'--jobs=[How many games to play at once, from 1 to 64. The results are the same for any number]:N:_default' \
'--opening=[Start each pair of games with so many random actions \[default\: 4 if games might repeat, else 0\]]:N:_default' \
'--records=[Write each game there as a save]:FOLDER:_files' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--json[Print a JSON object for each game, in place of the figures]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(reversi)
_arguments "${_arguments_options[@]}" : \
'--player1=[The player to measure\: easy, medium, hard, best, exec\:COMMAND or gtp\:COMMAND]:WHO:_default' \
'--player2=[Its opponent \[default\: medium\]]:WHO:_default' \
'(--player2)--level=[The computer'\''s strength\: easy, medium, hard, best, 1 to 15, or auto to follow your results]:L:(easy medium hard best auto 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--games=[How many games to play]:N:_default' \
'--jobs=[How many games to play at once, from 1 to 64. The results are the same for any number]:N:_default' \
'--opening=[Start each pair of games with so many random actions \[default\: 4 if games might repeat, else 0\]]:N:_default' \
'--records=[Write each game there as a save]:FOLDER:_files' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--json[Print a JSON object for each game, in place of the figures]' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- A transcript such as f5d6c3, a GGF game or an OBF position, to go on from:_files' \
&& ret=0
;;
(go)
_arguments "${_arguments_options[@]}" : \
'--size=[Lines each way\: 9, 13, 19 or any other from 2 to 19 \[default\: 9\]]:N:_default' \
'--komi=[White'\''s points for moving second \[default\: 7.5 or the rules'\'' own, or 0.5 with a handicap\]]:N:_default' \
'--handicap=[Black starts with 2 to 9 stones, and White moves first; 1 only lowers the komi]:N:_default' \
'--rules=[The rules\: area, chinese, japanese, aga, nz, or auto for a file'\''s own \[default\: area\]]:R:_default' \
'--player1=[The player to measure\: easy, medium, hard, best, exec\:COMMAND or gtp\:COMMAND]:WHO:_default' \
'--player2=[Its opponent \[default\: medium\]]:WHO:_default' \
'(--player2)--level=[The computer'\''s strength\: easy, medium, hard, best, 1 to 11, or auto to follow your results]:L:(easy medium hard best auto 1 2 3 4 5 6 7 8 9 10 11)' \
'--move-time=[How long a program may take over an action \[default\: 10000\]]:MS:_default' \
'--games=[How many games to play]:N:_default' \
'--jobs=[How many games to play at once, from 1 to 64. The results are the same for any number]:N:_default' \
'--opening=[Start each pair of games with so many random actions \[default\: 4 if games might repeat, else 0\]]:N:_default' \
'--records=[Write each game there as a save]:FOLDER:_files' \
'--seed=[The same seed and input give the same game]:N:_default' \
'--json[Print a JSON object for each game, in place of the figures]' \
'-h[Print help]' \
'--help[Print help]' \
'::file -- An SGF file, to go on from its last move:_files' \
&& ret=0
;;
        esac
    ;;
esac
;;
(completions)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and input give the same game]:N:_default' \
'--color=[Use colour\: auto (on a terminal), always or never]:WHEN:(auto always never)' \
'--delay=[Milliseconds between moves when only the computer plays]:MS:_default' \
'(--seed)--daily[Today'\''s game, the same for everyone\: the seed is the date in UTC]' \
'--keys[Play on one screen, a key at a time]' \
'--narrate[Words in place of boards, for screen readers]' \
'(--keys)--no-keys[Play by lines, whatever the settings say]' \
'(--narrate)--no-narrate[Show boards, whatever the settings say]' \
'-h[Print help]' \
'--help[Print help]' \
':shell:(bash zsh fish)' \
&& ret=0
;;
        esac
    ;;
esac
}

(( $+functions[_cli-games_commands] )) ||
_cli-games_commands() {
    local commands; commands=(
'connect4:Drop pieces and be the first to line up four' \
'maze:Reach the exit before your moves run out' \
'2048:Slide and merge tiles, or watch the AI' \
'sudoku:Fill the grid with digits, with hints that teach' \
'minesweeper:Clear the field without setting off a mine' \
'battleship:Find and sink the computer'\''s fleet' \
'life:Watch patterns of cells live, move and die' \
'tetris:Fit falling pieces into rows, a turn at a time' \
'reversi:Turn your opponent'\''s discs, and end with more' \
'go:Surround more of the board with your stones' \
'resume:Go on with a saved or unfinished game' \
'review:See the moves that mattered in a saved or recorded game' \
'practice:Practise your own mistakes, and positions with proved answers' \
'stats:Show your results and records' \
'history:List the games that you have played, or open one' \
'settings:Show or keep the options that you always want' \
'match:Play a series between engines or programs, and print its figures' \
'completions:Print the script that lets your shell complete these commands' \
    )
    _describe -t commands 'cli-games commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__2048_commands] )) ||
_cli-games__subcmd__2048_commands() {
    local commands; commands=(
'move:Print the AI'\''s move for each board\: w, a, s, d, or - if it is stuck' \
'bench:Let the AI play games to their end (10 unless told), and print its strength and cost' \
    )
    _describe -t commands 'cli-games 2048 commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__2048__subcmd__bench_commands] )) ||
_cli-games__subcmd__2048__subcmd__bench_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games 2048 bench commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__2048__subcmd__move_commands] )) ||
_cli-games__subcmd__2048__subcmd__move_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games 2048 move commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__battleship_commands] )) ||
_cli-games__subcmd__battleship_commands() {
    local commands; commands=(
'bench:Shoot at uniformly random fleets (1,000 unless told), and print the mean shots and the cost' \
    )
    _describe -t commands 'cli-games battleship commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__battleship__subcmd__bench_commands] )) ||
_cli-games__subcmd__battleship__subcmd__bench_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games battleship bench commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__completions_commands] )) ||
_cli-games__subcmd__completions_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games completions commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__connect4_commands] )) ||
_cli-games__subcmd__connect4_commands() {
    local commands; commands=(
'solve:Print the exact score of each position' \
    )
    _describe -t commands 'cli-games connect4 commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__connect4__subcmd__solve_commands] )) ||
_cli-games__subcmd__connect4__subcmd__solve_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games connect4 solve commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__go_commands] )) ||
_cli-games__subcmd__go_commands() {
    local commands; commands=(
'score:Print a game'\''s score, such as B+3.5' \
'estimate:Show who owns what after a game'\''s last move' \
'gtp:Play for another program, through the Go Text Protocol' \
'bench:Measure the network on people'\''s games\: its first choices and its speed' \
    )
    _describe -t commands 'cli-games go commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__go__subcmd__bench_commands] )) ||
_cli-games__subcmd__go__subcmd__bench_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games go bench commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__go__subcmd__estimate_commands] )) ||
_cli-games__subcmd__go__subcmd__estimate_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games go estimate commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__go__subcmd__gtp_commands] )) ||
_cli-games__subcmd__go__subcmd__gtp_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games go gtp commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__go__subcmd__score_commands] )) ||
_cli-games__subcmd__go__subcmd__score_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games go score commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__history_commands] )) ||
_cli-games__subcmd__history_commands() {
    local commands; commands=(
'open:Open a game at its end, where review and undo work' \
    )
    _describe -t commands 'cli-games history commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__history__subcmd__open_commands] )) ||
_cli-games__subcmd__history__subcmd__open_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games history open commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__life_commands] )) ||
_cli-games__subcmd__life_commands() {
    local commands; commands=(
'run:Print a pattern'\''s population after some generations' \
    )
    _describe -t commands 'cli-games life commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__life__subcmd__run_commands] )) ||
_cli-games__subcmd__life__subcmd__run_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games life run commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__match_commands] )) ||
_cli-games__subcmd__match_commands() {
    local commands; commands=(
'connect4:Drop pieces and be the first to line up four' \
'maze:Reach the exit before your moves run out' \
'2048:Slide and merge tiles, or watch the AI' \
'sudoku:Fill the grid with digits, with hints that teach' \
'minesweeper:Clear the field without setting off a mine' \
'battleship:Find and sink the computer'\''s fleet' \
'tetris:Fit falling pieces into rows, a turn at a time' \
'reversi:Turn your opponent'\''s discs, and end with more' \
'go:Surround more of the board with your stones' \
    )
    _describe -t commands 'cli-games match commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__match__subcmd__2048_commands] )) ||
_cli-games__subcmd__match__subcmd__2048_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games match 2048 commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__match__subcmd__battleship_commands] )) ||
_cli-games__subcmd__match__subcmd__battleship_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games match battleship commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__match__subcmd__connect4_commands] )) ||
_cli-games__subcmd__match__subcmd__connect4_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games match connect4 commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__match__subcmd__go_commands] )) ||
_cli-games__subcmd__match__subcmd__go_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games match go commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__match__subcmd__maze_commands] )) ||
_cli-games__subcmd__match__subcmd__maze_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games match maze commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__match__subcmd__minesweeper_commands] )) ||
_cli-games__subcmd__match__subcmd__minesweeper_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games match minesweeper commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__match__subcmd__reversi_commands] )) ||
_cli-games__subcmd__match__subcmd__reversi_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games match reversi commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__match__subcmd__sudoku_commands] )) ||
_cli-games__subcmd__match__subcmd__sudoku_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games match sudoku commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__match__subcmd__tetris_commands] )) ||
_cli-games__subcmd__match__subcmd__tetris_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games match tetris commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__maze_commands] )) ||
_cli-games__subcmd__maze_commands() {
    local commands; commands=(
'check:Print every fault of each map, or its shortest route'\''s length and its spare moves' \
'solve:Print a shortest route, a direction a line' \
'generate:Print a new map that can be won' \
    )
    _describe -t commands 'cli-games maze commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__maze__subcmd__check_commands] )) ||
_cli-games__subcmd__maze__subcmd__check_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games maze check commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__maze__subcmd__generate_commands] )) ||
_cli-games__subcmd__maze__subcmd__generate_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games maze generate commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__maze__subcmd__solve_commands] )) ||
_cli-games__subcmd__maze__subcmd__solve_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games maze solve commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__minesweeper_commands] )) ||
_cli-games__subcmd__minesweeper_commands() {
    local commands; commands=(
'odds:Print the exact chance of a mine in each covered cell; needs --mines' \
'bench:Let the AI play (1,000 expert games unless told), and print its win rate and cost' \
    )
    _describe -t commands 'cli-games minesweeper commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__minesweeper__subcmd__bench_commands] )) ||
_cli-games__subcmd__minesweeper__subcmd__bench_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games minesweeper bench commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__minesweeper__subcmd__odds_commands] )) ||
_cli-games__subcmd__minesweeper__subcmd__odds_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games minesweeper odds commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__practice_commands] )) ||
_cli-games__subcmd__practice_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games practice commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__resume_commands] )) ||
_cli-games__subcmd__resume_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games resume commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__reversi_commands] )) ||
_cli-games__subcmd__reversi_commands() {
    local commands; commands=(
'solve:Print a best move and the exact score of each position' \
'gtp:Play for another program, through the Go Text Protocol' \
'nboard:Play and analyse for another program, through the NBoard protocol' \
    )
    _describe -t commands 'cli-games reversi commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__reversi__subcmd__gtp_commands] )) ||
_cli-games__subcmd__reversi__subcmd__gtp_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games reversi gtp commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__reversi__subcmd__nboard_commands] )) ||
_cli-games__subcmd__reversi__subcmd__nboard_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games reversi nboard commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__reversi__subcmd__solve_commands] )) ||
_cli-games__subcmd__reversi__subcmd__solve_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games reversi solve commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__review_commands] )) ||
_cli-games__subcmd__review_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games review commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__settings_commands] )) ||
_cli-games__subcmd__settings_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games settings commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__stats_commands] )) ||
_cli-games__subcmd__stats_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games stats commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__sudoku_commands] )) ||
_cli-games__subcmd__sudoku_commands() {
    local commands; commands=(
'solve:Print each puzzle'\''s solution as 81 digits, or none, or multiple' \
'rate:Print the hardest technique that each puzzle needs, or none, or multiple' \
'generate:Print new puzzles, as 81 characters a line' \
    )
    _describe -t commands 'cli-games sudoku commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__sudoku__subcmd__generate_commands] )) ||
_cli-games__subcmd__sudoku__subcmd__generate_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games sudoku generate commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__sudoku__subcmd__rate_commands] )) ||
_cli-games__subcmd__sudoku__subcmd__rate_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games sudoku rate commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__sudoku__subcmd__solve_commands] )) ||
_cli-games__subcmd__sudoku__subcmd__solve_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games sudoku solve commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__tetris_commands] )) ||
_cli-games__subcmd__tetris_commands() {
    local commands; commands=(
'bench:Let the AI play (100 games unless told), and print its mean lines and its speed' \
    )
    _describe -t commands 'cli-games tetris commands' commands "$@"
}
(( $+functions[_cli-games__subcmd__tetris__subcmd__bench_commands] )) ||
_cli-games__subcmd__tetris__subcmd__bench_commands() {
    local commands; commands=()
    _describe -t commands 'cli-games tetris bench commands' commands "$@"
}

if [ "$funcstack[1]" = "_cli-games" ]; then
    _cli-games "$@"
else
    compdef _cli-games cli-games
fi
