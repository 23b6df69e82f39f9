import java.util.Objects;

/** The pair of JavaFX, which LeetCode has. Its hash keeps the cells of a grid apart. */
class Pair<K, V> {
  private final K key;
  private final V value;

  Pair(K key, V value) {
    this.key = key;
    this.value = value;
  }

  public K getKey() {
    return key;
  }

  public V getValue() {
    return value;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Pair
        && Objects.equals(key, ((Pair<?, ?>) other).key)
        && Objects.equals(value, ((Pair<?, ?>) other).value);
  }

  @Override
  public int hashCode() {
    return 100_003 * Objects.hashCode(key) + Objects.hashCode(value);
  }

  @Override
  public String toString() {
    return key + "=" + value;
  }
}
