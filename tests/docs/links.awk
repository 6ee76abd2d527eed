# usage: find . | awk -f links.awk - PAGE...
# Reports each relative link in the pages that leads to no file, or to no heading as GitHub names them.

function resolved(from, link,    path) {
    path = from
    sub(/[^\/]*$/, "", path)
    path = path link
    sub(/\/$/, "", path)
    while (sub(/\/[^\/.][^\/]*\/\.\./, "", path))
        continue
    return path
}

function add_link(target,    parts) {
    if (target ~ /^[a-z]+:/)
        return
    split(target, parts, "#")
    files[++count] = parts[1] == "" ? FILENAME : resolved(FILENAME, parts[1])
    anchors[count] = parts[2]
    places[count] = FILENAME ":" FNR ": " target
}

NR == FNR { exists[$0] = 1; next }
FNR == 1 { is_code = 0 }
/^ *```/ { is_code = !is_code }
is_code { next }

/^#+ / {
    anchor = tolower($0)
    sub(/^#+ +/, "", anchor)
    gsub(/\]\([^)]*\)/, "", anchor)
    gsub(/[^-a-z0-9_ ]/, "", anchor)
    gsub(/ /, "-", anchor)
    repeats = seen[FILENAME, anchor]++
    headings[FILENAME, anchor (repeats ? "-" repeats : "")] = 1
}

{
    rest = $0
    gsub(/`[^`]*`/, "", rest)
    while (match(rest, /\]\([^) ]+/)) {
        target = substr(rest, RSTART + 2, RLENGTH - 2)
        rest = substr(rest, RSTART + RLENGTH)
        add_link(target)
    }
}

END {
    for (link = 1; link <= count; link++) {
        if (!(files[link] in exists))
            problem = "there is no such file"
        else if (anchors[link] != "" && !((files[link], anchors[link]) in headings))
            problem = "there is no such heading"
        else
            continue
        print places[link] ": " problem >"/dev/stderr"
    }
    print count + 0 " links"
    exit problem != ""
}
