package kit.input.choice;

/**
 * Where a value lies among its like, by which a shape tells what it should be.
 *
 * @param length how many such values the case has
 * @param column its place in a short row, or else -1
 */
public record ItemIndex(long index, long length, int column) {
  /** A value that is in no list. */
  public static final ItemIndex ALONE = new ItemIndex(0, 1, -1);

  /** A value that is left to chance in any shape. */
  public static final ItemIndex ANY = new ItemIndex(-1, 1, -1);

  private static final int SHORT_ROW = 5;

  boolean isAny() {
    return index < 0;
  }

  /** The same, but left to chance. */
  public ItemIndex any() {
    return new ItemIndex(-1, length, column);
  }

  /** That of an item, if this is its list's. The rows of a grid count as one long list. */
  public ItemIndex item(int at, long count) {
    if (length > 1 && count <= SHORT_ROW && column < 0) return new ItemIndex(index, length, at);
    return new ItemIndex(isAny() ? index : index * count + at, length * count, -1);
  }
}
