# shellcheck shell=bash
# Completion for bash, and for zsh after bashcompinit. The words come from the program's own --help.
_flyweight() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} help commands words
    local program=${1/#\~/$HOME} listed=
    # bash splits --mode=naive into three words.
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word == = ]] && word=
    help=$("$program" --help 2>/dev/null)
    commands=$(sed -n '/^Commands/,/^$/s/^  flyweight \([a-z]*\) .*/\1/p' <<<"$help")
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        help=$("$program" "${COMP_WORDS[1]}" --help)
    fi
    [[ $before =~ ^--(modes|export)$ && $word == *,* ]] && listed=${word%,*},
    case $before in
    --mode | --modes) words=$(sed -n 's/^  [0-9]  \([a-z]*\) .*/\1/p' <<<"$help") ;;
    --camera) words='overview ground top' ;;
    *)
        if [[ $word == -* ]]; then
            words=$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")
        elif ((COMP_CWORD == 1)); then
            words=$commands
        elif [[ $before =~ ^--[a-z]+$ ]]; then # the help lists an option's choices as a|b|c
            words=$(sed -n "s/^  $before=\([a-z|]*\) .*/\1/p" <<<"$help" | tr '|' ' ')
        fi
        ;;
    esac
    # shellcheck disable=SC2207 # zsh has no mapfile
    COMPREPLY=($(compgen -P "$listed" -W "${words-}" -- "${word#"$listed"}"))
}
complete -o default -F _flyweight flyweight
