#!/bin/sh
# Every built-in command at work.
set -e
count=0
while read -r line; do
    count=$((count + 1))
    printf '%b\n' "$line" >$count.cfg
done <<'END'
help bi\nhelp; help List.Add; variables audio; files .bas; mounts; resources
bind k "echo ""a b"" // c"\nbind; alias go "wait; go"; go; unalias go; unbind j
audio.vol\naudio.volume = 5; toggle video.fullscreen; reset audio.volume; options.speed 3
input.a "j, k"\r\ngame.language es\r\n# no more
load ca\nload cave; drip; reload; wait; reload level; restart
Scripts : ? things(0).\nquicksave; wait; quickload; saves; gravity 4; beat
rewind on; wait 2; step -1; rewind 1; pause off; continue; rewind
overlay \noverlay all; console on; screenshot --all a; clear; quit 3
exec in\nexec input
x = Chr(27) & "[2J" ' a remark\nPrint x : RunCommand "echo " & x : Err.Raise 5, x, x
PlayReplay "show.replay"
END
grep -rohE '^    \{"[a-z_.]+", "' "$LUCERO_SOURCE/src/engine" "$LUCERO_SOURCE/src/config" |
    grep -o '"[a-z_.]\+"' | sort -u >../words
echo -dict=words -max_len=512 -detect_leaks=0 >../flags
