# shellcheck shell=bash
# Completion for bash. The program itself says what may come next.
_lifebreak() {
    local words offer
    # bash's own words are split at colons, as in builtin:acorn. The dot keeps an empty last word.
    # shellcheck disable=SC2162 # a backslash joins words here as it does on the line
    read -a words <<<"${COMP_LINE:0:COMP_POINT}."
    words[-1]=${words[-1]%.}
    local lead=${words[-1]%"$2"}
    [[ $lead == *[:=] ]] || lead=
    COMPREPLY=()
    while IFS=$'\t' read -r offer _; do
        if [[ $offer == :files ]]; then
            compopt -o filenames 2>/dev/null
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
        else
            COMPREPLY+=("${offer#"$lead"}")
        fi
    done < <("${1/#\~/$HOME}" __complete "${words[@]:1}" 2>/dev/null)
    if [[ ${COMPREPLY[*]} == builtin: ]]; then
        compopt -o nospace +o filenames 2>/dev/null
    fi
}
complete -F _lifebreak lifebreak
