# shellcheck shell=bash
# A private screen for the checks. Needs Debian's xvfb, openbox and xdotool.

screen_processes=()

# Sets DISPLAY. Keeps its files in the folder $1.
start_screen() {
  mkfifo "$1/display"
  Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp 3>"$1/display" >/dev/null 2>&1 &
  screen_processes+=($!)
  DISPLAY=:$(head -1 "$1/display")
  # There is no desktop session for GTK to keep settings in or to find a screen reader on.
  export DISPLAY GSETTINGS_BACKEND=memory NO_AT_BRIDGE=1
  openbox --startup "touch '$1/managed'" >/dev/null 2>&1 &
  screen_processes+=($!)
  await "the window manager starts" test -e "$1/managed"
}

stop_screen() {
  kill "${screen_processes[@]}" 2>/dev/null || true
}

# await WHAT COMMAND...: repeats the command until it succeeds, for a minute at most.
await() {
  local what=$1 end=$((SECONDS + 60))
  shift
  until "$@" >/dev/null 2>&1; do
    if ((SECONDS > end)); then echo "Waited in vain until $what." >&2 && return 1; fi
    sleep 0.02
  done
}

# Whether the window that has the keyboard has a title which matches $1.
in_front() {
  [[ $(xdotool getactivewindow getwindowname) =~ $1 ]]
}
