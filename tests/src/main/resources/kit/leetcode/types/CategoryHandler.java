/** The category of each element. */
class CategoryHandler {
  private final int[] hidden;

  CategoryHandler(int[] categories) {
    hidden = categories;
  }

  public boolean haveSameCategory(int a, int b) {
    return Math.min(a, b) >= 0 && Math.max(a, b) < hidden.length && hidden[a] == hidden[b];
  }
}
