#!/bin/sh
# What the player runs in the guest: the game, between two readings of the terminal. Something that
# waits for a line comes after, to catch whatever was typed in the game and left behind.
trap : INT
terminal_state >before
read -r command <game
eval "$command" >log 2>&1
status=$?
echo "exit $status" >>log
read -r line
terminal_state >after
echo "typed $line" >>log
