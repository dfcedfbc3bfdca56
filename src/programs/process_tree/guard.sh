# The guard reads the number of a session's leader, and kills its processes once the input ends. The
# system ends that input however the game dies, even by a signal that cannot be caught.
#
# This text is the guard's command line. It never names the game, so that `pkill -f` spares the guard.

trap '' HUP INT PIPE TERM

# This lists the children of a process. On Linux it also lists the session that the process leads,
# which has those whose parents have exited.
relatives_of() {
    if [ -r /proc/self/stat ]; then
        grep -lsE "\) . ([0-9]+ [0-9]+ )?$1 [^)]*\$" /proc/[0-9]*/stat
    else
        pgrep -P "$1"
    fi
}

# A process is stopped first, so that it starts no other. Its number is printed for the game to reap.
kill_tree() {
    kill -s STOP "$1" && echo "$1"
    for relative in $(relatives_of "$1"); do
        relative=${relative#/proc/}
        relative=${relative%/stat}
        [ "$relative" = "$1" ] || kill_tree "$relative"
    done
    kill -s KILL -- "-$1"
    kill -s KILL "$1"
}

read -r leader || exit
read -r _
kill_tree "$leader"
