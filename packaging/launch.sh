# shellcheck shell=bash disable=SC2154
# What ./plp and the installed plp share. Before calling a function, they set:
#   java     the JVM
#   app      the folder that holds plp-explorer.jar, lib and jvm.options
#   samples  the folder of sample data

# Java takes the encoding of file names and arguments from the locale, and in the C locale it loses all but ASCII.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then export LC_ALL=C.UTF-8; fi

# Sets "options". The archive of classes fits only a JVM that starts with the same ones as made it.
find_options() {
  options=("@$app/jvm.options" -cp "$app/plp-explorer.jar:$app/lib/*")
  # A package has JavaFX in its runtime.
  if [ -d "$app/javafx" ]; then options+=(--module-path "$app/javafx" --add-modules "javafx.controls,javafx.swing"); fi
}

# Linux heeds the priorities of threads only if asked. The compiler then gives way to the window, as background work does.
window_first() { options+=(-XX:ThreadPriorityPolicy=1 -XX:CompilerThreadPriority=4 -XX:-PrintWarnings); }

# Writes to the file $1 the classes that a short use of the commands and the window loads. Needs no display.
rehearse() {
  local scratch
  scratch=$(mktemp -d)
  "$java" -XX:DumpLoadedClassList="$1" -XX:TieredStopAtLevel=1 -Djava.awt.headless=true \
    -Dglass.platform=Monocle -Dmonocle.platform=Headless -Dprism.order=sw -Djavafx.cachedir="$scratch" \
    -cp "$app/plp-explorer.jar:$app/lib/*:$app/javafx/*:$app/rehearsal/*" org.plpexplorer.Rehearsal "$samples" "$scratch"
  local status=$?
  rm -rf "$scratch"
  return $status
}

# Makes the archive $1 of ready-loaded classes (class-data sharing). It appears whole or not at all, for half an
# archive can crash the JVM. The empty file left by a failure keeps every later start from trying again.
share_classes() {
  local list=$app/classes.list part=$1.$$
  # A rehearsal that stops early, for want of fonts say, still lists what it loaded until then.
  if [ ! -f "$list" ]; then list=$part.list && rehearse "$list"; fi
  "$java" "${options[@]}" -Xshare:dump -XX:SharedClassListFile="$list" -XX:SharedArchiveFile="$part" &&
    mv -f "$part" "$1" || touch "$1"
  rm -f "$part" "$part.list"
}

launch() {
  local options archive example
  find_options
  if [ "${PLP_SHARE_CLASSES:-yes}" != no ]; then
    # An archive fits one JVM and one place.
    archive=$(cksum <<<"$app $(cksum <"$java")")
    archive=$app/classes-${archive%% *}.jsa
    if [ ! -e "$archive" ] && [ -w "$app" ]; then
      if [ -t 2 ]; then echo "Preparing PLP Explorer to start quickly. This happens once." >&2; fi
      share_classes "$archive" </dev/null >/dev/null 2>&1 || true
    fi
    if [ -s "$archive" ]; then options+=(-XX:SharedArchiveFile="$archive"); fi
  fi
  if [[ $OSTYPE == linux* && ( $# -eq 0 || -f $1 ) ]]; then window_first; fi
  printf -v example '%q learn %q --best highest' "$0" "${samples#"$PWD"/}/auto-mpg.csv"
  # shellcheck disable=SC2086
  exec "$java" "${options[@]}" -Dplp.example="$example" ${JAVA_OPTS:-} org.plpexplorer.Main "$@"
}
