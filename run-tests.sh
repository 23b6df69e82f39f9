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
  "-Dkit.home=$home" "-Dkit.command=$0")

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
  rm -rf "$target"
  mkdir -p "$target"
  # Maven runs too briefly to gain from the optimising compiler.
  if ! MAVEN_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC ${MAVEN_OPTS:-}" \
    mvn -B -q -f "$home/tests/pom.xml" -DskipTests package >"$target/build.log" 2>&1 </dev/null; then
    grep -m 10 ERROR "$target/build.log" >&2 || true
    die "the build failed: Maven's log is $target/build.log"
  fi
}

# Records the classes that judging loads, javac's above all, so that later runs map them from one
# file. The JVM does without an archive that is missing or is another JDK's.
record_classes() {
  require_jdk
  "${harness[@]}" -XX:TieredStopAtLevel=1 "-XX:ArchiveClassesAtExit=$archive.$$" -jar "$jar" \
    judge "$home/tests/baselines/PlainPebble.java" uva-10651 >/dev/null 2>&1 </dev/null || true
  if [ -f "$archive.$$" ]; then mv -f "$archive.$$" "$archive"; fi
}

# Runs the step named first, unless it has last run with the same fingerprint.
refresh() {
  local stamp=$target/$1.stamp
  if [ ! -f "$stamp" ] || [ "$(<"$stamp")" != "$2" ]; then
    "$1"
    echo "$2" >"$stamp"
  fi
}

command=${1:-test}
# The jar carries the fixtures and the solutions too, so it is made anew even for the same harness.
if [ ! -f "$jar" ] || [ "$*" = jar ]; then rm -f "$target/build.stamp"; fi
refresh build "$(cd "$home/tests" && find pom.xml src -type f -exec cksum {} + | LC_ALL=C sort | cksum)"

case $command in
  test)
    require_jdk
    # Only the slow tests run long enough to gain from the optimising compiler.
    if [ "${2:-}" = --all ]; then harness+=(-Xmx4g); else harness+=(-XX:TieredStopAtLevel=1); fi
    exec "${harness[@]}" \
      -cp "$target/test-classes:$target/classes:$target/lib/*" kit.Suite "${@:2}"
    ;;
  judge | stress | explain)
    refresh record_classes "$(ls -lL "$java") $home"
    exec "${harness[@]}" -XX:TieredStopAtLevel=1 "-XX:SharedArchiveFile=$archive" -Xlog:disable \
      -jar "$jar" "$@"
    ;;
  *)
    require_jdk
    exec "${harness[@]}" -jar "$jar" "$@"
    ;;
esac
