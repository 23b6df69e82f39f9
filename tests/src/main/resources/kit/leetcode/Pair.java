/** LeetCode's pair, with getKey and getValue, compiled beside a solution that uses it. */
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  private static final long serialVersionUID = 1;

  Pair(K key, V value) {
    super(key, value);
  }
}
