# shellcheck shell=bash
# Completion for bash, and for zsh after bashcompinit. The words come from the program's own --help.
_flyweight() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} help commands words
    help=$("$1" --help)
    commands=$(sed -n '/^Commands/,/^$/s/^  flyweight \([a-z]*\) .*/\1/p' <<<"$help")
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        help=$("$1" "${COMP_WORDS[1]}" --help)
    fi
    case $before in
    --mode | --modes) words=$(sed -n 's/^  [1-9]  \([a-z]*\) .*/\1/p' <<<"$help") ;;
    --camera) words='overview ground top' ;;
    --shading | --sync | --vary) words=$(sed -n "s/^  $before=\([a-z|]*\) .*/\1/p" <<<"$help" | tr '|' ' ') ;;
    *)
        if [[ $word == -* ]]; then
            words=$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")
        elif ((COMP_CWORD == 1)) && [[ $word ]]; then
            words=$commands
        fi
        ;;
    esac
    # shellcheck disable=SC2207 # zsh has no mapfile
    COMPREPLY=($(compgen -W "${words-}" -- "$word"))
}
complete -o default -F _flyweight flyweight
