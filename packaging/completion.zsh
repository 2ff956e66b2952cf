#compdef jvmc
# Completion of jvmc's arguments in zsh. jvmc itself knows the options.

local question=$PREFIX
[[ $PREFIX == -* ]] || question=${words[CURRENT - 1]:#*=*}=$PREFIX
local -a answers=(${(f)"$(${~words[1]} --complete=$question 2>/dev/null)"})
compset -P 1 '-*='
case $answers[1] in
:files)
    compset -P '*:'
    _files
    ;;
:folders) _files -/ ;;
:inputs) _files -g '*.(class|jar|java|o|a|so)' ;;
*)
    compadd -S '' -- ${(M)answers:#(*=|-X[ms]?)}
    compadd -- ${answers:#(*=|-X[ms]?)}
    (( $#answers ))
    ;;
esac
