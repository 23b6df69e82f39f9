package kit.problem;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.problem.document.Document;

/** What a file is to the problem in whose folder it lies, or why it is left out. */
public enum Role {
  INPUT,
  ANSWER,
  STATEMENT("statement\\.txt"),
  /** A page or PDF that was saved. */
  PAGE("(?i)(.*/)?(?!readme)[^/]+\\.(pdf|html?|mht(ml)?|md)"),
  /** A README or a text, which may be a statement or anything else. */
  TEXT,
  SETTINGS("problem\\.properties"),
  JAVA(".*\\.java"),
  /** A tool in another language, or the settings of a package or of the kit. */
  AUXILIARY(".*\\.(properties|yaml|ini|c|cc|cpp|h|py)"),

  /** Named like half of a case, and in no pair. */
  UNPAIRED,
  /** A case of a problem in a folder further down. */
  NESTED,
  NOT_ASKED_FOR,
  /** One of Polygon's tests of a checker or a validator. */
  TOOL_TEST,
  /** One of the inputs that library-checker keeps among its generators, with no answers. */
  GENERATOR_INPUT,
  /** Half of a pair of another kind, in a folder that has .in files. */
  NAMED_OTHERWISE,
  /** An .out beside an .ans, or a C compiler's a.out. */
  BY_PRODUCT,
  /** An input that stress has saved with no answer. */
  SAVED_INPUT("(.*-)?stress-\\d+\\.txt"),
  UNKNOWN;

  private final Pattern paths;

  Role() {
    this("(?!)");
  }

  Role(String paths) {
    this.paths = Pattern.compile(paths, Pattern.DOTALL);
  }

  /** As far as its path below the folder tells. */
  static Role byName(Scan.Item item) {
    if (Naming.anyFits(item.path())) return UNPAIRED;
    return Stream.of(values())
        .filter(role -> role.paths.matcher(item.path()).matches())
        .findFirst()
        .orElseGet(() -> Document.isNamedSo(item.file()) ? TEXT : UNKNOWN);
  }
}
