package kit.base;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.InvalidPathException;
import java.util.Arrays;

/**
 * Whatever keeps the kit from giving a verdict: a wrong call, a broken file, a checker that fails.
 * The message is one line: where, what was found, what is wanted.
 */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInput(Object where, String cause) {
    super(where + ": " + cause);
  }

  public static BadInput unreadable(Object where, IOException cause) {
    return new BadInput(
        where,
        cause instanceof CharacterCodingException
            ? "found UTF-16 or another encoding, expected UTF-8"
            : "cannot be read (" + cause.getClass().getSimpleName() + ")");
  }

  public static BadInput unwritable(Object where, IOException cause) {
    return new BadInput(where, "cannot be written (" + cause.getClass().getSimpleName() + ")");
  }

  /** Why there is no verdict. */
  public static String cause(Throwable thrown) {
    if (thrown instanceof BadInput
        || thrown instanceof InvalidPathException
        || thrown instanceof UncheckedIOException) {
      return String.valueOf(thrown.getMessage());
    }
    Throwable cause = thrown;
    while (cause.getCause() != null) cause = cause.getCause();
    String where =
        Arrays.stream(cause.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("kit."))
            .findFirst()
            .map(frame -> " at " + frame)
            .orElse("");
    return "the kit itself failed, so there is no verdict: " + cause + where;
  }

  public static String oneLine(String message) {
    return message.replaceAll("\\p{Cntrl}", " ");
  }
}
