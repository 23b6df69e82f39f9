package kit.judge.why;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import kit.base.Data;
import kit.exec.Jvm;
import kit.exec.Limits;
import kit.exec.Workspace;
import kit.exec.compile.Bytecode;
import kit.exec.compile.Classes;
import kit.exec.compile.Code;
import kit.exec.compile.Source;
import kit.judge.Submission;
import kit.judge.why.child.Log;
import kit.judge.why.child.Show;
import kit.problem.Fixture;
import org.objectweb.asm.tree.ClassNode;

/** Runs a submission with probes in its classes. No verdict comes from such a run. */
record Watcher(Submission submission, Workspace workspace) {
  /** A class that has all of one of these reads or writes for the program, and is left alone. */
  private static final List<Set<String>> PLUMBING =
      List.of(Set.of("nextInt", "nextLong", "next"), Set.of("print", "println", "flush"));

  /** What a probe has told. Not every kind has a site. */
  record Sighting(Log.Event event, int site, List<String> fields) {}

  /** Classes with probes, and the sites of those. */
  record Fitted(Classes classes, List<WatchedCode.Site> sites, Set<String> hidden) {
    WatchedCode.Site site(Sighting sighting) {
      return sites.get(sighting.site());
    }
  }

  Optional<Source> source(String name) {
    return submission.sources().stream().filter(source -> source.name().equals(name)).findFirst();
  }

  Fitted fit(Consumer<WatchedCode> probes) {
    Classes classes = submission.setup().classes();
    Set<String> watched = new HashSet<>();
    Set<String> hidden = new HashSet<>();
    for (ClassNode type : Bytecode.read(classes)) {
      Set<String> methods =
          type.methods.stream().map(method -> method.name).collect(Collectors.toSet());
      if (isPlumbing(methods)) {
        hidden.add(type.name.replace('/', '.'));
      } else if (source(type.sourceFile).isPresent()) {
        watched.add(type.name);
      }
    }
    List<WatchedCode.Site> sites = new ArrayList<>();
    Consumer<Code> change =
        code -> {
          if (watched.contains(code.type.name)) {
            probes.accept(
                new WatchedCode(code, source(code.type.sourceFile).orElseThrow(), watched, sites));
          }
        };
    return new Fitted(Bytecode.rewritten(classes, change), sites, hidden);
  }

  /** All that is told before the run ends, or has had so much processor time. */
  List<Sighting> watch(Fitted fitted, Fixture fixture, Duration cap) {
    return watch(fitted, cap, (watched, scratch) -> watched.observe(fixture, scratch));
  }

  /** The same, for whatever runs the job makes. */
  List<Sighting> watch(Fitted fitted, Duration cap, BiConsumer<Submission, Workspace> job) {
    try (Workspace scratch = workspace.part()) {
      Path log = scratch.write("");
      Jvm jvm =
          new Jvm(submission.setup().jvm().flags(), Optional.empty())
              .withoutProcessLimit()
              .with(
                  "-D" + Log.FILE + "=" + log,
                  "-D" + Log.SITES + "=" + fitted.sites().size(),
                  "-D" + Show.HIDDEN + "=" + String.join(",", fitted.hidden()),
                  "-XX:MaxJavaStackTraceDepth=100",
                  "-XX:-OmitStackTraceInFastThrow",
                  "-XX:-DontCompileHugeMethods",
                  "-XX:-HeapDumpOnOutOfMemoryError",
                  "-XX:-ExitOnOutOfMemoryError");
      Limits limits = submission.setup().limits().withTime(cap);
      try (Workspace run = scratch.part()) {
        job.accept(
            submission.within(run).with(new Submission.Setup(fitted.classes(), jvm, limits)), run);
      }
      String text = new String(Data.of(log).bytes(), UTF_8);
      return text.substring(0, text.lastIndexOf('\n') + 1)
          .lines()
          .map(line -> List.of(line.split("\t", -1)))
          .map(
              words ->
                  new Sighting(
                      Log.Event.valueOf(words.get(0)),
                      Integer.parseInt(words.get(1)),
                      words.subList(2, words.size())))
          .toList();
    }
  }

  static List<Sighting> only(Log.Event event, List<Sighting> all) {
    return all.stream().filter(each -> each.event() == event).toList();
  }

  static boolean isPlumbing(Set<String> methods) {
    return !methods.contains("main") && PLUMBING.stream().anyMatch(methods::containsAll);
  }
}
