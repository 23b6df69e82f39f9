#!/usr/bin/env bash
# The kit's one entry point: `./run-tests.sh` runs the tests, and `--help` lists the other commands.
set -euo pipefail
trap 'exit 130' INT

die() {
  echo "$1" >&2
  exit 2
}

script=$0
while [ -L "$script" ]; do
  link=$(readlink -- "$script")
  case $link in
    /*) script=$link ;;
    *) script=$(dirname -- "$script")/$link ;;
  esac
done
home=$(CDPATH='' cd -P -- "$(dirname -- "$script")" && pwd)
target=$home/tests/target
jar=$target/judge-kit.jar
archive=$target/judge-kit.jsa

get_jdk="install JDK 17 or later (apt install default-jdk, or brew install openjdk)"
java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") ||
  die "found no java${JAVA_HOME:+ in JAVA_HOME ($JAVA_HOME)}: $get_jdk"
harness=("$java" -XX:+UseSerialGC -XX:-UsePerfData -Djdk.console=java.base
  "-Djava.io.tmpdir=${TMPDIR:-/tmp}" "-Dkit.home=$home" "-Dkit.command=$0")

# These add flags to every JVM, which could change a verdict. Maven may need them for a proxy.
maven_options="${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}"
unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS

if printf %s "$home" | LC_ALL=C grep -q '[^ -~]' && [[ $OSTYPE = linux* && $(locale charmap) != UTF-8 ]]; then
  die "$home: the locale cannot hold this folder's name: set LC_ALL=C.UTF-8"
fi

require_jdk() {
  local modules
  modules=$("$java" --list-modules 2>/dev/null) || true
  [[ $modules =~ jdk\.compiler@([0-9]+) && ${BASH_REMATCH[1]} -ge 17 ]] ||
    die "$java is too old or has no compiler: $get_jdk"
}

build() {
  require_jdk
  command -v mvn >/dev/null ||
    die "found no mvn: install Maven 3.6.3 or later (apt install maven, or brew install maven)"
  echo "Building the harness..." >&2
  find "$target" -mindepth 1 -maxdepth 1 ! -name lock -exec rm -rf {} +
  local option properties=""
  for option in $maven_options; do
    if [[ $option = -D* ]]; then properties+=" $option"; fi
  done
  # Maven runs too briefly to gain from the optimising compiler.
  if ! MAVEN_OPTS="-XX:TieredStopAtLevel=1$properties ${MAVEN_OPTS:-}" \
    mvn -B -q -f "$home/tests/pom.xml" -DskipTests package >"$target/build.log" 2>&1 </dev/null; then
    grep -m 10 ERROR "$target/build.log" >&2 || true
    die "the build failed: Maven's log is $target/build.log"
  fi
}

# Records the classes that judging and hunting load, javac's above all, so that later runs map them from one
# file. The JVM does without an archive that is missing or is another JDK's.
record_classes() {
  require_jdk
  "${harness[@]}" -XX:TieredStopAtLevel=1 "-XX:ArchiveClassesAtExit=$archive.$$" -cp "$jar" \
    kit.cli.WarmUp >/dev/null 2>&1 </dev/null || true
  if [ -f "$archive.$$" ]; then mv -f "$archive.$$" "$archive"; fi
}

is_fresh() {
  [ -f "$jar" ] && [ -f "$target/$1.stamp" ] && [ "$(<"$target/$1.stamp")" = "$2" ]
}

is_writable() {
  mkdir -p "$target" 2>/dev/null && [ -w "$target" ]
}

# Runs the step named first, unless it has last run with the same fingerprint. The lock is a file
# with its owner's process number, so that one left by a killed build is known for what it is.
refresh() {
  is_fresh "$1" "$2" && return
  local lock=$target/lock owner waits=0
  until (set -C && echo $$ >"$lock") 2>/dev/null; do
    is_writable || die "$target cannot be written"
    owner=$(cat "$lock" 2>/dev/null) || true
    if [ -n "$owner" ] && { kill -0 "$owner" 2>/dev/null || [ -d "/proc/$owner" ]; }; then
      [ $waits -gt 0 ] || echo "Waiting for another build..." >&2
    elif [ -n "$owner" ] || [ $((waits % 10)) -eq 9 ]; then
      rm -rf "$lock"
    fi
    [ $((++waits)) -lt 3000 ] || die "found $lock held for ten minutes: remove it if no build runs"
    sleep 0.2
  done
  trap 'rm -f "$target/lock"' EXIT
  if ! is_fresh "$1" "$2"; then
    "$1"
    echo "$2" >"$target/$1.stamp"
  fi
  rm -f "$lock"
  trap - EXIT
}

command=${1:-test}
sources=$(cd "$home/tests" && find pom.xml src -type f -exec cksum {} + | LC_ALL=C sort | cksum)
# The jar carries the fixtures and the solutions too, so it is made anew even for the same harness.
if [ "$*" = jar ] && is_writable; then rm -f "$target/build.stamp"; fi
is_fresh build "$sources" || is_writable ||
  die "$target cannot be written, and the harness has to be built there"
refresh build "$sources"

case $command in
  test)
    require_jdk
    # Only the slow tests run long enough to gain from the optimising compiler.
    [[ " $* " = *" --all "* ]] || harness+=(-XX:TieredStopAtLevel=1)
    exec "${harness[@]}" -Xmx4g \
      -cp "$target/test-classes:$target/classes:$target/lib/*" kit.Suite "${@:2}"
    ;;
  prove | bench | jar)
    require_jdk
    exec "${harness[@]}" -jar "$jar" "$@"
    ;;
  *)
    jdk="$(ls -lL "$java") $home"
    if is_writable; then refresh record_classes "$jdk"; fi
    if is_fresh record_classes "$jdk"; then
      harness+=("-XX:SharedArchiveFile=$archive")
    else
      require_jdk
    fi
    # The optimising compiler would take a core from the programs. Only a hunt gains from a large heap.
    harness+=(-XX:TieredStopAtLevel=1)
    if [ "$command" = stress ]; then harness+=(-Xms384m); else harness+=(-Xms32m); fi
    exec "${harness[@]}" -Xlog:disable -jar "$jar" "$@"
    ;;
esac
