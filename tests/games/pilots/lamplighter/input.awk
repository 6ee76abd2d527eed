# usage: awk [-v last_tick=N] -f input.awk MARKS RECORDING
# Prints a recording's input, with a test's checks at the ticks that the pilot has marked.

BEGIN { next_mark = mark_count = 0 }

FILENAME == ARGV[1] {
    if ($1 == "frame") {
        # The middle of a frame takes a tenth of the room.
        check = "frame " $3 ($4 == "whole" ? "" : " at 224, 168 size 192x144")
    } else if ($1 == "reached") {
        check = "assert LevelName = \"" $3 "\"\nsound"
    } else {
        next
    }
    marks[mark_count] = check
    mark_ticks[mark_count++] = $2 + 1
    next
}

$1 == "seed" || $1 == "point" { print }

$1 == "wait" || $1 == "hold" {
    end = now + $NF
    if (last_tick && end > last_tick)
        end = last_tick
    while (now < end) {
        is_marked = next_mark < mark_count && mark_ticks[next_mark] <= end
        stop = is_marked ? mark_ticks[next_mark] : end
        $NF = stop - now
        print
        now = stop
        while (next_mark < mark_count && mark_ticks[next_mark] == now)
            print marks[next_mark++]
    }
}
