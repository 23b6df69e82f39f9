package kit.cli;

import java.io.PrintWriter;
import java.io.Writer;
import kit.exec.Workspace;
import kit.problem.Home;
import kit.study.bench.Exercise;

/** Judges once and hunts once, so that run-tests.sh can record the classes that those load. */
public final class WarmUp {
  private WarmUp() {}

  public static void main(String[] args) {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Kit.run(
        nowhere,
        nowhere,
        "judge",
        Home.ROOT.resolve("tests/wrong-solutions/IndependentPieces.java").toString(),
        "uva-10651");
    Exercise hunt =
        Exercise.table("mistakes").stream()
            .filter(Exercise::hasStatement)
            .findFirst()
            .orElseThrow();
    try (Workspace workspace = new Workspace()) {
      Kit.run(nowhere, nowhere, hunt.command(workspace).toArray(String[]::new));
    }
  }
}
