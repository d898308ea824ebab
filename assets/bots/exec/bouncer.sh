#!/usr/bin/env bash
# A Territory bot as a program: lifebreak match territory "exec:bash assets/bots/exec/bouncer.sh"
# It walks straight on, and turns when it is blocked and now and then besides.
directions=(up right down left)
heading=0
RANDOM=1

echo "Standard error is the log." >&2
while read -r message; do
    [[ $message =~ \"id\":([0-9]+) ]]
    id=${BASH_REMATCH[1]}
    if [[ $message == *'"done":false'* ]] || ((RANDOM % 16 == 0)); then
        heading=$(((heading + 1 + RANDOM % 2 * 2) % 4))
    fi
    echo "{\"id\": $id, \"direction\": \"${directions[heading]}\"}"
done
