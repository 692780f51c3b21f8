# shellcheck shell=bash disable=SC2034
# The steps that are the same on every system. Run from the project's folder, they leave in $work:
#   app      the jar, its libraries, the JVM's options and the third-party notices
#   runtime  the parts of Java and JavaFX that the program uses

out=$PWD/target/package
work=$out/work
app=$work/app
jdk=${JAVA_HOME:+$JAVA_HOME/bin/}

build_app() {
  rm -rf "$out"
  mvn -B -q -Dquick -Dmaven.test.skip=true -Dplp.build="$work" package license:add-third-party
  version=$(sed -n 's/^version=//p' "$work/maven-archiver/pom.properties" | tr -d '\r')
  cp "$work/plp-explorer.jar" packaging/jvm.options "$app/"
  packaging/notices "$work/generated-sources/license/THIRD-PARTY.txt" "$app/lib" >"$app/THIRD-PARTY-NOTICES.txt"
}

# Takes further options for jlink. The libraries stay on the class path, since not all of them are modules.
build_runtime() {
  local used
  mv "$app/javafx" "$app/rehearsal" "$work/"
  used=$("${jdk}jdeps" --print-module-deps --ignore-missing-deps --multi-release 17 --module-path "$work/javafx" \
    --class-path "$app/lib/*" "$app/plp-explorer.jar" | tr -d '\r')
  # jdeps cannot see that a file may be in any encoding.
  "${jdk}jlink" --module-path "$work/javafx" --add-modules "$used,jdk.charsets" \
    --strip-debug --no-header-files --no-man-pages --output "$work/runtime" "$@"
}

# Windows and macOS: takes the options for jpackage that differ.
run_jpackage() {
  local options=() option
  while read -r option; do options+=(--java-options "$option"); done < <(grep '^-' packaging/jvm.options | tr -d '\r')
  # The archive of Java's own classes, which jlink leaves out.
  "$work/runtime/bin/java" -Xshare:dump >/dev/null
  cp -R sample-data "$app/"
  "${jdk}jpackage" --name "PLP Explorer" --app-version "$version" --vendor "PLP Explorer" \
    --description "See, learn and edit preference trees" \
    --runtime-image "$work/runtime" --input "$app" --main-jar plp-explorer.jar --main-class org.plpexplorer.Main \
    "${options[@]}" --dest "$out" "$@"
}
