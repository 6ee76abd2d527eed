# Turns a page of the manual into calls of the functions in steps.sh, and writes each block to a file
# in the folder `blocks`. docs/building.md describes the marks.

function complain(line, message) {
    print page ":" line ": " message >"/dev/stderr"
    has_failed = 1
    exit 1
}

function quoted(text) {
    gsub(/'/, "'\\''", text)
    return "'" text "'"
}

function step(line, name, first, second) {
    print "line=" line "; " name " " quoted(first) " " quoted(second)
}

function stored(line, text,    path) {
    path = blocks "/" line
    printf "%s", text >path
    close(path)
    return path
}

function note_use(command) {
    delete unused["data"]
    if (command ~ /lucero test |--test/)
        delete unused["BASIC"]
    if (command ~ /(^| )(cc|make)( |$)/)
        delete unused["C"]
}

function require_uses(    kind) {
    for (kind in unused)
        complain(unused[kind], "nothing in this section runs this " kind " block")
}

function is_skipped(text,    word, found) {
    for (word in skips)
        if (index(text, word))
            found = skips[word] = 1
    return found
}

function run_command(line, command) {
    if (is_skipped(command))
        step(line, "inspect_command", command)
    else if (command !~ /^ *(#|$)/) {
        step(line, "run_command", command)
        note_use(command)
    }
}

function end_session(    row, first, shown) {
    if (rows[1] !~ /^\$ /)
        complain(start, "a console block starts with \"$ \"")
    for (first = 1; first <= row_count; first = row) {
        shown = ""
        for (row = first + 1; row <= row_count && rows[row] !~ /^\$ /; row++)
            shown = shown rows[row] "\n"
        step(start + first, mark == "fails" ? "run_failing" : "run_command", substr(rows[first], 3))
        step(start + first, "compare_output", stored(start + first, shown))
        note_use(mark == "fails" ? "lucero test " : rows[first])
    }
}

function end_block(    row, word) {
    if (language == "sh" && mark == "") {
        for (row = 1; row <= row_count; row++)
            run_command(start + row, rows[row])
    } else if (language == "console" && (mark == "" || mark == "fails")) {
        end_session()
    } else if (!(language in kinds)) {
        complain(start, "no rule runs a block of \"" language "\"" (mark ? " marked " mark : ""))
    } else if (mark ~ /^(write|edit)$/) {
        step(start, mark "_file", argument, stored(start, body))
        unused[kinds[language]] = start
    } else if (language == "text" && is_skipped(body)) {
        step(start, "inspect_text", body)
    } else {
        complain(start, "this block has no mark that says which file it is")
    }
    for (word in skips) {
        if (!skips[word])
            complain(start, "no line of this block has \"" word "\" to skip")
    }
    split("", skips)
    mark = marked_at = ""
}

function end_comment(    name, rest, row) {
    name = rest = heading
    sub(/ .*/, "", name)
    sub(/^[^ ]* */, "", rest)
    if (name == "play") {
        step(start, "play", rest, stored(start, body))
        note_use("lucero test ")
    } else if (name == "run") {
        if (rest != "")
            run_command(start, rest)
        for (row = 1; row <= row_count; row++)
            run_command(start + row, rows[row])
    } else if (name == "skip" && match(rest, /: [^ ]/)) {
        skips[substr(rest, 1, RSTART - 1)] = 0
        marked_at = start
    } else if (name ~ /^(write|edit|fails)$/ && mark == "") {
        mark = name
        argument = rest
        marked_at = start
    } else {
        complain(start, "this is no mark, or a skip that gives no reason")
    }
}

function begin(what) {
    inside = what
    start = NR
    body = ""
    row_count = 0
}

BEGIN {
    kinds["vb"] = kinds["vbscript"] = "BASIC"
    kinds["c"] = "C"
    kinds["ini"] = kinds["json"] = kinds["text"] = kinds["xml"] = "data"
}

inside == "block" && $0 == "```" { inside = ""; end_block(); next }
inside == "comment" && $0 == "-->" { inside = ""; end_comment(); next }
inside { rows[++row_count] = $0; body = body $0 "\n"; next }

/^```/ { begin("block"); language = substr($0, 4); next }
/^[ \t>]*(```|~~~)/ { complain(NR, "a block starts with ``` in the first column") }

/^<!-- / {
    begin("comment")
    heading = substr($0, 6)
    if (sub(/ -->$/, "", heading)) {
        inside = ""
        end_comment()
    }
    next
}

marked_at && NF { complain(marked_at, "no block follows this mark") }
/^#/ { require_uses() }

END {
    if (has_failed)
        exit 1
    if (inside)
        complain(start, "this " inside " never ends")
    if (marked_at)
        complain(marked_at, "no block follows this mark")
    require_uses()
}
