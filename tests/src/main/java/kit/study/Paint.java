package kit.study;

/** Colours text for a terminal, or leaves it plain. */
public record Paint(boolean enabled) {
  /** The style is the number, or numbers, of an ANSI escape. */
  public String with(String style, String text) {
    return enabled ? "\033[" + style + "m" + text + "\033[0m" : text;
  }
}
