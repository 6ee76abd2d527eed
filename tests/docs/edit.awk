# usage: awk -f edit.awk BLOCK SCRIPT
# Prints a BASIC script as a reader leaves it: each Class, Sub or Function of the block takes the place
# of the one with its name, and all else in the block goes at the end.

!name && /^(Class|Sub|Function) / { name = $2; sub(/\(.*/, "", name) }

NR == FNR && name { parts[name] = parts[name] $0 "\n" }
NR == FNR { rows[++row_count] = $0; owners[row_count] = name }
NR != FNR && !(name in parts) { print }
NR != FNR && name in parts && !placed[name]++ { printf "%s", parts[name] }

/^End (Class|Sub|Function)/ { name = "" }

END {
    for (row = 1; row <= row_count; row++)
        if (!placed[owners[row]])
            print rows[row]
}
