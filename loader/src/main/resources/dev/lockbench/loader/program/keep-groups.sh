# Reads "keep GROUP" or "SIGNAL GROUP" and answers each with an empty line.
# Input ends when lockbench does, also by kill -9; then no group is left alive.
trap '' HUP INT PIPE TERM
groups=' '
while read -r action group; do
  case "$action$groups" in
    keep*) groups="$groups$group " ;;
    KILL*" $group "*)
      kill -s KILL -- "-$group"
      groups="${groups%% "$group" *} ${groups#* "$group" }"
      ;;
    *" $group "*) kill -s "$action" -- "-$group" ;;
  esac
  echo
done
for group in $groups; do
  kill -s KILL -- "-$group"
done
