# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_cli_games_global_optspecs
    string join \n seed= daily keys narrate color= delay= no-keys no-narrate h/help V/version
end

function __fish_cli_games_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_cli_games_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_cli_games_using_subcommand
    set -l cmd (__fish_cli_games_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c cli-games -n "__fish_cli_games_needs_command" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_needs_command" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_needs_command" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_needs_command" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_needs_command" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_needs_command" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_needs_command" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_needs_command" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_needs_command" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_needs_command" -s V -l version -d 'Print version'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "connect4" -d 'Drop pieces and be the first to line up four'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "maze" -d 'Reach the exit before your moves run out'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "2048" -d 'Slide and merge tiles, or watch the AI'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "sudoku" -d 'Fill the grid with digits, with hints that teach'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "minesweeper" -d 'Clear the field without setting off a mine'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "battleship" -d 'Find and sink the computer\'s fleet'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "life" -d 'Watch patterns of cells live, move and die'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "tetris" -d 'Fit falling pieces into rows, a turn at a time'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "reversi" -d 'Turn your opponent\'s discs, and end with more'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "go" -d 'Surround more of the board with your stones'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "resume" -d 'Go on with a saved or unfinished game'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "review" -d 'See the moves that mattered in a saved or recorded game'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "practice" -d 'Practise your own mistakes, and positions with proved answers'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "stats" -d 'Show your results and records'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "history" -d 'List the games that you have played, or open one'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "settings" -d 'Show or keep the options that you always want'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "match" -d 'Play a series between engines or programs, and print its figures'
complete -c cli-games -n "__fish_cli_games_needs_command" -f -a "completions" -d 'Print the script that lets your shell complete these commands'
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -l player1 -d 'Who moves first: human, easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -l player2 -d 'Who moves second [default: human]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -l level -d 'The computer\'s strength: easy, medium, hard, best, 1 to 11, or auto to follow your results' -r -f -a "easy\t''
medium\t''
hard\t''
best\t''
auto\t''
1\t''
2\t''
3\t''
4\t''
5\t''
6\t''
7\t''
8\t''
9\t''
10\t''
11\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -l watch -d 'Let the computer play in place of every person'
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -l json -d 'Read an action a line, and print a JSON object a line'
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and not __fish_seen_subcommand_from solve" -f -a "solve" -d 'Print the exact score of each position'
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and __fish_seen_subcommand_from solve" -l threads -d 'How many threads to use, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and __fish_seen_subcommand_from solve" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and __fish_seen_subcommand_from solve" -l all -d 'Print a score for each column, or - for a full one'
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and __fish_seen_subcommand_from solve" -l no-book -d 'Search even where the opening book has the answer'
complete -c cli-games -n "__fish_cli_games_using_subcommand connect4; and __fish_seen_subcommand_from solve" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -l level -d 'Play random maps that are so hard' -r -f -a "easy\t''
medium\t''
hard\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -l player1 -d 'Who plays: human, easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -l fog -d 'Show only the squares that you have seen'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -l watch -d 'Let the computer play in place of every person'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -l json -d 'Read an action a line, and print a JSON object a line'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -a "check" -d 'Print every fault of each map, or its shortest route\'s length and its spare moves'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -a "solve" -d 'Print a shortest route, a direction a line'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and not __fish_seen_subcommand_from check solve generate" -a "generate" -d 'Print a new map that can be won'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and __fish_seen_subcommand_from check" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and __fish_seen_subcommand_from check" -l fix -d 'Print one map with a correct header, which it need not have at all'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and __fish_seen_subcommand_from solve" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and __fish_seen_subcommand_from solve" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and __fish_seen_subcommand_from generate" -l rows -d 'From 1 to 4096; the default suits the level' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and __fish_seen_subcommand_from generate" -l cols -d 'From 1 to 4096; the default suits the level' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and __fish_seen_subcommand_from generate" -l level -d 'Harder maps have fewer loops, more dead ends and fewer spare moves' -r -f -a "easy\t''
medium\t''
hard\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and __fish_seen_subcommand_from generate" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand maze; and __fish_seen_subcommand_from generate" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -l target -d 'The tile that wins' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -l level -d 'The AI\'s strength' -r -f -a "easy\t''
medium\t''
hard\t''
best\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -l player1 -d 'Who plays: human, easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -l watch -d 'Let the computer play in place of every person'
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -l json -d 'Read an action a line, and print a JSON object a line'
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -f -a "move" -d 'Print the AI\'s move for each board: w, a, s, d, or - if it is stuck'
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and not __fish_seen_subcommand_from move bench" -f -a "bench" -d 'Let the AI play games to their end (10 unless told), and print its strength and cost'
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and __fish_seen_subcommand_from move" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and __fish_seen_subcommand_from move" -l level -d 'The AI\'s strength' -r -f -a "easy\t''
medium\t''
hard\t''
best\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and __fish_seen_subcommand_from move" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and __fish_seen_subcommand_from bench" -l games -d 'How many games, up to 10,000,000' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and __fish_seen_subcommand_from bench" -l threads -d 'How many threads to use, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and __fish_seen_subcommand_from bench" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and __fish_seen_subcommand_from bench" -l level -d 'The AI\'s strength' -r -f -a "easy\t''
medium\t''
hard\t''
best\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand 2048; and __fish_seen_subcommand_from bench" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -l level -d 'How hard a new puzzle is' -r -f -a "easy\t''
medium\t''
hard\t''
expert\t''
master\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -l player1 -d 'Who plays: human, easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -l watch -d 'Let the computer play in place of every person'
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -l json -d 'Read an action a line, and print a JSON object a line'
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -a "solve" -d 'Print each puzzle\'s solution as 81 digits, or none, or multiple'
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -a "rate" -d 'Print the hardest technique that each puzzle needs, or none, or multiple'
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and not __fish_seen_subcommand_from solve rate generate" -a "generate" -d 'Print new puzzles, as 81 characters a line'
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -l level -d 'How hard a new puzzle is' -r -f -a "easy\t''
medium\t''
hard\t''
expert\t''
master\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and __fish_seen_subcommand_from solve" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and __fish_seen_subcommand_from rate" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and __fish_seen_subcommand_from rate" -l level -d 'How hard a new puzzle is' -r -f -a "easy\t''
medium\t''
hard\t''
expert\t''
master\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and __fish_seen_subcommand_from rate" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l count -d 'How many' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -l level -d 'How hard a new puzzle is' -r -f -a "easy\t''
medium\t''
hard\t''
expert\t''
master\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand sudoku; and __fish_seen_subcommand_from generate" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l level -d '9 by 9 with 10 mines (the default), 16 by 16 with 40, or 16 by 30 with 99' -r -f -a "beginner\t''
intermediate\t''
expert\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l rows -d 'From 1 to 100' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l cols -d 'From 1 to 100' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l mines -d 'How many mines there are in all [default for play: as dense as the level]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l player1 -d 'Who plays: human, easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l no-guess -d 'Lay the mines so that logic alone clears the board'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l watch -d 'Let the computer play in place of every person'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l json -d 'Read an action a line, and print a JSON object a line'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -f -a "odds" -d 'Print the exact chance of a mine in each covered cell; needs --mines'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and not __fish_seen_subcommand_from odds bench" -f -a "bench" -d 'Let the AI play (1,000 expert games unless told), and print its win rate and cost'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from odds" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from odds" -l level -d '9 by 9 with 10 mines (the default), 16 by 16 with 40, or 16 by 30 with 99' -r -f -a "beginner\t''
intermediate\t''
expert\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from odds" -l rows -d 'From 1 to 100' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from odds" -l cols -d 'From 1 to 100' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from odds" -l mines -d 'How many mines there are in all [default for play: as dense as the level]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from odds" -l no-guess -d 'Lay the mines so that logic alone clears the board'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from odds" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from bench" -l games -d 'How many games, up to 10,000,000' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from bench" -l threads -d 'How many threads to use, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from bench" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from bench" -l level -d '9 by 9 with 10 mines (the default), 16 by 16 with 40, or 16 by 30 with 99' -r -f -a "beginner\t''
intermediate\t''
expert\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from bench" -l rows -d 'From 1 to 100' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from bench" -l cols -d 'From 1 to 100' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from bench" -l mines -d 'How many mines there are in all [default for play: as dense as the level]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from bench" -l no-guess -d 'Lay the mines so that logic alone clears the board'
complete -c cli-games -n "__fish_cli_games_using_subcommand minesweeper; and __fish_seen_subcommand_from bench" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -l player1 -d 'Who moves first: human, easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -l player2 -d 'Who moves second [default: medium; it cannot be human]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -l level -d 'The computer\'s strength: the same as --player2 L' -r -f -a "easy\t''
medium\t''
hard\t''
best\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -l watch -d 'Let the computer play in place of every person'
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -l json -d 'Read an action a line, and print a JSON object a line'
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and not __fish_seen_subcommand_from bench" -f -a "bench" -d 'Shoot at uniformly random fleets (1,000 unless told), and print the mean shots and the cost'
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and __fish_seen_subcommand_from bench" -l level -d 'The computer\'s strength [default: best]' -r -f -a "easy\t''
medium\t''
hard\t''
best\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and __fish_seen_subcommand_from bench" -l games -d 'How many games, up to 10,000,000' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and __fish_seen_subcommand_from bench" -l threads -d 'How many threads to use, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and __fish_seen_subcommand_from bench" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand battleship; and __fish_seen_subcommand_from bench" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -l rule -d 'A rule such as B36/S23, B2-a/S12 or B3/S23:T40,20, in place of the pattern\'s own' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -l player1 -d 'Who plays: human, easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -l wrap -d 'Play on a board that fits the screen, and wraps around at its edges'
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -l watch -d 'Let the computer play in place of every person'
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -l json -d 'Read an action a line, and print a JSON object a line'
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and not __fish_seen_subcommand_from run" -a "run" -d 'Print a pattern\'s population after some generations'
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and __fish_seen_subcommand_from run" -l generations -d 'Up to 2^60' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and __fish_seen_subcommand_from run" -l output -d 'Write the result as RLE, or as macrocell if the name ends in .mc' -r -F
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and __fish_seen_subcommand_from run" -l memory -d 'The most memory to use for running, in MB' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and __fish_seen_subcommand_from run" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and __fish_seen_subcommand_from run" -l rule -d 'A rule such as B36/S23, B2-a/S12 or B3/S23:T40,20, in place of the pattern\'s own' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and __fish_seen_subcommand_from run" -l macrocell -d 'Write macrocell, whatever the output\'s name'
complete -c cli-games -n "__fish_cli_games_using_subcommand life; and __fish_seen_subcommand_from run" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -l mode -d 'Play to 150 lines, or to 40' -r -f -a "marathon\t''
sprint\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -l player1 -d 'Who plays: human, easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -l watch -d 'Let the computer play in place of every person'
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -l json -d 'Read an action a line, and print a JSON object a line'
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and not __fish_seen_subcommand_from bench" -f -a "bench" -d 'Let the AI play (100 games unless told), and print its mean lines and its speed'
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and __fish_seen_subcommand_from bench" -l height -d 'The well\'s height, from 4 to 20' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and __fish_seen_subcommand_from bench" -l max-lines -d 'Stop a game here. In a full well, one may otherwise go on for hours' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and __fish_seen_subcommand_from bench" -l games -d 'How many games, up to 10,000,000' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and __fish_seen_subcommand_from bench" -l threads -d 'How many threads to use, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and __fish_seen_subcommand_from bench" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand tetris; and __fish_seen_subcommand_from bench" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -l player1 -d 'Who moves first: human, easy, medium, hard, best, exec:COMMAND or gtp:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -l player2 -d 'Who moves second [default: medium, or human against the computer]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -l level -d 'The computer\'s strength: easy, medium, hard, best, 1 to 15, or auto to follow your results' -r -f -a "easy\t''
medium\t''
hard\t''
best\t''
auto\t''
1\t''
2\t''
3\t''
4\t''
5\t''
6\t''
7\t''
8\t''
9\t''
10\t''
11\t''
12\t''
13\t''
14\t''
15\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -l watch -d 'Let the computer play in place of every person'
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -l json -d 'Read an action a line, and print a JSON object a line'
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -a "solve" -d 'Print a best move and the exact score of each position'
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -a "gtp" -d 'Play for another program, through the Go Text Protocol'
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and not __fish_seen_subcommand_from solve gtp nboard" -a "nboard" -d 'Play and analyse for another program, through the NBoard protocol'
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and __fish_seen_subcommand_from solve" -l threads -d 'How many threads to use, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and __fish_seen_subcommand_from solve" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and __fish_seen_subcommand_from solve" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and __fish_seen_subcommand_from gtp" -l level -d 'The engine\'s strength: easy, medium, hard, best or a level\'s number [default: hard]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and __fish_seen_subcommand_from gtp" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and __fish_seen_subcommand_from gtp" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and __fish_seen_subcommand_from nboard" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand reversi; and __fish_seen_subcommand_from nboard" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l size -d 'Lines each way: 9, 13, 19 or any other from 2 to 19 [default: 9]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l komi -d 'White\'s points for moving second [default: 7.5 or the rules\' own, or 0.5 with a handicap]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l handicap -d 'Black starts with 2 to 9 stones, and White moves first; 1 only lowers the komi' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l rules -d 'The rules: area, chinese, japanese, aga, nz, or auto for a file\'s own [default: area]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l player1 -d 'Who moves first: human, easy, medium, hard, best, exec:COMMAND or gtp:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l player2 -d 'Who moves second [default: medium, or human against the computer]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l level -d 'The computer\'s strength: easy, medium, hard, best, 1 to 11, or auto to follow your results' -r -f -a "easy\t''
medium\t''
hard\t''
best\t''
auto\t''
1\t''
2\t''
3\t''
4\t''
5\t''
6\t''
7\t''
8\t''
9\t''
10\t''
11\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l watch -d 'Let the computer play in place of every person'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l json -d 'Read an action a line, and print a JSON object a line'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -a "score" -d 'Print a game\'s score, such as B+3.5'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -a "estimate" -d 'Show who owns what after a game\'s last move'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -a "gtp" -d 'Play for another program, through the Go Text Protocol'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and not __fish_seen_subcommand_from score estimate gtp bench" -a "bench" -d 'Measure the network on people\'s games: its first choices and its speed'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from score" -l rules -d 'The rules: area, chinese, japanese, aga, nz, or auto for a file\'s own [default: area]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from score" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from score" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from estimate" -l rules -d 'The rules: area, chinese, japanese, aga, nz, or auto for a file\'s own [default: area]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from estimate" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from estimate" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from gtp" -l level -d 'The engine\'s strength: easy, medium, hard, best or a level\'s number [default: hard]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from gtp" -l rules -d 'The rules: area, chinese, japanese, aga, nz, or auto for a file\'s own [default: area]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from gtp" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from gtp" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from bench" -l weights -d 'A file that train wrote [default: the built-in weights]' -r -F
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from bench" -l games -d 'How many games, up to 10,000,000' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from bench" -l threads -d 'How many threads to use, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from bench" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand go; and __fish_seen_subcommand_from bench" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -l player1 -d 'Who moves first: human, easy, medium, hard, best, exec:COMMAND or gtp:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -l player2 -d 'Who moves second' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -l level -d 'The computer\'s strength: the same as --player2 L' -r -f -a "easy\t''
medium\t''
hard\t''
best\t''
auto\t''
1\t''
2\t''
3\t''
4\t''
5\t''
6\t''
7\t''
8\t''
9\t''
10\t''
11\t''
12\t''
13\t''
14\t''
15\t''
16\t''
17\t''
18\t''
19\t''
20\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -l watch -d 'Let the computer play in place of every person'
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -l json -d 'Read an action a line, and print a JSON object a line'
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand resume" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand review" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand review" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand review" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand review" -l json -d 'Print a JSON object for each action'
complete -c cli-games -n "__fish_cli_games_using_subcommand review" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand review" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand review" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand review" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand review" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand review" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand practice" -l level -d 'How hard the made positions are [default: as hard as you have come]' -r -f -a "easy\t''
medium\t''
hard\t''
expert\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand practice" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand practice" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand practice" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand practice" -l json -d 'Read an action a line, and print a JSON object a line'
complete -c cli-games -n "__fish_cli_games_using_subcommand practice" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand practice" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand practice" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand practice" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand practice" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand practice" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand stats" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand stats" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand stats" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand stats" -l json -d 'Print a JSON object for each game and level'
complete -c cli-games -n "__fish_cli_games_using_subcommand stats" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand stats" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand stats" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand stats" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand stats" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand stats" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand history; and not __fish_seen_subcommand_from open" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand history; and not __fish_seen_subcommand_from open" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand history; and not __fish_seen_subcommand_from open" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand history; and not __fish_seen_subcommand_from open" -l all -d 'List more than the latest 20 on a terminal'
complete -c cli-games -n "__fish_cli_games_using_subcommand history; and not __fish_seen_subcommand_from open" -l json -d 'Print a JSON object for each game'
complete -c cli-games -n "__fish_cli_games_using_subcommand history; and not __fish_seen_subcommand_from open" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand history; and not __fish_seen_subcommand_from open" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand history; and not __fish_seen_subcommand_from open" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand history; and not __fish_seen_subcommand_from open" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand history; and not __fish_seen_subcommand_from open" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand history; and not __fish_seen_subcommand_from open" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand history; and not __fish_seen_subcommand_from open" -a "open" -d 'Open a game at its end, where review and undo work'
complete -c cli-games -n "__fish_cli_games_using_subcommand history; and __fish_seen_subcommand_from open" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand history; and __fish_seen_subcommand_from open" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand settings" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand settings" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand settings" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand settings" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand settings" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand settings" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand settings" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand settings" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand settings" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -f -a "connect4" -d 'Drop pieces and be the first to line up four'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -f -a "maze" -d 'Reach the exit before your moves run out'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -f -a "2048" -d 'Slide and merge tiles, or watch the AI'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -f -a "sudoku" -d 'Fill the grid with digits, with hints that teach'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -f -a "minesweeper" -d 'Clear the field without setting off a mine'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -f -a "battleship" -d 'Find and sink the computer\'s fleet'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -f -a "tetris" -d 'Fit falling pieces into rows, a turn at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -f -a "reversi" -d 'Turn your opponent\'s discs, and end with more'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and not __fish_seen_subcommand_from connect4 maze 2048 sudoku minesweeper battleship tetris reversi go" -f -a "go" -d 'Surround more of the board with your stones'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from connect4" -l player1 -d 'The player to measure: easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from connect4" -l player2 -d 'Its opponent [default: medium]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from connect4" -l level -d 'The computer\'s strength: easy, medium, hard, best, 1 to 11, or auto to follow your results' -r -f -a "easy\t''
medium\t''
hard\t''
best\t''
auto\t''
1\t''
2\t''
3\t''
4\t''
5\t''
6\t''
7\t''
8\t''
9\t''
10\t''
11\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from connect4" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from connect4" -l games -d 'How many games to play' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from connect4" -l jobs -d 'How many games to play at once, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from connect4" -l opening -d 'Start each pair of games with so many random actions [default: 4 if games might repeat, else 0]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from connect4" -l records -d 'Write each game there as a save' -r -F
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from connect4" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from connect4" -l json -d 'Print a JSON object for each game, in place of the figures'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from connect4" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from maze" -l level -d 'Play random maps that are so hard' -r -f -a "easy\t''
medium\t''
hard\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from maze" -l player1 -d 'The player to measure: easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from maze" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from maze" -l games -d 'How many games to play' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from maze" -l jobs -d 'How many games to play at once, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from maze" -l opening -d 'Start each pair of games with so many random actions [default: 4 if games might repeat, else 0]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from maze" -l records -d 'Write each game there as a save' -r -F
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from maze" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from maze" -l fog -d 'Show only the squares that you have seen'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from maze" -l json -d 'Print a JSON object for each game, in place of the figures'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from maze" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from 2048" -l target -d 'The tile that wins' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from 2048" -l level -d 'The AI\'s strength' -r -f -a "easy\t''
medium\t''
hard\t''
best\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from 2048" -l player1 -d 'The player to measure: easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from 2048" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from 2048" -l games -d 'How many games to play' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from 2048" -l jobs -d 'How many games to play at once, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from 2048" -l opening -d 'Start each pair of games with so many random actions [default: 4 if games might repeat, else 0]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from 2048" -l records -d 'Write each game there as a save' -r -F
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from 2048" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from 2048" -l json -d 'Print a JSON object for each game, in place of the figures'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from 2048" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from sudoku" -l level -d 'How hard a new puzzle is' -r -f -a "easy\t''
medium\t''
hard\t''
expert\t''
master\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from sudoku" -l player1 -d 'The player to measure: easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from sudoku" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from sudoku" -l games -d 'How many games to play' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from sudoku" -l jobs -d 'How many games to play at once, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from sudoku" -l opening -d 'Start each pair of games with so many random actions [default: 4 if games might repeat, else 0]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from sudoku" -l records -d 'Write each game there as a save' -r -F
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from sudoku" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from sudoku" -l json -d 'Print a JSON object for each game, in place of the figures'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from sudoku" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from minesweeper" -l level -d '9 by 9 with 10 mines (the default), 16 by 16 with 40, or 16 by 30 with 99' -r -f -a "beginner\t''
intermediate\t''
expert\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from minesweeper" -l rows -d 'From 1 to 100' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from minesweeper" -l cols -d 'From 1 to 100' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from minesweeper" -l mines -d 'How many mines there are in all [default for play: as dense as the level]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from minesweeper" -l player1 -d 'The player to measure: easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from minesweeper" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from minesweeper" -l games -d 'How many games to play' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from minesweeper" -l jobs -d 'How many games to play at once, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from minesweeper" -l opening -d 'Start each pair of games with so many random actions [default: 4 if games might repeat, else 0]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from minesweeper" -l records -d 'Write each game there as a save' -r -F
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from minesweeper" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from minesweeper" -l no-guess -d 'Lay the mines so that logic alone clears the board'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from minesweeper" -l json -d 'Print a JSON object for each game, in place of the figures'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from minesweeper" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from battleship" -l player1 -d 'The player to measure: easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from battleship" -l player2 -d 'Its opponent [default: medium]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from battleship" -l level -d 'The computer\'s strength: the same as --player2 L' -r -f -a "easy\t''
medium\t''
hard\t''
best\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from battleship" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from battleship" -l games -d 'How many games to play' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from battleship" -l jobs -d 'How many games to play at once, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from battleship" -l opening -d 'Start each pair of games with so many random actions [default: 4 if games might repeat, else 0]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from battleship" -l records -d 'Write each game there as a save' -r -F
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from battleship" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from battleship" -l json -d 'Print a JSON object for each game, in place of the figures'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from battleship" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from tetris" -l mode -d 'Play to 150 lines, or to 40' -r -f -a "marathon\t''
sprint\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from tetris" -l player1 -d 'The player to measure: easy, medium, hard, best or exec:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from tetris" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from tetris" -l games -d 'How many games to play' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from tetris" -l jobs -d 'How many games to play at once, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from tetris" -l opening -d 'Start each pair of games with so many random actions [default: 4 if games might repeat, else 0]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from tetris" -l records -d 'Write each game there as a save' -r -F
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from tetris" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from tetris" -l json -d 'Print a JSON object for each game, in place of the figures'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from tetris" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from reversi" -l player1 -d 'The player to measure: easy, medium, hard, best, exec:COMMAND or gtp:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from reversi" -l player2 -d 'Its opponent [default: medium]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from reversi" -l level -d 'The computer\'s strength: easy, medium, hard, best, 1 to 15, or auto to follow your results' -r -f -a "easy\t''
medium\t''
hard\t''
best\t''
auto\t''
1\t''
2\t''
3\t''
4\t''
5\t''
6\t''
7\t''
8\t''
9\t''
10\t''
11\t''
12\t''
13\t''
14\t''
15\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from reversi" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from reversi" -l games -d 'How many games to play' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from reversi" -l jobs -d 'How many games to play at once, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from reversi" -l opening -d 'Start each pair of games with so many random actions [default: 4 if games might repeat, else 0]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from reversi" -l records -d 'Write each game there as a save' -r -F
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from reversi" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from reversi" -l json -d 'Print a JSON object for each game, in place of the figures'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from reversi" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -l size -d 'Lines each way: 9, 13, 19 or any other from 2 to 19 [default: 9]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -l komi -d 'White\'s points for moving second [default: 7.5 or the rules\' own, or 0.5 with a handicap]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -l handicap -d 'Black starts with 2 to 9 stones, and White moves first; 1 only lowers the komi' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -l rules -d 'The rules: area, chinese, japanese, aga, nz, or auto for a file\'s own [default: area]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -l player1 -d 'The player to measure: easy, medium, hard, best, exec:COMMAND or gtp:COMMAND' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -l player2 -d 'Its opponent [default: medium]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -l level -d 'The computer\'s strength: easy, medium, hard, best, 1 to 11, or auto to follow your results' -r -f -a "easy\t''
medium\t''
hard\t''
best\t''
auto\t''
1\t''
2\t''
3\t''
4\t''
5\t''
6\t''
7\t''
8\t''
9\t''
10\t''
11\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -l move-time -d 'How long a program may take over an action [default: 10000]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -l games -d 'How many games to play' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -l jobs -d 'How many games to play at once, from 1 to 64. The results are the same for any number' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -l opening -d 'Start each pair of games with so many random actions [default: 4 if games might repeat, else 0]' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -l records -d 'Write each game there as a save' -r -F
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -l json -d 'Print a JSON object for each game, in place of the figures'
complete -c cli-games -n "__fish_cli_games_using_subcommand match; and __fish_seen_subcommand_from go" -s h -l help -d 'Print help'
complete -c cli-games -n "__fish_cli_games_using_subcommand completions" -l seed -d 'The same seed and input give the same game' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand completions" -l color -d 'Use colour: auto (on a terminal), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c cli-games -n "__fish_cli_games_using_subcommand completions" -l delay -d 'Milliseconds between moves when only the computer plays' -r
complete -c cli-games -n "__fish_cli_games_using_subcommand completions" -l daily -d 'Today\'s game, the same for everyone: the seed is the date in UTC'
complete -c cli-games -n "__fish_cli_games_using_subcommand completions" -l keys -d 'Play on one screen, a key at a time'
complete -c cli-games -n "__fish_cli_games_using_subcommand completions" -l narrate -d 'Words in place of boards, for screen readers'
complete -c cli-games -n "__fish_cli_games_using_subcommand completions" -l no-keys -d 'Play by lines, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand completions" -l no-narrate -d 'Show boards, whatever the settings say'
complete -c cli-games -n "__fish_cli_games_using_subcommand completions" -s h -l help -d 'Print help'
