# shellcheck shell=bash
# Completion of jvmc's arguments in bash. jvmc itself knows the options.

# Bash splits words at = and :, and replaces only the last piece, which is $2.
_jvmc() {
    local line=${COMP_LINE:0:COMP_POINT} earlier question
    local word=${line##* }
    read -ra earlier <<<"${line%"$word"}"
    question=$word
    [[ $word == -* ]] || question=${earlier[-1]/*=*/}=$word
    mapfile -t COMPREPLY < <("${1/#\~/$HOME}" --complete="$question" 2>/dev/null)
    case ${COMPREPLY[0]-} in
    :files)
        COMPREPLY=()
        compopt -o default
        ;;
    :folders)
        COMPREPLY=()
        compopt -o dirnames
        ;;
    :inputs)
        mapfile -t COMPREPLY < <(compgen -f -- "$2" | grep -E '^[^$]*\.(class|jar|java|o|a|so)$')
        compopt -o filenames -o plusdirs
        ;;
    *)
        [[ ${COMPREPLY[0]-} != *= && ${COMPREPLY[0]-} != -X[ms]? ]] || compopt -o nospace
        [[ $question == *=* ]] || COMPREPLY=("${COMPREPLY[@]#"${word%"$2"}"}")
        ;;
    esac
}

complete -F _jvmc jvmc
